#include "overdraw.h"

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
