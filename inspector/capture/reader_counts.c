/* How many fragments a draw puts on each pixel. */
#include "extra/read_back.h"
#include "inspector/capture/gl_constants.h"
#include "inspector/capture/reader.h"
#include "load/allocate.h"

#include <stdlib.h>
#include <string.h>

/* The shaders are the program's own, so fragments are counted by blending: each multiplies the
 * pixel by 254/255, which takes 1 off it. That is safely so for this many. */
enum { COUNTED_AT_ONCE = 64, WHITE = UINT8_MAX };

static void blend_to_count(void)
{
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_CONSTANT_ALPHA);
    glBlendColor(0, 0, 0, 254 / 255.0f);
}

static Rect drawable(const Reader *reader, Rect area)
{
    const GlState *state = &reader->saved.state;
    return state->scissor ? rect_intersection(area, state->scissor_box) : area;
}

static bool is_empty(Rect box)
{
    return box.width <= 0 || box.height <= 0;
}

/* A part of the counting target, as read back. */
typedef struct {
    Rect area;
    int channels;
    uint8_t *bytes;
} Tally;

/* The bytes are good until the next call. They are kept, as fresh memory is slow to touch. */
static Tally read_tally(Reader *reader, Rect area)
{
    int channels = reader->targets.count_channels;
    Image *room = &reader->tally;
    if (room->width * room->height < area.width * area.height)
        image_reshape(room, area.width, area.height);
    gl_read_back(&reader->saved, area, channels == 1 ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE,
                 room->pixels);
    return (Tally){.area = area, .channels = channels, .bytes = (uint8_t *)room->pixels};
}

static const uint8_t *tally_at(const Tally *tally, int x, int y)
{
    size_t pixel = (size_t)(y - tally->area.y) * (size_t)tally->area.width + (x - tally->area.x);
    return tally->bytes + pixel * (size_t)tally->channels;
}

/* The smallest box round the pixels that are not white. */
static Rect touched_part(const Tally *tally)
{
    Rect area = tally->area, box = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = tally_at(tally, area.x, y);
        if (row[0] == WHITE && memcmp(row, row + 1, (size_t)area.width * tally->channels - 1) == 0)
            continue;
        int first = area.x, end = area.x + area.width;
        while (first < end && *tally_at(tally, first, y) == WHITE)
            first++;
        while (end > first && *tally_at(tally, end - 1, y) == WHITE)
            end--;
        box = rect_union(box, (Rect){.x = first, .y = y, .width = end - first, .height = 1});
    }
    return box;
}

/* Adds what was taken off white to the event's counts, and makes the box white again. */
static void add_counts(Reader *reader, const Tally *tally, int limit, Event *event)
{
    Rect box = event->box;
    if (!event->counts)
        event->counts = allocate((size_t)box.width, (size_t)box.height);
    uint8_t *count = event->counts;
    int most = reader->most;
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *left = tally_at(tally, box.x, y);
        for (int x = 0; x < box.width; x++, count++, left += tally->channels) {
            *count = (uint8_t)min_int(*count + min_int(WHITE - *left, limit), TOO_MANY_LAYERS);
            most = max_int(most, *count);
        }
    }
    reader->most = most;
    reader_aim(reader, reader->targets.counts.framebuffer, box, GL_COLOR_BUFFER_BIT, 0);
}

static void count_by_blending(Reader *reader, Piece piece, Rect area, Event *event)
{
    GLuint framebuffer = reader->targets.counts.framebuffer;
    for (int counted = 0; counted == reader->most; counted += COUNTED_AT_ONCE) {
        reader_aim(reader, framebuffer, area, counted > 0 ? GL_STENCIL_BUFFER_BIT : 0, 0);
        blend_to_count();
        if (counted > 0) { /* the stencil passes over those that were counted already */
            glEnable(GL_STENCIL_TEST);
            glStencilFunc(GL_LEQUAL, counted, UINT8_MAX);
            glStencilOp(GL_INCR, GL_INCR, GL_INCR);
        }
        piece.issue(piece.context);
        Tally tally = read_tally(reader, area);
        if (counted == 0)
            event->box = touched_part(&tally);
        if (is_empty(event->box))
            return;
        add_counts(reader, &tally, COUNTED_AT_ONCE, event);
        area = event->box;
    }
}

/* Takes `amount` off each pixel of the box whose stencil has one of these bits. */
static void subtract_where(Reader *reader, Rect box, GLuint bits, uint8_t amount)
{
    reader_aim(reader, reader->targets.counts.framebuffer, box, 0, 0);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, bits);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
    fill_with_color(reader, (Pixel){.r = amount, .g = amount, .b = amount, .a = amount});
}

/* A shader with no colour gives nothing to blend. The stencil buffer counts its fragments, and as
 * ES cannot read that, it is copied to the colour buffer one bit at a time. */
static void count_by_stencil(Reader *reader, Piece piece, Rect area, Event *event)
{
    GLuint framebuffer = reader->targets.counts.framebuffer;
    reader_aim(reader, framebuffer, area, GL_STENCIL_BUFFER_BIT, 0);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, UINT8_MAX);
    glStencilOp(GL_INCR, GL_INCR, GL_INCR);
    piece.issue(piece.context);

    subtract_where(reader, area, UINT8_MAX, 1);
    Tally tally = read_tally(reader, area);
    event->box = touched_part(&tally);
    if (is_empty(event->box))
        return;
    reader_aim(reader, framebuffer, event->box, GL_COLOR_BUFFER_BIT, 0);
    for (unsigned bit = 1; bit <= UINT8_MAX; bit *= 2)
        subtract_where(reader, event->box, bit, (uint8_t)bit);
    tally = read_tally(reader, event->box);
    add_counts(reader, &tally, TOO_MANY_LAYERS, event);
}

void reader_count(Reader *reader, Piece piece, Rect area, Event *event)
{
    area = drawable(reader, area);
    reader->most = 0;
    if (is_empty(area))
        return;
    if (reader_draw_has_color(reader))
        count_by_blending(reader, piece, area, event);
    else if (reader->can_switch_programs)
        count_by_stencil(reader, piece, area, event);
    else
        event->unread = UNREAD_GL_CANNOT;
    if (event->counts)
        event_index_rows(event);
}

void reader_touches(Reader *reader, const Piece *pieces, int count, Rect pixel, bool *touches)
{
    /* Each has a colour channel of its own, so one read answers for all. */
    reader_aim(reader, reader->targets.bytes.framebuffer, pixel, GL_COLOR_BUFFER_BIT, 0);
    blend_to_count();
    for (int i = 0; i < count && !is_empty(drawable(reader, pixel)); i++) {
        glColorMask(i == 0, i == 1, i == 2, i == 3);
        pieces[i].issue(pieces[i].context);
    }
    Pixel read = read_pixel(pixel.x, pixel.y);
    const uint8_t channels[] = {read.r, read.g, read.b, read.a};
    for (int i = 0; i < count; i++)
        touches[i] = channels[i] < WHITE;
}
