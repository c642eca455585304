#include "target.h"

#include "context.h"
#include "extra/stencil.h"
#include "texture.h"

/* From extensions, so not in ES 2.0's header. */
enum { RGBA8 = 0x8058, RGBA16F = 0x881A, HALF_FLOAT_OES = 0x8D61 };

/* Desktop GL chooses the precision by the stored format, ES by the type. */
static TexelFormat color_format(bool half_float)
{
    if (gl_features.api == GL_API_DESKTOP)
        return (TexelFormat){half_float ? RGBA16F : RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    return (TexelFormat){GL_RGBA, GL_RGBA, half_float ? HALF_FLOAT_OES : GL_UNSIGNED_BYTE};
}

static void attach_color(Target *target, bool half_float)
{
    texture_store(&target->color, target->width, target->height, color_format(half_float), NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

static void attach_depth(Target *target)
{
    /* WebGL has 24 bits of depth only in a buffer that holds stencil too. */
    if (!gl_features.depth24 && gl_features.depth_stencil) {
        target->renderbuffer = attach_stencil_buffer(target->width, target->height);
        return;
    }
    GLenum format = gl_features.depth24 ? DEPTH_COMPONENT24 : GL_DEPTH_COMPONENT16;
    glGenRenderbuffers(1, &target->renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target->renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              target->renderbuffer);
}

bool target_resize(Target *target, int width, int height, unsigned flags)
{
    if (target->width == width && target->height == height)
        return true;
    target_free(target);
    if (max_int(width, height) > gl_features.max_target_size)
        return false;

    *target = (Target){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    attach_color(target, flags & TARGET_HALF_FLOAT);
    if (flags & TARGET_DEPTH_TEXTURE)
        target->depth_texture = attach_depth_texture(width, height, flags & TARGET_STENCIL);
    else if (flags & TARGET_STENCIL)
        target->renderbuffer = attach_stencil_buffer(width, height);
    else if (flags & TARGET_DEPTH)
        attach_depth(target);

    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (!complete)
        target_free(target);
    return complete;
}

void target_free(Target *target)
{
    if (!target->framebuffer)
        return;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->color);
    glDeleteTextures(1, &target->depth_texture);
    glDeleteRenderbuffers(1, &target->renderbuffer);
    *target = (Target){0};
}
