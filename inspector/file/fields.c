#include "inspector/file/fields.h"

void move_rect(Stream *stream, Rect *rect)
{
    MOVE_INTEGER(stream, rect->x);
    MOVE_INTEGER(stream, rect->y);
    MOVE_INTEGER(stream, rect->width);
    MOVE_INTEGER(stream, rect->height);
}

void move_blend_and_depth(Stream *stream, GlState *state)
{
    Blend *blend = &state->blend;
    MOVE_WORD(stream, blend->enabled);
    MOVE_WORD(stream, blend->src_rgb);
    MOVE_WORD(stream, blend->dst_rgb);
    MOVE_WORD(stream, blend->src_alpha);
    MOVE_WORD(stream, blend->dst_alpha);
    MOVE_WORD(stream, blend->equation_rgb);
    MOVE_WORD(stream, blend->equation_alpha);
    for (int i = 0; i < COUNT(blend->writes); i++)
        MOVE_WORD(stream, blend->writes[i]);
    MOVE_WORD(stream, state->depth.test);
    MOVE_WORD(stream, state->depth.write);
    MOVE_WORD(stream, state->depth.func);
}

void move_constants(Stream *stream, GlState *state)
{
    move_floats(stream, state->blend.constant.raw, 4);
    move_floats(stream, state->clear_color.raw, 4);
    move_floats(stream, &state->clear_depth, 1);
}

static void move_stencil(Stream *stream, Stencil *stencil)
{
    MOVE_WORD(stream, stencil->test);
    MOVE_WORD(stream, stencil->clear_value);
    for (int i = 0; i < COUNT(stencil->faces); i++) {
        StencilFace *face = &stencil->faces[i];
        MOVE_WORD(stream, face->func);
        MOVE_WORD(stream, face->reference);
        MOVE_WORD(stream, face->value_mask);
        MOVE_WORD(stream, face->write_mask);
        MOVE_WORD(stream, face->on_fail);
        MOVE_WORD(stream, face->on_depth_fail);
        MOVE_WORD(stream, face->on_pass);
    }
}

void move_info(Stream *stream, Capture *capture)
{
    MOVE_WORD(stream, capture->source);
    MOVE_INTEGER(stream, capture->frame);
    MOVE_WORD(stream, capture->alpha_is_straight);
}

void move_texture(Stream *stream, Texture *texture)
{
    MOVE_INTEGER(stream, texture->width);
    MOVE_INTEGER(stream, texture->height);
    MOVE_WORD(stream, texture->min_filter);
    MOVE_WORD(stream, texture->mag_filter);
    MOVE_WORD(stream, texture->traits);
    MOVE_INTEGER(stream, texture->buffer);
}

void move_pass(Stream *stream, Pass *pass)
{
    MOVE_INTEGER(stream, pass->width);
    MOVE_INTEGER(stream, pass->height);
    MOVE_INTEGER(stream, pass->samples);
    MOVE_INTEGER(stream, pass->subpixel_bits);
    MOVE_WORD(stream, pass->traits);
    MOVE_INTEGER(stream, pass->color_buffer);
    MOVE_INTEGER(stream, pass->depth_buffer);
    MOVE_INTEGER(stream, pass->stencil_buffer);
    MOVE_WORD(stream, pass->color_kind);
    for (int i = 0; i < COUNT(pass->color_bits); i++)
        MOVE_INTEGER(stream, pass->color_bits[i]);
    MOVE_INTEGER(stream, pass->depth_bits);
    MOVE_INTEGER(stream, pass->stencil_bits);
}

void move_event(Stream *stream, Event *event)
{
    MOVE_WORD(stream, event->kind);
    MOVE_WORD(stream, event->buffers);
    MOVE_INTEGER(stream, event->draw);
    MOVE_WORD(stream, event->mode);
    MOVE_WORD(stream, event->traits);
    MOVE_WORD(stream, event->unread);
    move_rect(stream, &event->box);
    move_rect(stream, &event->viewport);
    move_blend_and_depth(stream, &event->state);
    MOVE_WORD(stream, event->state.cull);
    MOVE_WORD(stream, event->state.cull_face);
    move_stencil(stream, &event->stencil);
    move_constants(stream, &event->state);
    MOVE_INTEGER(stream, event->source_color);
    MOVE_INTEGER(stream, event->source_depth);
    MOVE_INTEGER(stream, event->object);
    for (int i = 0; i < COUNT(event->textures); i++)
        MOVE_INTEGER(stream, event->textures[i]);
}

void move_colors(Stream *stream, Colors colors, size_t count)
{
    void *first = colors.halves ? (void *)colors.halves : (void *)colors.bytes;
    move_bytes(stream, first, colors_size(colors, count));
}
