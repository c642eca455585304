#include "app/context.h"

enum { DESKTOP_MAX_FRAGMENT_UNIFORM_COMPONENTS = 0x8B49, DESKTOP_MAX_VERTEX_UNIFORM_COMPONENTS };

static void(GLAD_API_PTR *desktop_clear_depth)(double depth);
static PFNGLGETINTEGERVPROC desktop_get_integers;

static void GLAD_API_PTR clear_depth(GLfloat depth)
{
    desktop_clear_depth(depth);
}

/* Desktop GL 2.1 counts uniforms in floats, and ES in vectors of four. */
static void GLAD_API_PTR get_integers(GLenum name, GLint *values)
{
    if (name != GL_MAX_VERTEX_UNIFORM_VECTORS && name != GL_MAX_FRAGMENT_UNIFORM_VECTORS) {
        desktop_get_integers(name, values);
        return;
    }
    desktop_get_integers(name == GL_MAX_VERTEX_UNIFORM_VECTORS
                             ? DESKTOP_MAX_VERTEX_UNIFORM_COMPONENTS
                             : DESKTOP_MAX_FRAGMENT_UNIFORM_COMPONENTS,
                         values);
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
        desktop_clear_depth = (void(GLAD_API_PTR *)(double))load("glClearDepth");
        desktop_get_integers = glad_glGetIntegerv;
        glad_glClearDepthf = clear_depth;
        glad_glGetIntegerv = get_integers;
    }
    gl_features_detect(api);
    return true;
}

const char *context_renderer(void)
{
    enum { UNMASKED_RENDERER_WEBGL = 0x9246 }; /* a browser's GL_RENDERER is only "WebKit WebGL" */
    bool masked = gl_has_extension("GL_WEBGL_debug_renderer_info");
    return (const char *)glGetString(masked ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
}

const char *context_api_name(void)
{
    static const char *const names[] = {
        [GL_API_ES] = "OpenGL ES", [GL_API_WEB] = "WebGL", [GL_API_DESKTOP] = "OpenGL"};
    return names[gl_features.api];
}
