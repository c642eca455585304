/* Which draws are read, and the reading of one. */
#include "inspector/capture/gl_constants.h"
#include "inspector/capture/program_facts.h"
#include "inspector/record/foreign_gl.h"
#include "inspector/record/frame.h"
#include "inspector/record/lists.h"

#include <stb_ds.h>

/* docs/capture-file.md says which draws only prepare a texture. */
enum { MOST_VERTICES_OF_SMALL_DRAW = 36, LARGE_SIDE = 1024 };
#define SHAPE_TOLERANCE 0.02

static void repeat_call(const void *call)
{
    call_repeat(call);
}

/* glBitmap moves the raster position, which each repeat must find as it was. */
static void repeat_bitmap(const void *call)
{
    foreign_gl.push_attrib(GL_CURRENT_BIT);
    call_repeat(call);
    foreign_gl.pop_attrib();
}

/* Likewise a list may change the current colour, the matrix, and more. */
static void repeat_list(const void *name)
{
    foreign_gl.push_attrib(GL_CURRENT_BIT | GL_LIGHTING_BIT | GL_TEXTURE_BIT | GL_FOG_BIT |
                           GL_POINT_BIT | GL_LINE_BIT | GL_LIST_BIT | GL_EVAL_BIT);
    foreign_gl.push_matrix();
    foreign_gl.call_list(*(const GLuint *)name);
    foreign_gl.pop_matrix();
    foreign_gl.pop_attrib();
}

static bool is_small(const Call *call)
{
    const double *arguments = call->arguments;
    switch (call->id) {
    case CALL_DrawArrays:
        return arguments[2] <= MOST_VERTICES_OF_SMALL_DRAW;
    case CALL_DrawElements:
    case CALL_DrawElementsBaseVertex:
        return arguments[1] <= MOST_VERTICES_OF_SMALL_DRAW;
    case CALL_DrawRangeElements:
    case CALL_DrawRangeElementsBaseVertex:
        return arguments[3] <= MOST_VERTICES_OF_SMALL_DRAW;
    case CALL_DrawArraysInstanced:
        return arguments[2] <= MOST_VERTICES_OF_SMALL_DRAW && arguments[3] <= 1;
    case CALL_DrawElementsInstanced:
        return arguments[1] <= MOST_VERTICES_OF_SMALL_DRAW && arguments[4] <= 1;
    default:
        return false;
    }
}

Draw draw_of_call(const Call *call)
{
    Draw draw = {
        .piece = {.issue = call->id == CALL_Bitmap ? repeat_bitmap : repeat_call, .context = call},
        .mode = mode_of_draw(call),
        .is_small = is_small(call)};
    if (call->id == CALL_CallLists)
        draw.unread = UNREAD_LIST_SETS_STATE;
    /* These pixels go straight into the stencil buffer, which the reader counts with. */
    if (call->id == CALL_DrawPixels &&
        (call->arguments[2] == GL_STENCIL_INDEX || call->arguments[2] == GL_DEPTH_STENCIL))
        draw.unread = UNREAD_GL_CANNOT;
    return draw;
}

Draw draw_of_list(const GLuint *name, GLenum mode)
{
    return (Draw){.piece = {.issue = repeat_list, .context = name}, .mode = mode};
}

static bool has_read_draw(const RecordedFrame *frame, int buffer)
{
    return buffer && frame->buffers[buffer - 1].has_read_draw;
}

static bool only_prepares(const RecordedFrame *frame, const Pass *pass, const Event *event,
                          bool small)
{
    if (pass->color_kind == COLOR_INTEGER)
        return true;
    if (!(pass->traits & IS_OFFSCREEN) || has_read_draw(frame, pass->color_buffer) ||
        has_read_draw(frame, pass->depth_buffer) || has_read_draw(frame, pass->stencil_buffer))
        return false;
    int width, height;
    frame->window_size(&width, &height);
    bool blends = event->state.blend.enabled;
    if (!blends && !event->state.depth.test && !event->stencil.test && small)
        return true;
    if (pass->color_kind == COLOR_NONE && (pass->width != width || pass->height != height))
        return true;
    double shape_ratio = (double)pass->width * height / ((double)pass->height * max_int(width, 1));
    return !blends && pass->samples <= 1 && max_int(pass->width, pass->height) >= LARGE_SIDE &&
           fabs(shape_ratio - 1) > SHAPE_TOLERANCE;
}

static bool is_second_source(GLenum factor)
{
    return factor == GL_SRC1_COLOR || factor == GL_ONE_MINUS_SRC1_COLOR ||
           factor == GL_SRC1_ALPHA || factor == GL_ONE_MINUS_SRC1_ALPHA;
}

static bool is_plain_equation(GLenum equation)
{
    return equation == GL_FUNC_ADD || equation == GL_FUNC_SUBTRACT ||
           equation == GL_FUNC_REVERSE_SUBTRACT || equation == GL_MIN || equation == GL_MAX;
}

static Unread reason_not_to_read(const RecordedFrame *frame, const History *history,
                                 const SavedGl *saved)
{
    const Blend *blend = &saved->state.blend;
    ProgramFacts facts = draw_facts((GLuint)saved->program);
    if (arrlen(history->open_queries) > 0)
        return UNREAD_UNDER_QUERY;
    if (history->feeds_back)
        return UNREAD_FEEDS_BACK;
    if (facts.writes_memory)
        return UNREAD_WRITES_MEMORY;
    if (blend->enabled &&
        (is_second_source(blend->src_rgb) || is_second_source(blend->dst_rgb) ||
         is_second_source(blend->src_alpha) || is_second_source(blend->dst_alpha)))
        return UNREAD_DUAL_SOURCE;
    if ((blend->enabled && !is_plain_equation(blend->equation_rgb)) || facts.reads_framebuffer ||
        (gl_features.api == GL_API_DESKTOP && glIsEnabled(GL_COLOR_LOGIC_OP)))
        return UNREAD_SPECIAL_BLEND;
    return frame->open.target.is_layered ? UNREAD_LAYERED_TARGET : WAS_READ;
}

static void mark_as_read(RecordedFrame *frame, const Pass *pass)
{
    const int buffers[] = {pass->color_buffer, pass->depth_buffer, pass->stencil_buffer};
    for (int i = 0; i < COUNT(buffers); i++)
        if (buffers[i])
            frame->buffers[buffers[i] - 1].has_read_draw = true;
    frame->open.has_read_draw = true;
}

/* It is asked before the fragments are read, as one draw alone could take gigabytes. */
static bool has_room_for(RecordedFrame *frame, const Event *event)
{
    Capture trial = {.bytes = frame->capture.bytes};
    size_t least_size = event_fragment_count(event) * (sizeof(Pixel) + sizeof *event->depths);
    return capture_spend(&trial, least_size, &frame->failure);
}

/* Says if GL raised an error. */
static bool read_fragments(RecordedFrame *frame, Reader *reader, const Pass *pass, Piece piece,
                           Event *event)
{
    bool raised_error = false;
    if (reader_begin(reader, pass, &frame->failure)) {
        hooks_drop_errors();
        reader_count(reader, piece, (Rect){.width = pass->width, .height = pass->height}, event);
        if (has_room_for(frame, event)) {
            reader_fill(reader, piece, event);
            raised_error = hooks_drop_errors();
            reader_check_textures(reader, piece, event);
            note_texels(&frame->textures, &frame->capture, reader, event);
        }
    }
    reader_end(reader);
    return raised_error;
}

bool record_draw(RecordedFrame *frame, Reader *reader, const History *history, Draw draw)
{
    Pass *pass = pass_for_bound_target(frame);
    if (!pass)
        return false;
    SavedGl saved;
    gl_save(&saved);
    Event event = draw_event(&saved, frame->draws, draw.mode);
    if (target_encodes_srgb(&frame->open.target))
        event.traits |= ENCODES_SRGB;
    note_textures(&frame->textures, &frame->capture, &saved, &event);

    if (only_prepares(frame, pass, &event, draw.is_small))
        event.unread = UNREAD_PREPARES;
    else
        event.unread = draw.unread ? draw.unread : reason_not_to_read(frame, history, &saved);

    if (!event.unread && frame->open.has_preparing_draw) {
        pass_close(frame);
        pass = pass_for_bound_target(frame);
        if (!pass)
            return false;
    }
    if (event.unread == UNREAD_PREPARES)
        frame->open.has_preparing_draw = true;
    else
        pass_keep_picture_before(frame, pass);

    bool raised_error = false;
    if (!event.unread) {
        raised_error = read_fragments(frame, reader, pass, draw.piece, &event);
        mark_as_read(frame, pass);
    }
    capture_add_event(&frame->capture, pass, event, &frame->failure);
    return raised_error;
}
