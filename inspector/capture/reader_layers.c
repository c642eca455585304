/* A draw's fragments, one layer at a time: first each pixel's first, then its second, and so on. */
#include "inspector/capture/gl_constants.h"
#include "inspector/capture/programs.h"
#include "inspector/capture/reader.h"
#include "load/allocate.h"

#include <stdlib.h>

/* One layer within its box. Each depth is a fragment's word, with its facing. */
typedef struct {
    const LayerTarget *target;
    int number;
    Rect box;
    Colors colors;
    uint32_t *depths;
} Layer;

static size_t pixel_count(Rect box)
{
    return (size_t)box.width * (size_t)box.height;
}

/* The stencil counts down from 255, and only the layer's own fragment passes. If that is of a back
 * face, it zeroes the stencil. No count gets that low, so afterwards 0 means a back face. */
static void draw_layer(const Reader *reader, Piece piece, GLuint framebuffer, const Layer *layer)
{
    GLbitfield colors = reader_draw_has_color(reader) ? 0 : GL_COLOR_BUFFER_BIT;
    reader_aim(reader, framebuffer, layer->box, GL_STENCIL_BUFFER_BIT | colors, UINT8_MAX);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, UINT8_MAX - layer->number, UINT8_MAX);
    glStencilOpSeparate(GL_FRONT, GL_DECR, GL_DECR, GL_DECR);
    glStencilOpSeparate(GL_BACK, GL_DECR, GL_DECR, GL_ZERO);
    piece.issue(piece.context);
}

/* Desktop GL reads a depth with its stencil: in the low byte of one word, or of a second word. */
static void read_depths_directly(const Reader *reader, Layer *layer)
{
    size_t count = pixel_count(layer->box);
    if (reader->pass->traits & HAS_FLOAT_DEPTH) {
        uint32_t *pairs = allocate(count, 2 * sizeof *pairs);
        gl_read_back(&reader->saved, layer->box, GL_DEPTH_STENCIL,
                     GL_FLOAT_32_UNSIGNED_INT_24_8_REV, pairs);
        for (size_t i = 0; i < count; i++)
            layer->depths[i] = (pairs[2 * i] & FRAGMENT_DEPTH) |
                               (pairs[2 * i + 1] & UINT8_MAX ? 0 : FRAGMENT_IS_BACK);
        free(pairs);
        return;
    }
    gl_read_back(&reader->saved, layer->box, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, layer->depths);
    for (size_t i = 0; i < count; i++) {
        uint32_t word = layer->depths[i];
        layer->depths[i] = word >> 8 | (word & UINT8_MAX ? 0 : FRAGMENT_IS_BACK);
    }
}

/* The word's top bit is the top bit of alpha. */
static void mark_back_faces(Reader *reader, const Layer *layer)
{
    reader_aim(reader, layer->target->marking, layer->box, 0, 0);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, UINT8_MAX);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    fill_with_color(reader, (Pixel){.a = FRAGMENT_IS_BACK >> 24});
}

/* ES reads only colours, so the depths are first drawn as colours. */
static void read_depths_as_colors(Reader *reader, Piece piece, Layer *layer, bool mixed_faces)
{
    const Target *target = &layer->target->target;
    if (target->depth_texture) {
        reader_aim(reader, reader->targets.bytes.framebuffer, layer->box, 0, 0);
        fill_from_texture(
            reader, reader->pass->traits & HAS_FLOAT_DEPTH ? FILL_FLOAT_DEPTH : FILL_DEPTH,
            target->depth_texture, (Rect){.width = target->width, .height = target->height});
    } else {
        glUseProgram(reader->depth_program);
        draw_layer(reader, piece, layer->target->marking, layer);
        glUseProgram((GLuint)reader->saved.program);
    }
    if (mixed_faces)
        mark_back_faces(reader, layer);

    gl_read_back(&reader->saved, layer->box, GL_RGBA, GL_UNSIGNED_BYTE, layer->depths);
    const Pixel *bytes = (const Pixel *)layer->depths;
    for (size_t i = 0; i < pixel_count(layer->box); i++)
        layer->depths[i] =
            bytes[i].r | bytes[i].g << 8 | bytes[i].b << 16 | (uint32_t)bytes[i].a << 24;
}

/* Stores the layer's fragments, and returns the box that the next layer has. */
static Rect keep_layer(const Layer *layer, uint32_t known_facing, Event *event)
{
    Rect box = layer->box, next = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *counts = event->counts + (size_t)(y - event->box.y) * event->box.width;
        size_t to = event->row_starts[y - event->box.y] + (size_t)layer->number;
        int first = -1, last = -1;
        for (int x = event->box.x; x < box.x + box.width; x++) {
            int count = fragments_kept(counts[x - event->box.x]);
            if (count > layer->number) {
                size_t from = (size_t)(y - box.y) * box.width + (x - box.x);
                event->depths[to] = layer->depths[from] | known_facing;
                if (layer->colors.halves)
                    event->colors.halves[to] = layer->colors.halves[from];
                else
                    event->colors.bytes[to] = layer->colors.bytes[from];
            }
            if (count > layer->number + 1) {
                first = first < 0 ? x : first;
                last = x;
            }
            to += (size_t)count;
        }
        if (first >= 0)
            next = rect_union(next,
                              (Rect){.x = first, .y = y, .width = last + 1 - first, .height = 1});
    }
    return next;
}

static bool wants_halves(const Pass *pass, const Event *event)
{
    return pass->color_kind == COLOR_FLOAT || pass->color_bits[0] > 8 ||
           event->traits & ENCODES_SRGB;
}

static bool can_read_depths(Reader *reader)
{
    if (gl_features.api == GL_API_DESKTOP)
        return true;
    if (!reader->can_switch_programs || gl_features.depth_textures)
        return reader->can_switch_programs;
    reader->depth_program = program_writing_depth((GLuint)reader->saved.program);
    glUseProgram((GLuint)reader->saved.program);
    return reader->depth_program != 0;
}

void reader_fill(Reader *reader, Piece piece, Event *event)
{
    if (!event->counts)
        return;
    bool halves = wants_halves(reader->pass, event) && gl_features.half_float_colors;
    const LayerTarget *target = layer_target(
        &reader->targets, halves, reader->pass->traits & HAS_FLOAT_DEPTH, &reader->saved);
    if (!target || !can_read_depths(reader)) {
        event_drop_fragments(event, UNREAD_GL_CANNOT);
        return;
    }

    /* One to spare, as every pixel may have too many layers. */
    event->colors = colors_allocate(event_fragment_count(event) + 1, halves);
    event->depths = reallocate(NULL, event_fragment_count(event) + 1, sizeof *event->depths);
    const GlState *state = &reader->saved.state;
    bool mixed_faces = has_faces(event->mode) && !state->cull;
    bool all_back = has_faces(event->mode) && culls(state, false);

    Layer layer = {.target = target,
                   .box = event->box,
                   .colors = colors_allocate(pixel_count(event->box), halves),
                   .depths = reallocate(NULL, pixel_count(event->box), sizeof *layer.depths)};
    for (; layer.box.width > 0; layer.number++) {
        draw_layer(reader, piece, target->target.framebuffer, &layer);
        gl_read_colors(&reader->saved, layer.box, layer.colors);
        if (gl_features.api == GL_API_DESKTOP)
            read_depths_directly(reader, &layer);
        else
            read_depths_as_colors(reader, piece, &layer, mixed_faces);
        layer.box = keep_layer(&layer, all_back ? FRAGMENT_IS_BACK : 0, event);
    }
    colors_free(&layer.colors);
    free(layer.depths);
}

void event_drop_fragments(Event *event, Unread reason)
{
    event_free(event);
    event->box = (Rect){0};
    event->counts = NULL;
    event->depths = NULL;
    event->row_starts = NULL;
    event->unread = reason;
}
