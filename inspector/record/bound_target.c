#include "inspector/record/bound_target.h"

#include "context.h"
#include "inspector/capture/gl_constants.h"
#include "inspector/capture/hooks.h"
#include "inspector/capture/texture_facts.h"
#include "inspector/capture/texture_uploads.h"
#include "inspector/record/foreign_gl.h"

bool attachment_equal(const Attachment *a, const Attachment *b)
{
    return a->type == b->type && a->name == b->name && a->level == b->level && a->face == b->face &&
           a->layer == b->layer && a->width == b->width && a->height == b->height;
}

/* `binding` says which of the two bound framebuffers is meant. */
static GLint ask(GLenum binding, GLenum point, GLenum name)
{
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(binding, point, name, &value);
    return value;
}

static void measure_renderbuffer(Attachment *buffer)
{
    GLint bound = gl_integer(GL_RENDERBUFFER_BINDING);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer->name);
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_WIDTH, &buffer->width);
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_HEIGHT, &buffer->height);
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_INTERNAL_FORMAT, &buffer->format);
    glBindRenderbuffer(GL_RENDERBUFFER, bound);
}

/* Before 4.5, GL does not say what kind a texture is, but it refuses to bind it as another. */
static bool measure_as(GLenum kind, Attachment *buffer)
{
    hooks_drop_errors();
    GLint bound = gl_integer(texture_binding_of(kind));
    glBindTexture(kind, buffer->name);
    if (hooks_drop_errors())
        return false;
    GLenum image = kind;
    if (kind == GL_TEXTURE_CUBE_MAP)
        image = buffer->face ? (GLenum)buffer->face : GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    newer_gl.get_level_parameter(image, buffer->level, GL_TEXTURE_WIDTH, &buffer->width);
    newer_gl.get_level_parameter(image, buffer->level, GL_TEXTURE_HEIGHT, &buffer->height);
    newer_gl.get_level_parameter(image, buffer->level, GL_TEXTURE_INTERNAL_FORMAT, &buffer->format);
    glBindTexture(kind, bound);
    return true;
}

static void measure_texture(Attachment *buffer)
{
    static const GLenum kinds[] = {GL_TEXTURE_2D,       GL_TEXTURE_2D_MULTISAMPLE,
                                   GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY,
                                   GL_TEXTURE_3D,       GL_TEXTURE_RECTANGLE};
    for (int i = 0; i < COUNT(kinds) && newer_gl.get_level_parameter; i++)
        if (measure_as(kinds[i], buffer))
            return;
    TextureUpload upload = texture_upload_of(buffer->name);
    if (upload.width > 0) {
        buffer->width = max_int(1, upload.width >> buffer->level);
        buffer->height = max_int(1, upload.height >> buffer->level);
    }
}

static Attachment offscreen_buffer(GLenum binding, GLenum point)
{
    Attachment buffer = {.type = ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)};
    if (buffer.type == GL_NONE)
        return buffer;
    buffer.name = ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    if (buffer.type == GL_RENDERBUFFER) {
        measure_renderbuffer(&buffer);
        return buffer;
    }
    buffer.level = ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL);
    buffer.face = ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE);
    if (newer_gl.version_3)
        buffer.layer = ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER);
    measure_texture(&buffer);
    return buffer;
}

/* GL_BACK, GL_LEFT and their like may mean several of the window's buffers. We follow one. */
static GLenum window_color_point(GLenum chosen)
{
    if (gl_features.api != GL_API_DESKTOP)
        return GL_BACK;
    bool front = chosen == GL_FRONT || chosen == GL_FRONT_LEFT || !gl_integer(GL_DOUBLEBUFFER);
    return front ? GL_FRONT_LEFT : GL_BACK_LEFT;
}

static bool window_has(GLenum binding, GLenum point, GLenum bits)
{
    if (foreign_gl.describes_attachments)
        return ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE;
    return gl_integer(bits) > 0;
}

static bool is_layered(GLenum binding, GLenum point, const Attachment *buffer)
{
    return foreign_gl.has_layered_targets && buffer->type == GL_TEXTURE &&
           ask(binding, point, GL_FRAMEBUFFER_ATTACHMENT_LAYERED);
}

static BoundTarget describe(GLenum binding, GLuint framebuffer, GLenum chosen_color)
{
    BoundTarget target = {.framebuffer = framebuffer, .color_point = chosen_color};
    if (framebuffer) {
        if (chosen_color != GL_NONE)
            target.color = offscreen_buffer(binding, chosen_color);
        target.depth = offscreen_buffer(binding, GL_DEPTH_ATTACHMENT);
        target.stencil = offscreen_buffer(binding, GL_STENCIL_ATTACHMENT);
        target.is_layered = is_layered(binding, chosen_color, &target.color) ||
                            is_layered(binding, GL_DEPTH_ATTACHMENT, &target.depth);
    } else {
        const Attachment packed = {.type = GL_FRAMEBUFFER_DEFAULT, .name = GL_DEPTH};
        if (chosen_color != GL_NONE) {
            target.color_point = window_color_point(chosen_color);
            target.color =
                (Attachment){.type = GL_FRAMEBUFFER_DEFAULT, .name = (GLint)target.color_point};
        }
        if (window_has(binding, GL_DEPTH, GL_DEPTH_BITS))
            target.depth = packed;
        if (window_has(binding, GL_STENCIL, GL_STENCIL_BITS))
            target.stencil = packed;
    }
    if (target.color.type != GL_NONE && foreign_gl.describes_attachments)
        target.is_srgb =
            ask(binding, target.color_point, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    return target;
}

BoundTarget target_drawn_into(void)
{
    return describe(GL_FRAMEBUFFER, gl_integer(GL_FRAMEBUFFER_BINDING),
                    foreign_gl.read_buffer ? gl_integer(GL_DRAW_BUFFER0) : GL_COLOR_ATTACHMENT0);
}

BoundTarget target_read_from(void)
{
    if (!newer_gl.blit_framebuffer)
        return target_drawn_into();
    return describe(GL_READ_FRAMEBUFFER, gl_integer(GL_READ_FRAMEBUFFER_BINDING),
                    gl_integer(GL_READ_BUFFER));
}

bool target_encodes_srgb(const BoundTarget *target)
{
    return target->is_srgb && (!foreign_gl.can_switch_srgb || glIsEnabled(GL_FRAMEBUFFER_SRGB));
}

/* A core profile tells bits only by attachment, and ES 2.0 only by the older names. */
static int bits_of(GLenum point, GLenum by_attachment, GLenum older_name)
{
    return foreign_gl.describes_attachments ? ask(GL_FRAMEBUFFER, point, by_attachment)
                                            : gl_integer(older_name);
}

static void describe_color(const BoundTarget *target, Pass *pass)
{
    GLenum point = target->color_point;
    for (int i = 0; i < COUNT(pass->color_bits); i++)
        pass->color_bits[i] =
            bits_of(point, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE + i, GL_RED_BITS + i);
    GLint type = pass->color_bits[0] >= 16 ? GL_FLOAT : GL_UNSIGNED_NORMALIZED;
    if (foreign_gl.describes_attachments)
        type = ask(GL_FRAMEBUFFER, point, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
    pass->color_kind = type == GL_FLOAT                            ? COLOR_FLOAT
                       : type == GL_INT || type == GL_UNSIGNED_INT ? COLOR_INTEGER
                                                                   : COLOR_FIXED;
}

static void describe_depth(const BoundTarget *target, Pass *pass)
{
    GLenum point = target->framebuffer ? GL_DEPTH_ATTACHMENT : GL_DEPTH;
    pass->depth_bits = bits_of(point, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE, GL_DEPTH_BITS);
    if (foreign_gl.describes_attachments &&
        ask(GL_FRAMEBUFFER, point, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT)
        pass->traits |= HAS_FLOAT_DEPTH;
}

/* GL draws into what all the buffers share. If none tells its size, the viewport must. */
static Rect offscreen_size(const BoundTarget *target)
{
    const Attachment *buffers[] = {&target->color, &target->depth, &target->stencil};
    Rect size = {0};
    for (int i = 0; i < COUNT(buffers); i++) {
        Rect own = {.width = buffers[i]->width, .height = buffers[i]->height};
        if (own.width > 0)
            size = size.width > 0 ? rect_intersection(size, own) : own;
    }
    GLint view[4];
    glGetIntegerv(GL_VIEWPORT, view);
    return size.width > 0 ? size : (Rect){.width = view[0] + view[2], .height = view[1] + view[3]};
}

static bool has_more_colors(void)
{
    int count = foreign_gl.read_buffer ? gl_integer(GL_MAX_DRAW_BUFFERS) : 1;
    for (int i = 1; i < count; i++)
        if (gl_integer(GL_DRAW_BUFFER0 + i) != GL_NONE)
            return true;
    return false;
}

Pass pass_of_target(const BoundTarget *target, int window_width, int window_height)
{
    Rect size = target->framebuffer ? offscreen_size(target)
                                    : (Rect){.width = window_width, .height = window_height};
    Pass pass = {.width = max_int(1, size.width),
                 .height = max_int(1, size.height),
                 .samples = gl_integer(GL_SAMPLES),
                 .subpixel_bits = gl_integer(GL_SUBPIXEL_BITS)};
    if (target->framebuffer)
        pass.traits = IS_OFFSCREEN | (has_more_colors() ? HAS_MORE_COLORS : 0);
    if (target->color.type != GL_NONE)
        describe_color(target, &pass);
    if (target->depth.type != GL_NONE)
        describe_depth(target, &pass);
    if (target->stencil.type != GL_NONE)
        pass.stencil_bits = bits_of(target->framebuffer ? GL_STENCIL_ATTACHMENT : GL_STENCIL,
                                    GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE, GL_STENCIL_BITS);
    return pass;
}

/* Reads from the framebuffer that is bound for reading. */
static Picture read_thinned(const SavedGl *saved, const Pass *pass, int longest_side)
{
    /* ES reads floats only from a float buffer. */
    bool halves = pass->color_kind == COLOR_FLOAT ||
                  (pass->color_bits[0] > 8 && gl_features.api == GL_API_DESKTOP);
    int width = min_int(pass->width, longest_side), height = min_int(pass->height, longest_side);
    Picture picture = {.width = width,
                       .height = height,
                       .colors = colors_allocate((size_t)width * (size_t)height, halves)};
    if (width == pass->width && height == pass->height) {
        gl_read_colors(saved, (Rect){.width = width, .height = height}, picture.colors);
        return picture;
    }
    Colors row = colors_allocate((size_t)pass->width, halves);
    for (int y = 0; y < height; y++) {
        int from_y = (2 * y + 1) * pass->height / (2 * height);
        gl_read_colors(saved, (Rect){.y = from_y, .width = pass->width, .height = 1}, row);
        for (int x = 0; x < width; x++) {
            int from_x = (2 * x + 1) * pass->width / (2 * width);
            if (halves)
                picture.colors.halves[y * width + x] = row.halves[from_x];
            else
                picture.colors.bytes[y * width + x] = row.bytes[from_x];
        }
    }
    colors_free(&row);
    return picture;
}

/* Only the window's samples are averaged by glReadPixels itself. */
static Picture read_resolved(const SavedGl *saved, const BoundTarget *target, const Pass *pass,
                             int longest_side)
{
    GLuint framebuffer, storage;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, target->color.format, pass->width, pass->height);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    glDisable(GL_SCISSOR_TEST);
    newer_gl.blit_framebuffer(0, 0, pass->width, pass->height, 0, 0, pass->width, pass->height,
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    Picture picture = read_thinned(saved, pass, longest_side);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &storage);
    return picture;
}

Picture target_picture(const BoundTarget *target, const Pass *pass, int longest_side)
{
    if (pass->color_kind == COLOR_NONE || pass->color_kind == COLOR_INTEGER)
        return (Picture){0};
    SavedGl saved;
    gl_save(&saved);
    gl_plain_packing();
    gl_plain_rasterizer(&saved);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    GLint own_read_buffer = foreign_gl.read_buffer ? gl_integer(GL_READ_BUFFER) : GL_NONE;
    if (foreign_gl.read_buffer)
        foreign_gl.read_buffer(target->color_point);

    hooks_drop_errors();
    bool needs_resolving = pass->samples > 0 && target->framebuffer && newer_gl.blit_framebuffer;
    Picture picture = needs_resolving ? read_resolved(&saved, target, pass, longest_side)
                                      : read_thinned(&saved, pass, longest_side);
    if (hooks_drop_errors()) {
        colors_free(&picture.colors);
        picture = (Picture){0};
    }

    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (foreign_gl.read_buffer)
        foreign_gl.read_buffer(own_read_buffer);
    gl_restore(&saved);
    return picture;
}
