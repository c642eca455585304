#include "extra/stencil.h"

#include "context.h"
#include "texture.h"

/* From extensions, so not in ES 2.0's header. */
enum { DEPTH_STENCIL = 0x84F9, DEPTH24_STENCIL8 = 0x88F0, UNSIGNED_INT_24_8 = 0x84FA };

/* WebGL's way to attach a packed depth and stencil buffer. ES attaches it twice. */
enum { WEBGL_DEPTH_STENCIL_ATTACHMENT = 0x821A };

GLuint attach_stencil_buffer(int width, int height)
{
    bool packed = gl_features.depth_stencil, web = gl_features.api == GL_API_WEB;
    GLenum format = GL_STENCIL_INDEX8;
    if (packed)
        format = web ? DEPTH_STENCIL : DEPTH24_STENCIL8;

    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);

    GLenum attachment = packed && web ? WEBGL_DEPTH_STENCIL_ATTACHMENT : GL_STENCIL_ATTACHMENT;
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    if (packed && !web)
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, buffer);
    return buffer;
}

GLuint attach_depth_texture(int width, int height, bool with_stencil)
{
    TexelFormat format = {GL_DEPTH_COMPONENT, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
    if (with_stencil)
        format = (TexelFormat){DEPTH_STENCIL, DEPTH_STENCIL, UNSIGNED_INT_24_8};
    if (gl_features.api == GL_API_DESKTOP)
        format.stored = with_stencil ? DEPTH24_STENCIL8 : DEPTH_COMPONENT24;

    GLuint texture = 0;
    texture_store(&texture, width, height, format, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);

    bool web = gl_features.api == GL_API_WEB;
    GLenum attachment = with_stencil && web ? WEBGL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    if (with_stencil && !web)
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    return texture;
}
