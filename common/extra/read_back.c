#include "extra/read_back.h"

#include "target.h"

#include <string.h>

void read_pixels(Rect area, Image *image)
{
    image_reshape(image, area.width, area.height);
    glReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
}

Pixel read_pixel(int x, int y)
{
    Pixel pixel = {0};
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return pixel;
}

bool pixels_can_be_read(Message *error)
{
    enum { SIDE = 64 };
    if (gl_features.api != GL_API_WEB)
        return true;
    Target target = {0};
    Image image = {0};
    Pixel known[SIDE * SIDE];
    for (int i = 0; i < COUNT(known); i++)
        known[i] = (Pixel){(uint8_t)i, (uint8_t)(i / 16), 77, 200};
    bool same = target_resize(&target, SIDE, SIDE, 0);
    if (same) {
        glBindTexture(GL_TEXTURE_2D, target.color);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, known);
        read_pixels((Rect){0, 0, SIDE, SIDE}, &image);
        same = memcmp(image.pixels, known, sizeof known) == 0;
    }
    image_free(&image);
    target_free(&target);
    return same || fail(error, "this needs to read pixels back, and the browser scrambles them; "
                               "allow canvas access for this site, in its privacy settings");
}
