#include "inspector/record/foreign_gl.h"

#include "inspector/capture/gl_constants.h"
#include "inspector/capture/hooks.h"
#include "inspector/capture/reader_targets.h"

#include <string.h>

ForeignGl foreign_gl;

/* Versions are written as 33 for 3.3. */
enum { NEVER = 1000, MAX_CLIP_DISTANCES = 8 };

typedef struct {
    GLADloadfunc load;
    bool es;
    int version;
} Context;

static bool has_extension(const Context *context, const char *name)
{
    if (context->version < 30)
        return gl_has_extension(name);
    const GLubyte *(GLAD_API_PTR * get_string)(GLenum, GLuint);
    GLADapiproc function = context->load("glGetStringi");
    memcpy(&get_string, &function, sizeof function);
    for (int i = gl_integer(GL_NUM_EXTENSIONS) - 1; i >= 0; i--)
        if (strcmp((const char *)get_string(GL_EXTENSIONS, i), name) == 0)
            return true;
    return false;
}

/* Whether the context has what came with these versions, or with this extension, if one is named.
 */
static bool has(const Context *context, int desktop_version, int es_version, const char *extension)
{
    return context->version >= (context->es ? es_version : desktop_version) ||
           (extension && has_extension(context, extension));
}

static void load_if(bool wanted, const Context *context, void *pointer, const char *name)
{
    GLADapiproc function = wanted ? context->load(name) : NULL;
    memcpy(pointer, &function, sizeof function);
}

static void load_indexed_state(const Context *c)
{
    /* An older context has these with a suffix. */
    const char *suffix = has(c, 40, 32, NULL) ? "" : c->es ? "OES" : "ARB";
    const char *switch_suffix = c->es ? suffix : "";
    bool switches = has(c, 30, 32, "GL_OES_draw_buffers_indexed");
    bool factors = c->es ? switches : switches && has(c, 40, NEVER, "GL_ARB_draw_buffers_blend");
    load_if(switches, c, &newer_gl.get_indexed, "glGetIntegeri_v");
    load_if(switches, c, &newer_gl.is_enabled_indexed,
            message("glIsEnabledi%s", switch_suffix).text);
    load_if(switches, c, &newer_gl.enable_indexed, message("glEnablei%s", switch_suffix).text);
    load_if(switches, c, &newer_gl.disable_indexed, message("glDisablei%s", switch_suffix).text);
    load_if(switches, c, &newer_gl.color_mask_indexed,
            message("glColorMaski%s", switch_suffix).text);
    load_if(factors, c, &newer_gl.blend_func_indexed,
            message("glBlendFuncSeparatei%s", suffix).text);
    load_if(factors, c, &newer_gl.blend_equation_indexed,
            message("glBlendEquationSeparatei%s", suffix).text);
    if (switches && newer_gl.version_3)
        newer_gl.draw_buffers = min_int(gl_integer(GL_MAX_DRAW_BUFFERS), MAX_DRAW_BUFFERS);

    bool viewports = switches && has(c, 41, NEVER, "GL_ARB_viewport_array");
    load_if(viewports, c, &newer_gl.get_floats_indexed, "glGetFloati_v");
    load_if(viewports, c, &newer_gl.viewport_indexed, "glViewportIndexedfv");
    load_if(viewports, c, &newer_gl.scissor_indexed, "glScissorIndexedv");
    if (viewports)
        newer_gl.viewports = min_int(gl_integer(GL_MAX_VIEWPORTS), MAX_VIEWPORTS);
}

static void add_switch_if(bool exists, GLenum capability)
{
    if (exists)
        newer_gl.switches[newer_gl.switch_count++] = capability;
}

static void list_switches(const Context *c)
{
    bool clips = !c->es || has_extension(c, "GL_EXT_clip_cull_distance");
    int distances = clips ? min_int(gl_integer(GL_MAX_CLIP_DISTANCES), MAX_CLIP_DISTANCES) : 0;
    for (int i = 0; i < distances; i++)
        add_switch_if(true, GL_CLIP_DISTANCE0 + i);
    add_switch_if(newer_gl.version_3, GL_RASTERIZER_DISCARD);
    add_switch_if(foreign_gl.can_switch_srgb, GL_FRAMEBUFFER_SRGB);
    add_switch_if(!c->es, GL_COLOR_LOGIC_OP);
    add_switch_if(!c->es, GL_POLYGON_SMOOTH);
    add_switch_if(newer_gl.fixed_function, GL_ALPHA_TEST);
    add_switch_if(newer_gl.fixed_function, GL_POLYGON_STIPPLE);
}

static bool is_core_profile(const Context *c)
{
    if (c->es || c->version < 30)
        return false;
    if (gl_integer(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT)
        return true;
    if (c->version == 31)
        return !has_extension(c, "GL_ARB_compatibility");
    return c->version > 31 && gl_integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT;
}

static void load_newer_gl(const Context *c)
{
    bool core = is_core_profile(c);
    newer_gl = (NewerGl){
        .version_3 = c->version >= 30,
        .core = core,
        .fixed_function = !c->es && !core,
        .pixel_buffers = has(c, 21, 30, NULL),
        .atomic_counters = has(c, 42, 31, "GL_ARB_shader_atomic_counters"),
        .stage_count = has(c, 40, 32, NULL)   ? 5
                       : has(c, 32, 32, NULL) ? 3
                                              : 2,
    };
    bool arrays = has(c, 30, 30, "GL_ARB_vertex_array_object");
    load_if(arrays, c, &newer_gl.bind_vertex_array, "glBindVertexArray");
    load_if(arrays, c, &newer_gl.gen_vertex_arrays, "glGenVertexArrays");
    bool samplers = has(c, 33, 30, "GL_ARB_sampler_objects");
    load_if(samplers, c, &newer_gl.bind_sampler, "glBindSampler");
    load_if(samplers, c, &newer_gl.get_sampler_parameter, "glGetSamplerParameteriv");
    load_if(has(c, 10, 31, NULL), c, &newer_gl.get_level_parameter, "glGetTexLevelParameteriv");
    load_if(has(c, 30, 30, "GL_ARB_framebuffer_object"), c, &newer_gl.blit_framebuffer,
            "glBlitFramebuffer");
    load_if(!c->es, c, &newer_gl.polygon_mode, "glPolygonMode");
    load_if(newer_gl.fixed_function, c, &newer_gl.pixel_transfer, "glPixelTransferf");
    load_if(has(c, 45, NEVER, c->es ? "GL_EXT_clip_control" : "GL_ARB_clip_control"), c,
            &newer_gl.clip_control, c->es ? "glClipControlEXT" : "glClipControl");
    load_if(has(c, 41, 31, "GL_ARB_separate_shader_objects"), c, &newer_gl.get_pipeline,
            "glGetProgramPipelineiv");
    load_if(has(c, 43, 31, "GL_ARB_shader_storage_buffer_object"), c, &newer_gl.get_interface,
            "glGetProgramInterfaceiv");
    load_if(has(c, 40, NEVER, "GL_ARB_shader_subroutine"), c, &newer_gl.get_stage,
            "glGetProgramStageiv");
    load_indexed_state(c);
}

static void load_foreign_gl(const Context *c)
{
    foreign_gl = (ForeignGl){
        .describes_attachments = has(c, 30, 30, "GL_ARB_framebuffer_object"),
        .has_layered_targets = has(c, 32, 32, NULL),
        .has_query_buffers = has(c, 44, NEVER, "GL_ARB_query_buffer_object"),
        .can_switch_srgb =
            has(c, 30, NEVER, c->es ? "GL_EXT_sRGB_write_control" : "GL_EXT_framebuffer_sRGB"),
        .can_switch_debug_output = has(c, 43, 32, "GL_KHR_debug"),
    };
    load_if(has(c, 10, 30, NULL), c, &foreign_gl.read_buffer, "glReadBuffer");
    bool conditions = has(c, 30, NEVER, NULL);
    load_if(conditions, c, &foreign_gl.get_query, "glGetQueryObjectuiv");
    load_if(conditions, c, &foreign_gl.begin_conditional_render, "glBeginConditionalRender");
    load_if(conditions, c, &foreign_gl.end_conditional_render, "glEndConditionalRender");
    bool callback = !foreign_gl.can_switch_debug_output && has_extension(c, "GL_ARB_debug_output");
    load_if(callback, c, &foreign_gl.get_pointer, "glGetPointerv");
    load_if(callback, c, &foreign_gl.set_debug_callback, "glDebugMessageCallbackARB");

    bool lists = newer_gl.fixed_function;
    load_if(lists, c, &foreign_gl.is_list, "glIsList");
    load_if(lists, c, &foreign_gl.new_list, "glNewList");
    load_if(lists, c, &foreign_gl.end_list, "glEndList");
    load_if(lists, c, &foreign_gl.call_list, "glCallList");
    load_if(lists, c, &foreign_gl.delete_lists, "glDeleteLists");
    load_if(lists, c, &foreign_gl.push_attrib, "glPushAttrib");
    load_if(lists, c, &foreign_gl.pop_attrib, "glPopAttrib");
    load_if(lists, c, &foreign_gl.push_matrix, "glPushMatrix");
    load_if(lists, c, &foreign_gl.pop_matrix, "glPopMatrix");
}

static void make_roomy_framebuffer(void)
{
    SavedGl saved;
    Target target = {0};
    gl_save(&saved);
    glActiveTexture(GL_TEXTURE0);
    if (newer_gl.pixel_buffers)
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl_features.half_float_colors = target_resize_to_halves(&target, 1, 1, TARGET_STENCIL);
    gl_restore(&saved);
    newer_gl.roomy_framebuffer = target.framebuffer;
}

bool foreign_gl_load(GLADloadfunc load, Message *error)
{
    int version = gladLoadGLES2(load);
    if (version < GLAD_MAKE_VERSION(2, 0))
        return fail(error, "the inspector needs OpenGL 2.1 or ES 2.0, and this context is older");
    const char *version_text = (const char *)glGetString(GL_VERSION);
    const Context *c =
        &(Context){.load = load,
                   .es = strncmp(version_text, "OpenGL ES", strlen("OpenGL ES")) == 0,
                   .version = 10 * GLAD_VERSION_MAJOR(version) + GLAD_VERSION_MINOR(version)};
    gl_features = (GlFeatures){
        .api = c->es ? GL_API_ES : GL_API_DESKTOP,
        .depth_stencil = has(c, 10, 30, "GL_OES_packed_depth_stencil"),
        .depth_textures = has(c, 10, 30, "GL_OES_depth_texture"),
        .half_float_colors =
            has(c, 30, 30, c->es ? "GL_EXT_color_buffer_half_float" : "GL_ARB_texture_float"),
        .max_target_size = min_int(gl_integer(GL_MAX_RENDERBUFFER_SIZE), MAX_CAPTURE_SIDE),
    };
    glad_glClearDepthf = NULL; /* desktop GL may lack it, and the reader never needs it */

    load_newer_gl(c);
    load_foreign_gl(c);
    list_switches(c);
    make_roomy_framebuffer();
    return true;
}

Silence silence_begin(void)
{
    hooks_take_error();
    Silence silence = {.debug_output =
                           foreign_gl.can_switch_debug_output && glIsEnabled(GL_DEBUG_OUTPUT)};
    if (silence.debug_output)
        glDisable(GL_DEBUG_OUTPUT);
    if (foreign_gl.set_debug_callback) {
        foreign_gl.get_pointer(GL_DEBUG_CALLBACK_FUNCTION, &silence.callback);
        foreign_gl.get_pointer(GL_DEBUG_CALLBACK_USER_PARAM, &silence.callback_context);
        foreign_gl.set_debug_callback(NULL, NULL);
    }
    return silence;
}

void silence_end(Silence silence)
{
    hooks_drop_errors();
    if (silence.debug_output)
        glEnable(GL_DEBUG_OUTPUT);
    if (foreign_gl.set_debug_callback)
        foreign_gl.set_debug_callback(silence.callback, silence.callback_context);
}
