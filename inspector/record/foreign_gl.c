#include "inspector/record/foreign_gl.h"

#include "context.h"
#include "inspector/capture/hooks.h"
#include "inspector/capture/saved_gl.h"
#include "load/allocate.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

OlderGl older_gl;
static bool has_debug_output;

/* Not in ES 2.0's header. */
enum { PROFILE_MASK = 0x9126, CORE_PROFILE = 1, CONTEXT_FLAGS = 0x821E, FORWARD_COMPATIBLE = 1 };
enum {
    BACK_LEFT = 0x0402,
    DEPTH = 0x1801,
    RGBA8 = 0x8058,
    SRGB = 0x8C40,
    FRAMEBUFFER_SRGB = 0x8DB9
};
enum { ENCODING = 0x8210, COMPONENT_TYPE, ALPHA_SIZE = 0x8215, DEPTH_SIZE };

static void load_into(void *pointer, GLADloadfunc load, const char *name, bool wanted)
{
    GLADapiproc function = wanted ? load(name) : NULL;
    memcpy(pointer, &function, sizeof function);
}

bool foreign_gl_load(GLADloadfunc load, Message *error)
{
    int version = gladLoadGLES2(load);
    if (version < GLAD_MAKE_VERSION(2, 0))
        return fail(error, "the inspector needs OpenGL 2.1 or ES 2.0, and this context is older");
    bool es = strncmp((const char *)glGetString(GL_VERSION), "OpenGL ES", 9) == 0;
    bool newer = version >= GLAD_MAKE_VERSION(3, 0);
    bool core =
        !es && newer &&
        (gl_integer(PROFILE_MASK) & CORE_PROFILE || gl_integer(CONTEXT_FLAGS) & FORWARD_COMPATIBLE);
    gl_features = (GlFeatures){
        .api = es ? GL_API_ES : GL_API_DESKTOP,
        .depth_stencil = !es || newer || gl_has_extension("GL_OES_packed_depth_stencil"),
        .depth_textures = !es || newer || gl_has_extension("GL_OES_depth_texture"),
        .max_target_size = min_int(gl_integer(GL_MAX_RENDERBUFFER_SIZE), MAX_CAPTURE_SIDE),
    };
    glad_glClearDepthf = NULL; /* desktop GL may lack it, and the reader never needs it */

    newer_gl = (NewerGl){.pixel_buffers = newer || !es, .core = core};
    load_into(&newer_gl.bind_vertex_array, load, "glBindVertexArray", newer);
    load_into(&newer_gl.gen_vertex_arrays, load, "glGenVertexArrays", newer);
    load_into(&newer_gl.blit_framebuffer, load, "glBlitFramebuffer", newer);
    load_into(&newer_gl.bind_sampler, load, "glBindSampler",
              es ? newer : version >= GLAD_MAKE_VERSION(3, 3));
    load_into(&newer_gl.polygon_mode, load, "glPolygonMode", !es);

    bool indexed = version >= (es ? GLAD_MAKE_VERSION(3, 2) : GLAD_MAKE_VERSION(4, 0));
    load_into(&newer_gl.get_indexed, load, "glGetIntegeri_v", indexed);
    load_into(&newer_gl.blend_func_indexed, load, "glBlendFuncSeparatei", indexed);
    load_into(&newer_gl.is_enabled_indexed, load, "glIsEnabledi", indexed);
    load_into(&newer_gl.switch_indexed[0], load, "glDisablei", indexed);
    load_into(&newer_gl.switch_indexed[1], load, "glEnablei", indexed);
    has_debug_output = version >= (es ? GLAD_MAKE_VERSION(3, 2) : GLAD_MAKE_VERSION(4, 3));

    SavedGl saved;
    Target stencilled = {0};
    gl_save(&saved);
    glActiveTexture(GL_TEXTURE0);
    target_resize(&stencilled, 1, 1, TARGET_STENCIL);
    gl_restore(&saved);
    newer_gl.with_stencil = stencilled.framebuffer;

    bool older = !es && !core;
    load_into(&older_gl.gen_lists, load, "glGenLists", older);
    load_into(&older_gl.new_list, load, "glNewList", older);
    load_into(&older_gl.end_list, load, "glEndList", older);
    load_into(&older_gl.call_list, load, "glCallList", older);
    load_into(&older_gl.push_attrib, load, "glPushAttrib", older);
    load_into(&older_gl.pop_attrib, load, "glPopAttrib", older);
    load_into(&older_gl.push_matrix, load, "glPushMatrix", older);
    load_into(&older_gl.pop_matrix, load, "glPopMatrix", older);
    return true;
}

bool switch_debug_output(bool on)
{
    enum { DEBUG_OUTPUT = 0x92E0 };
    bool was_on = has_debug_output && glIsEnabled(DEBUG_OUTPUT);
    if (was_on != on)
        gl_set_enabled(DEBUG_OUTPUT, on);
    return was_on;
}

static GLint of_attachment(GLenum attachment, GLenum name)
{
    GLint value = 0;
    if (!gl_integer(GL_FRAMEBUFFER_BINDING))
        attachment = attachment == GL_DEPTH_ATTACHMENT ? DEPTH
                     : gl_features.api == GL_API_ES    ? GL_BACK
                                                       : BACK_LEFT;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachment, name, &value);
    return value;
}

/* `otherwise` if the attachment is no renderbuffer. */
static GLint of_renderbuffer(GLenum attachment, GLenum name, GLint otherwise)
{
    if (of_attachment(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_RENDERBUFFER)
        return otherwise;
    GLint bound = gl_integer(GL_RENDERBUFFER_BINDING);
    glBindRenderbuffer(GL_RENDERBUFFER,
                       of_attachment(attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME));
    glGetRenderbufferParameteriv(GL_RENDERBUFFER, name, &otherwise);
    glBindRenderbuffer(GL_RENDERBUFFER, bound);
    return otherwise;
}

/* ES 2.0 cannot be asked for a texture's size, so without a renderbuffer the viewport tells it. */
static GLint offscreen_side(GLenum name, GLint of_viewport)
{
    return of_renderbuffer(GL_COLOR_ATTACHMENT0, name,
                           of_renderbuffer(GL_DEPTH_ATTACHMENT, name, of_viewport));
}

Pass bound_target(int window_width, int window_height)
{
    GLint view[4];
    glGetIntegerv(GL_VIEWPORT, view);
    bool offscreen = gl_integer(GL_FRAMEBUFFER_BINDING), core = newer_gl.core;
    bool alpha = core ? of_attachment(GL_COLOR_ATTACHMENT0, ALPHA_SIZE) : gl_integer(GL_ALPHA_BITS);
    bool floats = of_attachment(GL_COLOR_ATTACHMENT0, COMPONENT_TYPE) == GL_FLOAT;
    bool srgb = of_attachment(GL_COLOR_ATTACHMENT0, ENCODING) == SRGB &&
                (gl_features.api == GL_API_ES || glIsEnabled(FRAMEBUFFER_SRGB));
    return (Pass){
        .width = max_int(1, offscreen ? offscreen_side(GL_RENDERBUFFER_WIDTH, view[0] + view[2])
                                      : window_width),
        .height = max_int(1, offscreen ? offscreen_side(GL_RENDERBUFFER_HEIGHT, view[1] + view[3])
                                       : window_height),
        .depth_bits =
            core ? of_attachment(GL_DEPTH_ATTACHMENT, DEPTH_SIZE) : gl_integer(GL_DEPTH_BITS),
        .subpixel_bits = gl_integer(GL_SUBPIXEL_BITS),
        .samples = gl_integer(GL_SAMPLES),
        .traits = (offscreen ? IS_OFFSCREEN : 0) | (alpha ? HAS_ALPHA : 0) |
                  (floats ? HOLDS_FLOATS : 0) | (srgb ? HOLDS_SRGB : 0),
    };
}

static void read_floats(const Pass *pass, Image *image)
{
    size_t count = (size_t)pass->width * (size_t)pass->height;
    vec4s *colors = allocate(count, sizeof *colors);
    glReadPixels(0, 0, pass->width, pass->height, GL_RGBA, GL_FLOAT, colors);
    image_reshape(image, pass->width, pass->height);
    for (size_t i = 0; i < count; i++)
        image->pixels[i] = pixel_from_color(colors[i]);
    free(colors);
}

void read_bound_target(const Pass *pass, Image *image)
{
    SavedGl saved;
    GLuint resolved = 0, storage = 0;
    gl_save(&saved);
    gl_plain_pixel_transfers();
    if (pass->samples > 1 && pass->traits & IS_OFFSCREEN && newer_gl.blit_framebuffer) {
        GLint format =
            of_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER_INTERNAL_FORMAT, RGBA8);
        glGenFramebuffers(1, &resolved);
        glGenRenderbuffers(1, &storage);
        glBindRenderbuffer(GL_RENDERBUFFER, storage);
        glRenderbufferStorage(GL_RENDERBUFFER, format, pass->width, pass->height);
        glBindFramebuffer(DRAW_FRAMEBUFFER, resolved);
        glFramebufferRenderbuffer(DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
        glBindFramebuffer(READ_FRAMEBUFFER, saved.framebuffer);
        glDisable(GL_SCISSOR_TEST);
        newer_gl.blit_framebuffer(0, 0, pass->width, pass->height, 0, 0, pass->width, pass->height,
                                  GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, resolved ? resolved : (GLuint)saved.framebuffer);
    hooks_drop_errors();
    if (pass->traits & HOLDS_FLOATS)
        read_floats(pass, image);
    else
        read_pixels((Rect){0, 0, pass->width, pass->height}, image);
    if (hooks_drop_errors())
        image_free(image);
    gl_restore(&saved);
    glDeleteFramebuffers(1, &resolved);
    glDeleteRenderbuffers(1, &storage);
}
