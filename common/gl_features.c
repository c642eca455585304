#include "gl_features.h"

#include "rect.h"

#include <string.h>

GlFeatures gl_features;

bool gl_has_extension(const char *name)
{
    const char *all = (const char *)glGetString(GL_EXTENSIONS);
    size_t length = strlen(name);
    for (const char *at = all; at && (at = strstr(at, name)); at += length)
        if (at[length] == ' ' || at[length] == '\0')
            return true;
    return false;
}

/* Mesa without OES_texture_npot takes away even what ES 2.0 itself allows. */
static bool accepts_odd_texture(void)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 3, 3, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glDeleteTextures(1, &texture);
    return glGetError() == GL_NO_ERROR;
}

void gl_features_detect(GlApi api)
{
    bool desktop = api == GL_API_DESKTOP;
    gl_features = (GlFeatures){
        .api = api,
        .any_texture_size = accepts_odd_texture(),
        .large_indices = desktop || gl_has_extension("GL_OES_element_index_uint"),
        .depth24 = desktop || gl_has_extension("GL_OES_depth24"),
        .depth_stencil = api != GL_API_ES || gl_has_extension("GL_OES_packed_depth_stencil"),
        .depth_textures = desktop || gl_has_extension("GL_OES_depth_texture") ||
                          gl_has_extension("GL_WEBGL_depth_texture"),
        .half_float_colors = desktop ? gl_has_extension("GL_ARB_texture_float")
                                     : gl_has_extension("GL_OES_texture_half_float") &&
                                           gl_has_extension("GL_EXT_color_buffer_half_float"),
    };

    GLint renderbuffer, viewport[2];
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &gl_features.max_texture_size);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    gl_features.max_target_size = min_int(min_int(gl_features.max_texture_size, renderbuffer),
                                          min_int(viewport[0], viewport[1]));
}
