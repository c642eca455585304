#include "lab/render/compose.h"

#include "extra/read_back.h"
#include "lab/render/bitmap.h"

#include <string.h>

bool compose_other_side(Renderer *r, Message *error)
{
    Settings *settings = r->settings;
    if (!settings->compare.text[0])
        return true;
    Snapshot own = settings_save(settings);
    GLuint picture =
        settings_lay_over(settings, settings->compare.text, error) ? finished_picture(r, error) : 0;
    bool drawn = picture && renderer_fit_target(r, &r->compared_target, error);
    if (drawn)
        present_picture(&r->presenter, settings, r->compared_target.framebuffer,
                        (Rect){0, 0, r->width, r->height}, picture);
    settings_restore(settings, &own);
    return drawn || fail(error, "--compare: %s", error->text);
}

/* In a top corner of the side, if it has room. */
static void show_label(Renderer *r, GLuint framebuffer, Rect side, bool at_right, const char *text,
                       float scale)
{
    float size = 14 * scale;
    int margin = (int)(6 * scale),
        length = text_line_length(size, text, (float)(side.width - 4 * margin));
    Rect label = {0, 0, (int)text_width(size, text, length) + 2 * margin, 4 * margin};
    if (side.width < 14 * margin || side.height < 24 * margin)
        return;
    Bitmap bitmap = {.clip = label};
    image_reshape(&bitmap.image, label.width, label.height);
    bitmap_fill(&bitmap, label, (Pixel){27, 29, 35, 255});
    bitmap_text(&bitmap, (float)margin, 17 * margin / 6, size, (Pixel){232, 234, 240, 255}, text,
                length);
    texture_store(&r->label_texture, label.width, label.height, BYTES_OF(GL_RGBA),
                  bitmap.image.pixels);
    image_free(&bitmap.image);
    label.x = at_right ? side.x + side.width - label.width - margin : side.x + margin;
    label.y = side.y + side.height - label.height - margin;
    present_plain(&r->presenter, framebuffer, label, r->label_texture);
}

/* A capture has no lesson, so its step would only puzzle. */
static Message left_label(const Settings *settings)
{
    Message frozen = settings_frozen(settings);
    if (!settings_take_capture(settings) || settings->step > 1)
        return frozen;
    const char *changes = strchr(frozen.text, ' ');
    return message("%s", changes ? changes + 1 : "as drawn");
}

void compose_show(Renderer *r, GLuint picture, GLuint framebuffer, Rect area, float scale)
{
    const Settings *settings = r->settings;
    present_picture(&r->presenter, settings, framebuffer, area, picture);
    if (!settings->compare.text[0])
        return;
    int width = (int)lroundf(settings->divider * (float)area.width), split = area.x + width,
        half = (int)ceilf(scale);
    present_right_part(&r->presenter, framebuffer, area, split, r->compared_target.color);
    show_label(r, framebuffer, (Rect){area.x, area.y, width, area.height}, false,
               left_label(settings).text, scale);
    show_label(r, framebuffer, (Rect){split, area.y, area.width - width, area.height}, true,
               settings->compare.text, scale);
    const Pixel white = {255, 255, 255, 255};
    clear_box(rect_intersection(area, (Rect){split - half, area.y, 2 * half, area.height}), white);
    clear_box(
        rect_intersection(area, (Rect){split - 4 * half, area.y + 8 * half, 8 * half, 20 * half}),
        white);
}

bool take_screenshot(Renderer *r, Image *picture, Message *error)
{
    GLuint texture = compose_other_side(r, error) ? finished_picture(r, error) : 0;
    if (!texture || !pixels_can_be_read(error) ||
        !renderer_fit_target(r, &r->screenshot_target, error))
        return false;
    Rect area = {0, 0, r->width, r->height};
    compose_show(r, texture, r->screenshot_target.framebuffer, area,
                 fmaxf(1, (float)r->height / 720));
    read_pixels(area, picture);
    image_flip(picture);
    return true;
}

const char *compose_side_at(const Renderer *r, int x)
{
    return x >= lroundf(r->settings->divider * (float)r->width) ? r->settings->compare.text : "";
}

Snapshot compose_enter_side(Renderer *r, int x)
{
    Snapshot own = settings_save(r->settings);
    settings_lay_over(r->settings, compose_side_at(r, x), &(Message){""});
    return own;
}

void compose_leave_side(Renderer *r, const Snapshot *own)
{
    Snapshot other = settings_save(r->settings);
    settings_restore(r->settings, own);
    if (!values_equal(other.values, own->values)) /* its frame is in the target that is shown */
        renderer_draw(r, NULL, &(Message){""});
}
