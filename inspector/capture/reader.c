#include "inspector/capture/reader.h"

#include "inspector/capture/programs.h"
#include "load/allocate.h"

#include <stdlib.h>
#include <string.h>

/* The shaders are the program's own, so fragments are counted by blending: each multiplies the
 * pixel by 254/255, which takes 1 off it. That is safely so for this many. */
enum { COUNTED_AT_ONCE = 64, SAMPLES_A_SIDE = 16 };

static GLuint build_program(void)
{
    const char *version = newer_gl.core
                              ? "#version 150\n#define attribute in\n#define texture2D texture\n"
                          : gl_features.api == GL_API_DESKTOP ? "#version 120\n#define highp\n"
                                                              : "precision highp float;\n";
    const char *vertex[] = {
        version, newer_gl.core ? "out" : "varying",
        " vec2 uv; attribute vec2 corner;"
        "void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }"};
    /* 24 bits of depth as three bytes. In steps, as their product is more than a float holds. */
    const char *fragment[] = {
        version, newer_gl.core ? "out vec4 result; in" : "#define result gl_FragColor\nvarying",
        " vec2 uv; uniform highp sampler2D picture; uniform bool is_depth;"
        "void main() {"
        "    vec4 texel = texture2D(picture, uv);"
        "    float scaled = texel.r * 16777216.0, whole = floor(scaled);"
        "    whole += floor(scaled - whole - texel.r + 0.5);"
        "    vec3 shifted = floor(whole * vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));"
        "    result = is_depth ? vec4((shifted - vec3(shifted.yz, 0.0) * 256.0) / 255.0, 1.0) : "
        "texel;"
        "}"};
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, COUNT(vertex), i ? fragment : vertex, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glBindAttribLocation(program, 0, "corner");
    glLinkProgram(program);
    return program;
}

static bool create_objects(Reader *reader, Message *error)
{
    static const float corners[] = {0, 0, 2, 0, 0, 2};
    if (!gl_features.depth_stencil)
        return fail(error, "the inspector needs OES_packed_depth_stencil, which this GL lacks");
    if (!pixels_can_be_read(error))
        return false;
    GLint linked = 0;
    GLuint program = build_program();
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        glDeleteProgram(program);
        return fail(error,
                    "the inspector needs highp floats in fragment shaders, which this GL lacks");
    }
    reader->program = program;
    if (newer_gl.gen_vertex_arrays)
        newer_gl.gen_vertex_arrays(1, &reader->vertex_array);
    glGenBuffers(1, &reader->corners);
    glBindBuffer(GL_ARRAY_BUFFER, reader->corners);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    return true;
}

bool reader_begin(Reader *reader, int width, int height, Message *error)
{
    gl_save(&reader->saved);
    gl_plain_pixel_transfers();
    GLint deleted = GL_FALSE;
    if (reader->saved.program)
        glGetProgramiv((GLuint)reader->saved.program, GL_DELETE_STATUS, &deleted);
    if (deleted)
        return fail(error, "a program was deleted while it is in use, and inspecting would destroy "
                           "it; call glDeleteProgram later");
    width = max_int(width, SAMPLES_A_SIDE);
    height = max_int(height, SAMPLES_A_SIDE);
    if (reader->packed.width == width && reader->packed.height == height)
        return true;

    glActiveTexture(GL_TEXTURE0);
    gl_state_apply(&gl_state_default);
    bool ready =
        (reader->program || create_objects(reader, error)) &&
        ((target_resize(&reader->layer, width, height,
                        (gl_features.depth_textures ? TARGET_DEPTH_TEXTURE : 0) | TARGET_STENCIL) &&
          target_resize(&reader->packed, width, height, TARGET_STENCIL)) ||
         fail(error, "GL cannot make the %dx%d targets that the inspector needs", width, height));
    gl_restore(&reader->saved);
    gl_plain_pixel_transfers();
    return ready;
}

void reader_end(Reader *reader)
{
    gl_restore(&reader->saved);
}

Event reader_event(const Reader *reader, int draw, GLenum mode)
{
    const SavedGl *saved = &reader->saved;
    bool stencilled = saved->stencil_test &&
                      (saved->stencil[0][0] != GL_ALWAYS || saved->stencil[1][0] != GL_ALWAYS);
    return (Event){.draw = draw,
                   .primitive = -1,
                   .mode = mode,
                   .state = saved->state,
                   .traits = (stencilled ? USES_STENCIL : 0) |
                             (glIsEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE) ? USES_COVERAGE : 0)};
}

/* Clears the box, and leaves a state in which every fragment that is not culled is drawn. */
static void begin_pass(const Reader *reader, const Target *target, Rect box, GLbitfield cleared)
{
    GlState state = reader->saved.state;
    state.blend = gl_state_default.blend;
    state.depth = (Depth){true, true, GL_ALWAYS};
    state.scissor = true;
    state.scissor_box = box;
    state.clear_color = GLMS_VEC4_ONE;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl_state_apply(&state);
    glDisable(GL_DITHER);
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_INCR, GL_INCR, GL_INCR);
    glStencilMask(0xFF);
    glClearStencil(0);
    if (cleared) /* depth goes with the stencil: clearing half of a packed buffer is slow */
        glClear(cleared);
}

static void begin_counting(const Reader *reader, Rect box, int from)
{
    begin_pass(reader, &reader->packed, box,
               GL_COLOR_BUFFER_BIT | (from ? GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT : 0));
    glDisable(GL_DEPTH_TEST);
    gl_set_enabled(GL_STENCIL_TEST, from > 0);
    glStencilFunc(GL_LEQUAL, from, 0xFF);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_CONSTANT_ALPHA);
    glBlendColor(0, 0, 0, 254 / 255.0f);
}

static Rect drawable(const Reader *reader, Rect area)
{
    const GlState *state = &reader->saved.state;
    return state->scissor ? rect_intersection(area, state->scissor_box) : area;
}

/* The smallest box round the pixels that are not white, in the same coordinates as `area`. */
static Rect touched_part(const Image *counted, Rect area)
{
    Rect box = {0};
    for (int y = 0; y < area.height; y++) {
        const Pixel *row = counted->pixels + (size_t)y * (size_t)area.width;
        int first = 0, end = area.width;
        if (row[0].r == UINT8_MAX && memcmp(row, row + 1, (size_t)(end - 1) * sizeof *row) == 0)
            continue;
        while (first < end && row[first].r == UINT8_MAX)
            first++;
        while (end > first && row[end - 1].r == UINT8_MAX)
            end--;
        box = rect_union(box, (Rect){area.x + first, area.y + y, end - first, 1});
    }
    return box;
}

bool reader_count(Reader *reader, Piece piece, Rect area, Event *event, Message *error)
{
    GLuint program = (GLuint)reader->saved.program;
    if (!gl_features.depth_textures && program) {
        reader->depth_program = program_writing_depth(program);
        glUseProgram(program);
        if (!reader->depth_program)
            return fail(
                error,
                "the inspector needs depth textures for this shader, and this GL lacks them");
    }
    area = drawable(reader, area);
    reader->most = 0;
    for (int from = 0; from == reader->most && area.width > 0 && area.height > 0;
         from += COUNTED_AT_ONCE) {
        begin_counting(reader, area, from);
        piece.issue(piece.context);
        read_pixels(area, &reader->colors);
        if (from == 0) {
            event->box = touched_part(&reader->colors, area);
            if (event->box.width == 0)
                return true;
            event->counts = allocate((size_t)event->box.width, (size_t)event->box.height);
        }
        Rect box = event->box;
        uint8_t *count = event->counts;
        for (int y = box.y; y < box.y + box.height; y++) {
            const Pixel *read = reader->colors.pixels + (y - area.y) * area.width + box.x - area.x;
            for (int x = 0; x < box.width; x++, count++) {
                int total = *count + min_int(UINT8_MAX - read[x].r, COUNTED_AT_ONCE);
                reader->most = max_int(reader->most, total);
                *count = (uint8_t)total;
            }
        }
        area = box;
    }
    return reader->most <= MAX_LAYERS ||
           fail(error, "draw %d puts more than %d layers on a pixel, the limit", event->draw,
                MAX_LAYERS);
}

void reader_touches(Reader *reader, const Piece *pieces, int count, Rect pixel, bool *touches)
{
    /* Each has a colour channel of its own, so one read answers for all. */
    begin_counting(reader, pixel, 0);
    for (int i = 0; i < count && drawable(reader, pixel).width * drawable(reader, pixel).height > 0;
         i++) {
        glColorMask(i == 0, i == 1, i == 2, i == 3);
        pieces[i].issue(pieces[i].context);
    }
    Pixel read = read_pixel(pixel.x, pixel.y);
    const uint8_t channels[] = {read.r, read.g, read.b, read.a};
    for (int i = 0; i < count; i++)
        touches[i] = channels[i] < UINT8_MAX;
}

/* Into the box of reader->packed. It leaves the program's own state bound again. */
static void copy_texture(Reader *reader, GLuint texture, bool is_depth, Rect viewport, Rect box)
{
    enum { FILL = 0x1B02 };
    begin_pass(reader, &reader->packed, box, 0);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glViewport(0, 0, viewport.width, viewport.height);
    glUseProgram(reader->program);
    glUniform1i(glGetUniformLocation(reader->program, "is_depth"), is_depth);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    if (newer_gl.bind_sampler)
        newer_gl.bind_sampler(0, 0);
    if (newer_gl.polygon_mode)
        newer_gl.polygon_mode(GL_FRONT_AND_BACK, FILL);
    if (newer_gl.bind_vertex_array)
        newer_gl.bind_vertex_array(reader->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, reader->corners);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, 0);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gl_restore(&reader->saved);
    gl_plain_pixel_transfers();
    glBindFramebuffer(GL_FRAMEBUFFER, reader->packed.framebuffer);
}

void reader_sample(Reader *reader, GLuint texture)
{
    const Rect box = {0, 0, SAMPLES_A_SIDE, SAMPLES_A_SIDE};
    copy_texture(reader, texture, false, box, box);
    read_pixels(box, &reader->colors);
}

bool reader_white_would_show(Reader *reader, Piece piece, int unit, const Event *event)
{
    GLuint white;
    gl_restore(&reader->saved);
    gl_plain_pixel_transfers();
    begin_pass(reader, &reader->packed, rect_union(event->box, (Rect){0, 0, 1, 1}),
               GL_COLOR_BUFFER_BIT);
    glStencilFunc(GL_ALWAYS, 0, 0xFF);
    glActiveTexture(GL_TEXTURE0 + unit);
    GLint own = gl_integer(GL_TEXTURE_BINDING_2D);
    glGenTextures(1, &white);
    glBindTexture(GL_TEXTURE_2D, white);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 1, 1, 0);
    piece.issue(piece.context);
    glBindTexture(GL_TEXTURE_2D, own);
    glDeleteTextures(1, &white);
    read_pixels(event->box, &reader->colors);
    for (int i = 0; i < event->box.width * event->box.height; i++)
        if (event->counts[i] && (reader->colors.pixels[i].r || reader->colors.pixels[i].g ||
                                 reader->colors.pixels[i].b))
            return true;
    return false;
}

static void draw_depths(const Reader *reader, Piece piece, Rect box, int layer)
{
    begin_pass(reader, &reader->packed, box, GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glStencilFunc(GL_EQUAL, layer, 0xFF);
    glUseProgram(reader->depth_program);
    piece.issue(piece.context);
    glUseProgram((GLuint)reader->saved.program);
}

/* Zeroes the alpha beside the packed depth wherever the layer's fragment is of a back face. */
static void mark_back_faces(const Reader *reader, Piece piece, Rect box, int layer)
{
    begin_pass(reader, &reader->packed, box, GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glStencilFuncSeparate(GL_FRONT, GL_NEVER, layer, 0xFF);
    glStencilFuncSeparate(GL_BACK, GL_EQUAL, layer, 0xFF);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_ZERO);
    piece.issue(piece.context);
}

/* Stores the layer's fragments, and returns the box that the next layer has. */
static Rect keep_layer(const Reader *reader, Event *event, Rect box, int layer, bool all_back)
{
    Rect next = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *count =
            event->counts + (size_t)(y - event->box.y) * (size_t)event->box.width;
        Fragment *fragments = event->fragments + event->row_starts[y - event->box.y];
        int first = -1, last = -1;
        for (int x = event->box.x; x < box.x + box.width; x++, fragments += *count++) {
            if (*count <= layer)
                continue;
            int at = (y - box.y) * box.width + x - box.x;
            Pixel depth = reader->depths.pixels[at];
            fragments[layer] =
                (Fragment){reader->colors.pixels[at], depth.r | depth.g << 8 | depth.b << 16,
                           all_back || depth.a == 0};
            if (*count > layer + 1) {
                first = first < 0 ? x : first;
                last = x;
            }
        }
        if (first >= 0)
            next = rect_union(next, (Rect){first, y, last + 1 - first, 1});
    }
    return next;
}

void reader_fill(Reader *reader, Piece piece, bool with_facing, Event *event)
{
    if (!event->counts)
        return;
    const GlState *state = &reader->saved.state;
    bool faces = has_faces(event->mode), all_back = faces && culls(state, false);
    event->fragments = reallocate(NULL, event_index_rows(event), sizeof(Fragment));
    Rect box = event->box, whole = {0, 0, reader->layer.width, reader->layer.height};
    for (int layer = 0; box.width > 0; layer++) {
        begin_pass(reader, &reader->layer, box, GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glStencilFunc(GL_EQUAL, layer, 0xFF);
        piece.issue(piece.context);
        read_pixels(box, &reader->colors);

        if (gl_features.depth_textures)
            copy_texture(reader, reader->layer.depth_texture, true, whole, box);
        else
            draw_depths(reader, piece, box, layer);
        if (with_facing && faces && !state->cull)
            mark_back_faces(reader, piece, box, layer);
        read_pixels(box, &reader->depths);
        box = keep_layer(reader, event, box, layer, all_back);
    }
}
