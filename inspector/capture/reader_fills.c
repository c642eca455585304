/* The reader's own draws, which turn depths, stencil values and texels into colours. */
#include "inspector/capture/reader.h"

// clang-format off
static const char *const vertex_body =
    "attribute vec2 corner; varying vec2 uv;"
    "void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }";

/* A depth becomes the four bytes of a fragment's word, the lowest first. */
static const char *const fragment_bodies[FILL_COUNT] = {
    [FILL_COLOR] =
        "uniform vec4 color;"
        "void main() { result = color; }",
    [FILL_TEXELS] =
        "void main() { result = texture2D(picture, uv); }",
    /* This multiplies by 2^24 - 1 in steps, as the product is more than a float holds. */
    [FILL_DEPTH] =
        "void main() {"
        "    float depth = texture2D(picture, uv).r;"
        "    float scaled = depth * 16777216.0, whole = floor(scaled);"
        "    whole += floor(scaled - whole - depth + 0.5);"
        "    vec3 shifted = floor(whole * vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));"
        "    result = vec4((shifted - vec3(shifted.yz, 0.0) * 256.0) / 255.0, 0.0);"
        "}",
    [FILL_FLOAT_DEPTH] =
        "void main() {"
        "    highp uint bits = floatBitsToUint(abs(texture(picture, uv).r));"
        "    result = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;"
        "}",
};
// clang-format on

static void attach_shader(GLuint program, GLenum stage, Fill fill)
{
    /* Desktop GL reads float depth directly, so only ES 3 needs that fill. */
    bool es_3 = fill == FILL_FLOAT_DEPTH;
    bool has_in_and_out = es_3 || newer_gl.core;
    const char *version = es_3            ? "#version 300 es\nprecision highp float;\n"
                          : newer_gl.core ? "#version 140\n"
                          : gl_features.api == GL_API_DESKTOP ? "#version 120\n#define highp\n"
                                                              : "precision highp float;\n";
    const char *vertex[] = {
        version, has_in_and_out ? "#define attribute in\n#define varying out\n" : "", vertex_body};
    const char *fragment[] = {version,
                              has_in_and_out
                                  ? "#define texture2D texture\nout vec4 result; in vec2 uv;"
                                  : "#define result gl_FragColor\nvarying vec2 uv;",
                              "uniform highp sampler2D picture;", fragment_bodies[fill]};
    GLuint shader = glCreateShader(stage);
    if (stage == GL_VERTEX_SHADER)
        glShaderSource(shader, COUNT(vertex), vertex, NULL);
    else
        glShaderSource(shader, COUNT(fragment), fragment, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* It is built at its first use, since most frames need only one or two. */
static GLuint program_of(Reader *reader, Fill fill)
{
    if (!reader->fills[fill]) {
        GLuint program = glCreateProgram();
        attach_shader(program, GL_VERTEX_SHADER, fill);
        attach_shader(program, GL_FRAGMENT_SHADER, fill);
        glBindAttribLocation(program, 0, "corner");
        glLinkProgram(program);
        reader->fills[fill] = program;
    }
    return reader->fills[fill];
}

bool fills_create(Reader *reader, Message *error)
{
    static const float corners[] = {0, 0, 2, 0, 0, 2};
    GLint linked = 0;
    glGetProgramiv(program_of(reader, FILL_DEPTH), GL_LINK_STATUS, &linked);
    if (!linked)
        return fail(error,
                    "the inspector needs highp floats in fragment shaders, which this GL lacks");
    if (newer_gl.gen_vertex_arrays)
        newer_gl.gen_vertex_arrays(1, &reader->vertex_array);
    glGenBuffers(1, &reader->corners);
    glBindBuffer(GL_ARRAY_BUFFER, reader->corners);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    return true;
}

static void draw_triangle_over(const Reader *reader, Rect viewport)
{
    gl_plain_rasterizer(&reader->saved);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    if (newer_gl.bind_vertex_array)
        newer_gl.bind_vertex_array(reader->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, reader->corners);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, 0);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gl_restore_inputs(&reader->saved);
}

void fill_from_texture(Reader *reader, Fill fill, GLuint texture, Rect stretch)
{
    glUseProgram(program_of(reader, fill));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    if (newer_gl.bind_sampler)
        newer_gl.bind_sampler(0, 0);
    draw_triangle_over(reader, stretch);
}

void fill_with_color(Reader *reader, Pixel color)
{
    GLuint program = program_of(reader, FILL_COLOR);
    const Target *size = &reader->targets.bytes;
    glUseProgram(program);
    glUniform4fv(glGetUniformLocation(program, "color"), 1, color_from_pixel(color).raw);
    draw_triangle_over(reader, (Rect){.width = size->width, .height = size->height});
}

Picture sample_texture(Reader *reader, GLuint texture, int width, int height)
{
    Rect box = {.width = width, .height = height};
    Picture picture = {.width = width,
                       .height = height,
                       .colors = colors_allocate((size_t)width * (size_t)height, false)};
    reader_aim(reader, reader->targets.bytes.framebuffer, box, 0, 0);
    fill_from_texture(reader, FILL_TEXELS, texture, box);
    gl_read_colors(&reader->saved, box, picture.colors);
    return picture;
}

enum { SAMPLING_PARAMETER_COUNT = 4 };

static void swap_parameters(GLuint texture, GLint values[SAMPLING_PARAMETER_COUNT])
{
    static const GLenum names[SAMPLING_PARAMETER_COUNT] = {
        GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER, GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T};
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    for (int i = 0; i < SAMPLING_PARAMETER_COUNT; i++) {
        GLint wanted = values[i];
        glGetTexParameteriv(GL_TEXTURE_2D, names[i], &values[i]);
        glTexParameteri(GL_TEXTURE_2D, names[i], wanted);
    }
}

Picture sample_texture_plainly(Reader *reader, GLuint texture, int width, int height)
{
    GLint parameters[] = {GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE};
    swap_parameters(texture, parameters);
    Picture picture = sample_texture(reader, texture, width, height);
    swap_parameters(texture, parameters);
    gl_restore_inputs(&reader->saved);
    return picture;
}
