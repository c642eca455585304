#include "inspector/capture/reader_targets.h"

#include "inspector/capture/gl_constants.h"
#include "texture.h"

/* Gives a texture of the bound target another format. False if GL cannot draw into that. */
static bool reformat(Target *target, GLuint *texture, GLenum stored, GLenum given, GLenum type)
{
    texture_store(texture, target->width, target->height,
                  (TexelFormat){.stored = stored, .given = given, .type = type}, NULL);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static void begin_making(void)
{
    glActiveTexture(GL_TEXTURE0);
    gl_state_apply(&gl_state_default);
    if (newer_gl.pixel_buffers)
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

static void end_making(const SavedGl *saved)
{
    gl_restore(saved);
    gl_plain_packing();
}

/* All of the picture is read to find a draw's box, and with one channel that is four times less. */
static int narrow_to_one_channel(Target *target)
{
    if (!newer_gl.version_3)
        return 4;
    bool narrowed = reformat(target, &target->color, GL_R8, GL_RED, GL_UNSIGNED_BYTE);
    if (narrowed && (gl_features.api == GL_API_DESKTOP ||
                     (gl_integer(GL_IMPLEMENTATION_COLOR_READ_FORMAT) == GL_RED &&
                      gl_integer(GL_IMPLEMENTATION_COLOR_READ_TYPE) == GL_UNSIGNED_BYTE)))
        return 1;
    reformat(target, &target->color, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
    return 4;
}

static void free_layer(LayerTarget *layer)
{
    target_free(&layer->target);
    if (layer->marking)
        glDeleteFramebuffers(1, &layer->marking);
    *layer = (LayerTarget){0};
}

bool reader_targets_fit(ReaderTargets *targets, int width, int height, const SavedGl *saved)
{
    if (width <= targets->bytes.width && height <= targets->bytes.height)
        return true;
    width = max_int(max_int(width, MAX_TEXELS_SIDE), targets->bytes.width);
    height = max_int(max_int(height, MAX_TEXELS_SIDE), targets->bytes.height);

    begin_making();
    for (int halves = 0; halves <= 1; halves++)
        for (int float_depth = 0; float_depth <= 1; float_depth++)
            free_layer(&targets->layers[halves][float_depth]);
    target_free(&targets->counts);
    target_free(&targets->bytes);
    bool made = target_resize(&targets->counts, width, height, TARGET_STENCIL);
    if (made) {
        targets->count_channels = narrow_to_one_channel(&targets->counts);
        glClearColor(1, 1, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        made = target_resize(&targets->bytes, width, height, 0);
    }
    end_making(saved);
    return made;
}

bool target_resize_to_halves(Target *target, int width, int height, unsigned flags)
{
    if (gl_features.half_float_colors && newer_gl.version_3) {
        if (target_resize(target, width, height, flags) &&
            reformat(target, &target->color, GL_RGBA16F, GL_RGBA, GL_FLOAT))
            return true;
    } else if (gl_features.half_float_colors) {
        if (target_resize(target, width, height, flags | TARGET_HALF_FLOAT))
            return true;
    }
    target_free(target);
    target_resize(target, width, height, flags);
    return false;
}

/* WebGL attaches a packed depth and stencil buffer once, and ES attaches it twice. */
static GLuint make_marking(const Target *with_colors, const Target *with_stencil)
{
    static const GLenum attachments[] = {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
    bool web = gl_features.api == GL_API_WEB;
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, with_colors->color,
                           0);
    for (int i = 0; i < (web ? 1 : COUNT(attachments)); i++) {
        GLenum attachment = web ? GL_DEPTH_STENCIL_ATTACHMENT : attachments[i];
        if (with_stencil->depth_texture)
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D,
                                   with_stencil->depth_texture, 0);
        else
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER,
                                      with_stencil->renderbuffer);
    }
    return framebuffer;
}

static bool make_layer(Target *target, int width, int height, bool halves, bool float_depth)
{
    unsigned flags = TARGET_STENCIL | (gl_features.depth_textures ? TARGET_DEPTH_TEXTURE : 0);
    bool made = halves ? target_resize_to_halves(target, width, height, flags)
                       : target_resize(target, width, height, flags);
    if (!made || !float_depth)
        return made;
    return newer_gl.version_3 && reformat(target, &target->depth_texture, GL_DEPTH32F_STENCIL8,
                                          GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV);
}

const LayerTarget *layer_target(ReaderTargets *targets, bool halves, bool float_depth,
                                const SavedGl *saved)
{
    LayerTarget *layer = &targets->layers[halves][float_depth];
    if (!layer->marking && !layer->refused) {
        const Target *bytes = &targets->bytes;
        begin_making();
        if (make_layer(&layer->target, bytes->width, bytes->height, halves, float_depth))
            layer->marking = make_marking(bytes, &layer->target);
        else
            target_free(&layer->target);
        layer->refused = !layer->marking;
        end_making(saved);
    }
    return layer->refused ? NULL : layer;
}
