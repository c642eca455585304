/* Beginning and ending a read. reader_counts.c and reader_layers.c do the reading. */
#include "inspector/capture/reader.h"

#include "extra/read_back.h"
#include "inspector/capture/gl_constants.h"
#include "inspector/capture/program_facts.h"

enum { READER_DEPTH_BITS = 24 };

static bool create_objects(Reader *reader, Message *error)
{
    if (!gl_features.depth_stencil)
        return fail(error, "the inspector needs OES_packed_depth_stencil, which this GL lacks");
    glActiveTexture(GL_TEXTURE0);
    bool created = pixels_can_be_read(error) && fills_create(reader, error);
    gl_restore(&reader->saved);
    return created;
}

/* GL frees a deleted program as soon as another is used, and refuses one whose last link failed. */
static bool could_be_used_again(GLuint program)
{
    GLint deleted = GL_FALSE, linked = GL_TRUE;
    if (program) {
        glGetProgramiv(program, GL_DELETE_STATUS, &deleted);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
    }
    return linked && !deleted && !draw_facts(program).has_subroutines;
}

static bool has_polygon_offset(const SavedGl *saved)
{
    return saved->polygon_offset || (newer_gl.polygon_mode && saved->polygon_modes[0] == GL_LINE &&
                                     glIsEnabled(GL_POLYGON_OFFSET_LINE));
}

/* A unit of polygon offset is one step of the depth buffer, and ours has smaller steps. */
static void scale_polygon_offset(Reader *reader)
{
    int bits = reader->pass->depth_bits;
    reader->offset_units = 0;
    if (bits == 0 || bits >= READER_DEPTH_BITS || !has_polygon_offset(&reader->saved))
        return;
    glGetFloatv(GL_POLYGON_OFFSET_FACTOR, &reader->offset_factor);
    glGetFloatv(GL_POLYGON_OFFSET_UNITS, &reader->offset_units);
    glPolygonOffset(reader->offset_factor, ldexpf(reader->offset_units, READER_DEPTH_BITS - bits));
}

bool reader_begin(Reader *reader, const Pass *pass, Message *error)
{
    reader->pass = pass;
    gl_save(&reader->saved);
    scale_polygon_offset(reader);
    /* Only other people's contexts have a roomy framebuffer, and our own programs need no check. */
    reader->can_switch_programs =
        !newer_gl.roomy_framebuffer || could_be_used_again((GLuint)reader->saved.program);
    if (!reader->corners && !create_objects(reader, error))
        return false;
    gl_plain_packing();
    return reader_targets_fit(&reader->targets, pass->width, pass->height, &reader->saved) ||
           fail(error, "GL cannot make the %dx%d targets that the inspector needs", pass->width,
                pass->height);
}

void reader_end(Reader *reader)
{
    if (reader->offset_units != 0)
        glPolygonOffset(reader->offset_factor, reader->offset_units);
    gl_restore(&reader->saved);
    reader->pass = NULL;
}

/* Only desktop GL has smooth lines, and only its fixed-function profile has smooth points. */
static bool is_smoothed(const SavedGl *saved, GLenum mode)
{
    if (!newer_gl.polygon_mode)
        return false;
    if (mode == GL_POINTS)
        return newer_gl.fixed_function && glIsEnabled(GL_POINT_SMOOTH);
    return (!has_faces(mode) || saved->polygon_modes[0] == GL_LINE) && glIsEnabled(GL_LINE_SMOOTH);
}

Event draw_event(const SavedGl *saved, int draw, GLenum mode)
{
    Event event = {.kind = EVENT_DRAW,
                   .draw = draw,
                   .primitive = -1,
                   .mode = mode,
                   .state = saved->state,
                   .stencil = stencil_in_bytes(saved->stencil),
                   .viewport = saved->viewport};
    if (glIsEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE))
        event.traits |= USES_COVERAGE;
    if (has_faces(mode) && has_polygon_offset(saved))
        event.traits |= USES_POLYGON_OFFSET;
    if (draw_facts((GLuint)saved->program).may_discard ||
        (newer_gl.fixed_function && glIsEnabled(GL_ALPHA_TEST)))
        event.traits |= MAY_DISCARD;
    if (is_smoothed(saved, mode))
        event.traits |= IS_SMOOTHED;
    return event;
}

void reader_aim(const Reader *reader, GLuint framebuffer, Rect box, GLbitfield cleared, int stencil)
{
    GlState state = reader->saved.state;
    state.blend = gl_state_default.blend;
    state.depth = (Depth){.test = true, .write = true, .func = GL_ALWAYS};
    state.scissor = true;
    state.scissor_box = box;
    state.clear_color = GLMS_VEC4_ONE;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl_state_apply(&state);
    glDisable(GL_DITHER);
    glDisable(GL_STENCIL_TEST);
    glStencilMask(UINT8_MAX);
    glClearStencil(stencil);
    if (cleared & GL_STENCIL_BUFFER_BIT) /* clearing half of a packed buffer is slow */
        cleared |= GL_DEPTH_BUFFER_BIT;
    if (cleared)
        glClear(cleared);
}

bool reader_draw_has_color(const Reader *reader)
{
    const bool *writes = reader->saved.state.blend.writes;
    return reader->pass->color_kind != COLOR_NONE &&
           (writes[0] || writes[1] || writes[2] || writes[3]);
}
