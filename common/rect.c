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

static Rect rect_union(Rect a, Rect b)
{
    if (a.width == 0 || b.width == 0)
        return a.width ? a : b;
    int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}

int overdraw_boxes(const Image *counts, Rect area, Rect boxes[MAX_OVERDRAW])
{
    int most = 0;
    for (int n = 0; n < MAX_OVERDRAW; n++)
        boxes[n] = (Rect){0};

    for (int y = area.y; y < area.y + area.height; y++) {
        const Pixel *row = counts->pixels + y * counts->width;
        for (int x = area.x, end = area.x + area.width; x < end;) {
            int count = row[x].r, start = x;
            while (x < end && row[x].r == count)
                x++;
            if (count > 0)
                boxes[count - 1] = rect_union(boxes[count - 1], (Rect){start, y, x - start, 1});
            most = max_int(most, count);
        }
    }
    for (int n = most - 2; n >= 0; n--)
        boxes[n] = rect_union(boxes[n], boxes[n + 1]);
    return most;
}
