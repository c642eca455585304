/* What ES 3 and desktop GL add to ES 2.0. Our own contexts use none of it, so there all of this is
 * zero. The recorder fills it in for someone else's, and leaves NULL what that context lacks. */
#pragma once

#include <glad/gles2.h>
#include <stdbool.h>

enum { MAX_SWITCHES = 16, MAX_DRAW_BUFFERS = 8, MAX_VIEWPORTS = 16 };

typedef struct {
    bool version_3;      /* of ES or of desktop GL */
    bool core;           /* it takes no shaders of GLSL 1.20 */
    bool fixed_function; /* it has glBegin, the alpha test and the like */
    bool pixel_buffers, atomic_counters;
    int stage_count; /* of shaders: 2, or 3 with geometry shaders, or 5 with tessellation too */

    /* The capabilities that would disturb our own draws and reads, such as clip distances. */
    GLenum switches[MAX_SWITCHES];
    int switch_count;

    /* GL clamps what it tells of the stencil reference, and of some colours, to what the bound
     * framebuffer can hold. This one has a stencil buffer, and floats where there are any. */
    GLuint roomy_framebuffer;

    void(GLAD_API_PTR *bind_vertex_array)(GLuint array);
    void(GLAD_API_PTR *gen_vertex_arrays)(GLsizei count, GLuint *arrays);
    void(GLAD_API_PTR *bind_sampler)(GLuint unit, GLuint sampler);
    void(GLAD_API_PTR *get_sampler_parameter)(GLuint sampler, GLenum name, GLint *value);
    void(GLAD_API_PTR *get_level_parameter)(GLenum target, GLint level, GLenum name, GLint *value);
    void(GLAD_API_PTR *polygon_mode)(GLenum face, GLenum mode);
    void(GLAD_API_PTR *clip_control)(GLenum origin, GLenum depth_mode);
    void(GLAD_API_PTR *pixel_transfer)(GLenum name, GLfloat value);
    void(GLAD_API_PTR *blit_framebuffer)(GLint, GLint, GLint, GLint, GLint, GLint, GLint, GLint,
                                         GLbitfield buffers, GLenum filter);

    void(GLAD_API_PTR *get_pipeline)(GLuint pipeline, GLenum name, GLint *value);
    void(GLAD_API_PTR *get_interface)(GLuint program, GLenum kind, GLenum name, GLint *value);
    void(GLAD_API_PTR *get_stage)(GLuint program, GLenum stage, GLenum name, GLint *value);

    /* State that each draw buffer, or each viewport, has of its own. */
    int draw_buffers, viewports;
    void(GLAD_API_PTR *get_indexed)(GLenum name, GLuint index, GLint *values);
    void(GLAD_API_PTR *get_floats_indexed)(GLenum name, GLuint index, GLfloat *values);
    GLboolean(GLAD_API_PTR *is_enabled_indexed)(GLenum capability, GLuint index);
    void(GLAD_API_PTR *enable_indexed)(GLenum capability, GLuint index);
    void(GLAD_API_PTR *disable_indexed)(GLenum capability, GLuint index);
    void(GLAD_API_PTR *color_mask_indexed)(GLuint, GLboolean, GLboolean, GLboolean, GLboolean);
    void(GLAD_API_PTR *blend_func_indexed)(GLuint index, GLenum, GLenum, GLenum, GLenum);
    void(GLAD_API_PTR *blend_equation_indexed)(GLuint index, GLenum rgb, GLenum alpha);
    void(GLAD_API_PTR *viewport_indexed)(GLuint index, const GLfloat *box);
    void(GLAD_API_PTR *scissor_indexed)(GLuint index, const GLint *box);
} NewerGl;

extern NewerGl newer_gl;
