#include "context.h"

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

/* The driver of the Raspberry Pi 0 to 3 offers 32-bit indices, and then keeps 16 of the bits. */
static bool cuts_indices_short(void)
{
    return strstr((const char *)glGetString(GL_RENDERER), "VC4");
}

static GlFeatures detect_features(GlApi api)
{
    bool desktop = api == GL_API_DESKTOP;
    GLint texture, renderbuffer, viewport[2];
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    return (GlFeatures){
        .api = api,
        .large_indices =
            (desktop || gl_has_extension("GL_OES_element_index_uint")) && !cuts_indices_short(),
        .depth24 = desktop || gl_has_extension("GL_OES_depth24"),
        .depth_stencil = api != GL_API_ES || gl_has_extension("GL_OES_packed_depth_stencil"),
        .depth_textures = desktop || gl_has_extension("GL_OES_depth_texture") ||
                          gl_has_extension("GL_WEBGL_depth_texture"),
        .half_float_colors = desktop ? gl_has_extension("GL_ARB_texture_float")
                                     : gl_has_extension("GL_OES_texture_half_float") &&
                                           gl_has_extension("GL_EXT_color_buffer_half_float"),
        .max_texture_size = texture,
        .max_target_size =
            min_int(min_int(texture, renderbuffer), min_int(viewport[0], viewport[1])),
    };
}

static void(GLAD_API_PTR *desktop_clear_depth)(double depth);
static PFNGLGETINTEGERVPROC desktop_get_integers;

static void GLAD_API_PTR clear_depth(GLfloat depth)
{
    desktop_clear_depth(depth);
}

/* Desktop GL 2.1 counts uniforms in floats, and ES in vectors of four. */
static void GLAD_API_PTR get_integers(GLenum name, GLint *values)
{
    enum { MAX_FRAGMENT_COMPONENTS = 0x8B49, MAX_VERTEX_COMPONENTS };
    GLenum asked = name == GL_MAX_VERTEX_UNIFORM_VECTORS     ? MAX_VERTEX_COMPONENTS
                   : name == GL_MAX_FRAGMENT_UNIFORM_VECTORS ? MAX_FRAGMENT_COMPONENTS
                                                             : name;
    desktop_get_integers(asked, values);
    if (asked != name)
        *values /= 4;
}

bool context_load(GlApi api, GLADloadfunc load, Message *error)
{
    /* Desktop GL 2.1 with framebuffer objects has the functions of ES 2.0 under the same names. */
    if (gladLoadGLES2(load) < GLAD_MAKE_VERSION(2, 0))
        return fail(error, "the OpenGL driver is older than version 2");
    if (api == GL_API_DESKTOP) {
        if (!gl_has_extension("GL_ARB_framebuffer_object"))
            return fail(error, "the OpenGL driver lacks ARB_framebuffer_object");
        enum { VERTEX_PROGRAM_POINT_SIZE = 0x8642, POINT_SPRITE = 0x8861 };
        glEnable(VERTEX_PROGRAM_POINT_SIZE); /* in ES, both are always on */
        glEnable(POINT_SPRITE);
        desktop_clear_depth = (void(GLAD_API_PTR *)(double))load("glClearDepth");
        desktop_get_integers = glad_glGetIntegerv;
        glad_glClearDepthf = clear_depth;
        glad_glGetIntegerv = get_integers;
    }
    gl_features = detect_features(api);
    return true;
}
