#include "rect.h"

bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

Rect rect_intersection(Rect a, Rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

Rect rect_union(Rect a, Rect b)
{
    if (a.width == 0 || b.width == 0)
        return a.width ? a : b;
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}
