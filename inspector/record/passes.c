/* Where one pass ends and the next begins, and the pictures before and after each. */
#include "inspector/capture/gl_constants.h"
#include "inspector/record/frame.h"

#include <stb_ds.h>

enum { MAX_THINNED_PICTURES = 64, THINNED_SIDE = 256 };

int buffer_number(RecordedFrame *frame, const Attachment *attachment)
{
    if (attachment->type == GL_NONE)
        return 0;
    for (int i = 0; i < arrlen(frame->buffers); i++)
        if (attachment_equal(&frame->buffers[i].attachment, attachment))
            return i + 1;
    arrput(frame->buffers, (KnownBuffer){.attachment = *attachment});
    return (int)arrlen(frame->buffers);
}

static int number_as_target(RecordedFrame *frame, const Attachment *attachment)
{
    int number = buffer_number(frame, attachment);
    if (number)
        frame->buffers[number - 1].was_drawn_into = true;
    return number;
}

static size_t picture_size(const Picture *picture)
{
    return colors_size(picture->colors, (size_t)picture->width * (size_t)picture->height);
}

static void drop_picture(RecordedFrame *frame, Picture *picture)
{
    frame->capture.bytes -= picture_size(picture);
    colors_free(&picture->colors);
    *picture = (Picture){0};
}

static Picture read_picture(RecordedFrame *frame, const BoundTarget *target, const Pass *pass,
                            int longest_side)
{
    Picture picture = target_picture(target, pass, longest_side);
    capture_spend(&frame->capture, picture_size(&picture), &frame->failure);
    return picture;
}

void pass_keep_picture_before(RecordedFrame *frame, Pass *pass)
{
    if (arrlen(pass->events) == 0)
        pass->before = read_picture(frame, &frame->open.target, pass, MAX_CAPTURE_SIDE);
}

static bool begins_by_clearing_colors(const Pass *pass)
{
    for (int i = 0; i < arrlen(pass->events) && pass->events[i].kind == EVENT_CLEAR; i++)
        if (clears_all_colors(pass, &pass->events[i]))
            return true;
    return false;
}

static void read_open_pass(RecordedFrame *frame)
{
    Pass *pass = &arrlast(frame->capture.passes);
    const BoundTarget *target = &frame->open.target;
    bool matters = frame->open.has_read_draw || !(pass->traits & IS_OFFSCREEN);
    if (!matters || begins_by_clearing_colors(pass))
        drop_picture(frame, &pass->before);
    drop_picture(frame, &pass->after);
    if (matters) {
        pass->after = read_picture(frame, target, pass, MAX_CAPTURE_SIDE);
    } else if (frame->thinned_pictures < MAX_THINNED_PICTURES) {
        pass->after = read_picture(frame, target, pass, THINNED_SIDE);
        frame->thinned_pictures++;
    }
}

void pass_close(RecordedFrame *frame)
{
    if (frame->has_open_pass)
        read_open_pass(frame);
    frame->has_open_pass = false;
}

static Pass *open_pass(RecordedFrame *frame)
{
    int width, height;
    frame->window_size(&width, &height);
    BoundTarget target = target_drawn_into();
    Pass pass = pass_of_target(&target, width, height);
    if (max_int(pass.width, pass.height) > MAX_CAPTURE_SIDE) {
        fail(&frame->failure, "a target is %dx%d, and the limit is %d a side", pass.width,
             pass.height, MAX_CAPTURE_SIDE);
        return NULL;
    }
    pass.color_buffer = number_as_target(frame, &target.color);
    pass.depth_buffer = number_as_target(frame, &target.depth);
    pass.stencil_buffer = number_as_target(frame, &target.stencil);
    if (target.color.type == GL_FRAMEBUFFER_DEFAULT)
        frame->screen = target;
    frame->open = (OpenPass){.target = target};
    frame->has_open_pass = true;
    arrput(frame->capture.passes, pass);
    return &arrlast(frame->capture.passes);
}

Pass *pass_for_bound_target(RecordedFrame *frame)
{
    GLuint bound = gl_integer(GL_FRAMEBUFFER_BINDING);
    if (frame->open.is_copy || frame->open.target.framebuffer != bound)
        pass_close(frame);
    if (frame->failure.text[0])
        return NULL;
    if (frame->has_open_pass)
        return &arrlast(frame->capture.passes);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    return complete ? open_pass(frame) : NULL;
}

/* A call that we do not watch may have changed the window since its last pass. */
static void read_screen_again(RecordedFrame *frame)
{
    int screen = buffer_number(frame, &frame->screen.color);
    for (int i = (int)arrlen(frame->capture.passes) - 1; i >= 0 && screen; i--) {
        Pass *pass = &frame->capture.passes[i];
        if (pass->color_buffer == screen) {
            drop_picture(frame, &pass->after);
            pass->after = read_picture(frame, &frame->screen, pass, MAX_CAPTURE_SIDE);
            return;
        }
    }
}

/* A frame with no events still has a picture. */
static void open_empty_screen_pass(RecordedFrame *frame)
{
    SavedGl saved;
    gl_save(&saved);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    Pass *pass = open_pass(frame);
    gl_restore(&saved);
    if (pass)
        pass_keep_picture_before(frame, pass);
}

static void number_textures_drawn_into(RecordedFrame *frame)
{
    for (int i = 0; i < arrlen(frame->capture.textures); i++) {
        Texture *texture = &frame->capture.textures[i];
        for (int at = 0; at < arrlen(frame->buffers) && !texture->buffer; at++) {
            const Attachment *buffer = &frame->buffers[at].attachment;
            if (frame->buffers[at].was_drawn_into && buffer->type == GL_TEXTURE &&
                (GLuint)buffer->name == frame->textures.list[i].name && buffer->level == 0) {
                texture->buffer = at + 1;
                texture->traits &= ~(unsigned)UPLOADED_FROM_ARRAY;
            }
        }
    }
}

void passes_read_result(RecordedFrame *frame)
{
    if (!frame->capture.passes)
        open_empty_screen_pass(frame);
    bool screen_is_open =
        frame->has_open_pass && frame->open.target.color.type == GL_FRAMEBUFFER_DEFAULT;
    if (screen_is_open) {
        read_open_pass(frame);
    } else {
        pass_close(frame);
        read_screen_again(frame);
    }
    number_textures_drawn_into(frame);

    bool blocked = frame->clear_relies_on_mask && !gl_integer(GL_DEPTH_WRITEMASK);
    for (int i = 0; i < arrlen(frame->capture.passes) && blocked; i++)
        frame->capture.passes[i].traits |= NEXT_CLEAR_BLOCKED;
}
