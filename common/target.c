#include "target.h"

#include "context.h"
#include "texture.h"

#include <string.h>

/* From extensions, so not in ES 2.0's header. */
enum { RGBA8 = 0x8058, RGBA16F = 0x881A, HALF_FLOAT_OES = 0x8D61, DEPTH_COMPONENT24 = 0x81A6 };
enum { DEPTH_STENCIL = 0x84F9, DEPTH24_STENCIL8 = 0x88F0, UNSIGNED_INT_24_8 = 0x84FA };

/* WebGL's way to attach a packed depth and stencil buffer. ES attaches it twice. */
enum { WEBGL_DEPTH_STENCIL_ATTACHMENT = 0x821A };

static void attach_texture(const Target *target, GLuint *texture, GLenum attachment,
                           TexelFormat format)
{
    texture_store(texture, target->width, target->height, format, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, *texture, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

/* Desktop GL chooses the precision by the stored format, ES by the type. */
static TexelFormat color_format(bool half_float)
{
    if (gl_features.api == GL_API_DESKTOP)
        return (TexelFormat){half_float ? RGBA16F : RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    return (TexelFormat){GL_RGBA, GL_RGBA, half_float ? HALF_FLOAT_OES : GL_UNSIGNED_BYTE};
}

static void attach_depth_texture(Target *target, bool stencil)
{
    bool web = gl_features.api == GL_API_WEB;
    TexelFormat format =
        stencil ? (TexelFormat){DEPTH_STENCIL, DEPTH_STENCIL, UNSIGNED_INT_24_8}
                : (TexelFormat){GL_DEPTH_COMPONENT, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
    if (gl_features.api == GL_API_DESKTOP)
        format.stored = stencil ? DEPTH24_STENCIL8 : DEPTH_COMPONENT24;
    attach_texture(target, &target->depth_texture,
                   web && stencil ? WEBGL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, format);
    if (stencil && !web)
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                               target->depth_texture, 0);
}

static void attach_renderbuffer(Target *target, bool stencil)
{
    bool packed = gl_features.depth_stencil && (stencil || !gl_features.depth24);
    bool web = gl_features.api == GL_API_WEB;
    GLenum format = gl_features.depth24 ? DEPTH_COMPONENT24 : GL_DEPTH_COMPONENT16;
    if (packed)
        format = web ? DEPTH_STENCIL : DEPTH24_STENCIL8;
    else if (stencil)
        format = GL_STENCIL_INDEX8;

    glGenRenderbuffers(1, &target->renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target->renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, target->width, target->height);

    GLenum attachment = web && packed       ? WEBGL_DEPTH_STENCIL_ATTACHMENT
                        : packed || stencil ? GL_STENCIL_ATTACHMENT
                                            : GL_DEPTH_ATTACHMENT;
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, target->renderbuffer);
    if (packed && !web)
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
    attach_texture(target, &target->color, GL_COLOR_ATTACHMENT0,
                   color_format(flags & TARGET_HALF_FLOAT));
    if (flags & TARGET_DEPTH_TEXTURE)
        attach_depth_texture(target, flags & TARGET_STENCIL);
    else if (flags & (TARGET_DEPTH | TARGET_STENCIL))
        attach_renderbuffer(target, flags & TARGET_STENCIL);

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

void read_pixels(Rect area, Image *image)
{
    image_reshape(image, area.width, area.height);
    glReadPixels(area.x, area.y, area.width, area.height, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
}

Pixel read_pixel(int x, int y)
{
    Pixel pixel = {0};
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return pixel;
}

bool pixels_can_be_read(Message *error)
{
    enum { SIDE = 64 };
    if (gl_features.api != GL_API_WEB)
        return true;
    Target target = {0};
    Image image = {0};
    Pixel known[SIDE * SIDE];
    for (int i = 0; i < COUNT(known); i++)
        known[i] = (Pixel){(uint8_t)i, (uint8_t)(i / 16), 77, 200};
    bool same = target_resize(&target, SIDE, SIDE, 0);
    if (same) {
        glBindTexture(GL_TEXTURE_2D, target.color);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, known);
        read_pixels((Rect){0, 0, SIDE, SIDE}, &image);
        same = memcmp(image.pixels, known, sizeof known) == 0;
    }
    image_free(&image);
    target_free(&target);
    return same || fail(error, "this needs to read pixels back, and the browser scrambles them; "
                               "allow canvas access for this site, in its privacy settings");
}
