/* Version 1 of the capture file, read into today's facts. */
#include "inspector/file/records.h"

#include <stb_ds.h>

/* Its traits of a pass and of an event, where they differ from today's. */
enum {
    HAS_ALPHA = 1 << 1,
    HOLDS_FLOATS = 1 << 4,
    HOLDS_SRGB = 1 << 5,
    PAGE_SHOWS = 1 << 6,
    IS_RESUMED = 1 << 7
};
enum { USES_STENCIL = 1 << 0, BACK_FACE = 1 << 24 };

/* The file says only that the page is not black. */
static void assume_white_page(Capture *capture)
{
    if (colors_exist(capture->page.colors))
        return;
    capture->page = (Picture){.width = 1, .height = 1, .colors = colors_allocate(1, false)};
    capture->page.colors.bytes[0] = (Pixel){255, 255, 255, 255};
}

static bool read_pass(Stream *stream, Capture *capture)
{
    Pass pass = {.color_kind = COLOR_FIXED, .color_bits = {8, 8, 8}};
    MOVE_INTEGER(stream, pass.width);
    MOVE_INTEGER(stream, pass.height);
    MOVE_INTEGER(stream, pass.depth_bits);
    MOVE_INTEGER(stream, pass.subpixel_bits);
    MOVE_INTEGER(stream, pass.samples);
    unsigned traits = move_word(stream, 0);
    pass.traits = traits & (IS_OFFSCREEN | STARTS_CLEARED | KEEPS_COLOR | NEXT_CLEAR_BLOCKED);
    pass.traits |= traits & IS_RESUMED ? STARTS_CLEARED : 0; /* it need not clear again */
    pass.traits |= traits & (HOLDS_FLOATS | HOLDS_SRGB) ? COLORS_WERE_NARROWED : 0;
    pass.color_bits[3] = traits & HAS_ALPHA ? 8 : 0;
    pass.color_buffer = 2 * (int)arrlen(capture->passes) + 1;
    pass.depth_buffer = pass.depth_bits > 0 ? pass.color_buffer + 1 : 0;
    if (traits & PAGE_SHOWS)
        assume_white_page(capture);
    return add_pass(capture, pass);
}

static bool read_picture(Stream *stream, Capture *capture, const Pass *pass, Picture *picture)
{
    picture->width = pass->width;
    picture->height = pass->height;
    return read_pixels_of(stream, capture, picture, false);
}

static bool read_event(Stream *stream, Capture *capture, const Pass *pass)
{
    Event event = {.primitive = -1, .viewport = {0, 0, pass->width, pass->height}};
    MOVE_WORD(stream, event.buffers);
    MOVE_INTEGER(stream, event.draw);
    MOVE_WORD(stream, event.mode);
    unsigned traits = move_word(stream, 0);
    move_rect(stream, &event.box);
    move_blend_and_depth(stream, &event.state);
    move_constants(stream, &event.state);
    event.kind = event.buffers ? EVENT_CLEAR : EVENT_DRAW;
    event.draw = event.buffers ? 0 : event.draw;
    event.traits = traits & (USES_COVERAGE | TEXTURE_IS_MISSING | TEXTURE_IS_INCOMPLETE);
    event.traits |= traits & USES_STENCIL ? STENCIL_IS_UNKNOWN : 0;
    if (!event_fits(&event, pass) ||
        (event.kind == EVENT_DRAW && !read_counts(stream, &event, false))) {
        event_free(&event);
        return false;
    }
    for (size_t i = 0; i < event_fragment_count(&event); i++) {
        move_bytes(stream, &event.colors.bytes[i], sizeof(Pixel));
        uint32_t word = move_word(stream, 0);
        event.depths[i] = (word & DEPTH_FAR) | (word & BACK_FACE ? FRAGMENT_IS_BACK : 0);
    }
    return add_event(capture, event);
}

bool read_version_1_record(uint32_t tag, Stream *stream, Capture *capture)
{
    Pass *pass = capture->passes ? &arrlast(capture->passes) : NULL;
    if (tag == TAG("INFO"))
        capture->source = move_word(stream, 0) ? FROM_WEBGL : FROM_GL_ES;
    if (tag == TAG("CALL"))
        return read_call(stream, capture);
    if (tag == TAG("PASS"))
        return read_pass(stream, capture);
    if (tag == TAG("FROM") || tag == TAG("PIXL"))
        return pass && read_picture(stream, capture, pass,
                                    tag == TAG("FROM") ? &pass->before : &pass->after);
    if (tag == TAG("EVNT"))
        return pass && read_event(stream, capture, pass);
    return true;
}
