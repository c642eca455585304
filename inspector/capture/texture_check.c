/* GL reads an unusable texture as opaque black, and raises no error. */
#include "inspector/capture/programs.h"
#include "inspector/capture/reader.h"

#include <stb_ds.h>

static bool reads_black(Reader *reader, GLuint texture)
{
    reader_sample(reader, texture);
    const Pixel *pixel = reader->colors.pixels,
                *end = pixel + reader->colors.width * reader->colors.height;
    while (pixel < end && !pixel->r && !pixel->g && !pixel->b && pixel->a == UINT8_MAX)
        pixel++;
    return pixel == end;
}

static void swap_parameters(GLuint texture, GLint values[3])
{
    static const GLenum names[] = {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T};
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    for (int i = 0; i < COUNT(names); i++) {
        GLint new = values[i];
        glGetTexParameteriv(GL_TEXTURE_2D, names[i], &values[i]);
        glTexParameteri(GL_TEXTURE_2D, names[i], new);
    }
}

static bool has_image(GLuint texture)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glDeleteFramebuffers(1, &framebuffer);
    return complete;
}

static unsigned fault_of(Reader *reader, GLuint texture)
{
    if (!reads_black(reader, texture))
        return 0;
    if (!texture)
        return TEXTURE_IS_MISSING;
    GLint parameters[] = {GL_NEAREST, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE};
    swap_parameters(texture, parameters);
    bool black_anyway = reads_black(reader, texture);
    swap_parameters(texture, parameters);
    return !black_anyway ? TEXTURE_IS_INCOMPLETE : has_image(texture) ? 0 : TEXTURE_IS_MISSING;
}

void reader_check_textures(Reader *reader, Piece piece, Event *event)
{
    if (!event->fragments || !reader->saved.program || !event->state.blend.writes[0])
        return;
    for (size_t i = 0; i < event->row_starts[event->box.height]; i++) {
        Pixel source = event->fragments[i].source;
        if (source.r || source.g || source.b)
            return;
    }
    Uniform *uniforms = program_uniforms((GLuint)reader->saved.program);
    for (int i = 0; i < arrlen(uniforms); i++) {
        if (uniforms[i].type != GL_SAMPLER_2D)
            continue;
        GLint unit = 0;
        glGetUniformiv((GLuint)reader->saved.program, uniforms[i].location, &unit);
        glActiveTexture(GL_TEXTURE0 + unit);
        unsigned fault = fault_of(reader, unit == 0 ? reader->saved.textures[0]
                                                    : gl_integer(GL_TEXTURE_BINDING_2D));
        if (fault && reader_white_would_show(reader, piece, unit, event))
            event->traits |= fault;
    }
    arrfree(uniforms);
}
