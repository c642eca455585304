/* A core profile, with one feature of newer GL in use. Usage: modern FEATURE.
 * Most of its frames draw a solid, and then two panes of glass in the wrong order. */
#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>

#include "result.h"

#include <stdbool.h>
#include <string.h>

#define PLAIN_SHADER "out vec4 result; void main() { result = color; }"

static const char *feature = "";

static bool uses(const char *name)
{
    return strcmp(feature, name) == 0;
}

static const char *const vertex_shader =
    "#version 330\n#extension GL_ARB_separate_shader_objects : enable\n"
    "out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; };"
    "uniform vec3 place; void main() {"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;"
    "    gl_Position = vec4(corner + place.xy, place.z, 1);"
    "    gl_ClipDistance[0] = corner.y + 0.4;"
    "}";

static void add_shader(GLuint program, GLenum stage, const char *start, const char *rest)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){start, rest}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/* With a pipeline, the two stages are programs of their own. */
static GLuint vertex_program, fragment_program;

static void use_shader(int version, const char *fragment_shader)
{
    char start[64];
    snprintf(start, sizeof start, "#version %d\nuniform vec4 color;\n", version);
    vertex_program = fragment_program = glCreateProgram();
    add_shader(vertex_program, GL_VERTEX_SHADER, "", vertex_shader);
    add_shader(fragment_program, GL_FRAGMENT_SHADER, start, fragment_shader);
    glLinkProgram(vertex_program);
    glUseProgram(vertex_program);
}

static void use_pipeline(void)
{
    const char *fragment_shader = "#version 330\nuniform vec4 color;" PLAIN_SHADER;
    GLuint pipeline;
    vertex_program = glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &vertex_shader);
    fragment_program = glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &fragment_shader);
    glUseProgram(0);
    glGenProgramPipelines(1, &pipeline);
    glBindProgramPipeline(pipeline);
    glUseProgramStages(pipeline, GL_VERTEX_SHADER_BIT, vertex_program);
    glUseProgramStages(pipeline, GL_FRAGMENT_SHADER_BIT, fragment_program);
}

static void square(float x, float depth, float red, float blue, float alpha, int instances)
{
    glProgramUniform3f(vertex_program, glGetUniformLocation(vertex_program, "place"), x, 0.2f * x,
                       depth);
    glProgramUniform4f(fragment_program, glGetUniformLocation(fragment_program, "color"), red, 0.2f,
                       blue, alpha);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances);
}

static void draw_at_depths(float solid, float far_pane, float near_pane)
{
    glEnable(GL_DEPTH_TEST);
    square(-0.4f, solid, 0, 0, 1, 1);
    glEnablei(GL_BLEND, 0);
    glDepthMask(GL_FALSE);
    square(0.2f, near_pane, 1, 0, 0.5f, 1);
    square(0, far_pane, 0, 1, 0.5f, 1);
    glDepthMask(GL_TRUE);
}

static void clear(void)
{
    glClearColor(0.2f, 0.2f, 0.2f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void draw_scene(void)
{
    clear();
    draw_at_depths(0.9f, 0.5f, 0);
}

static void attach(GLenum point, GLenum format, int samples)
{
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, SIDE, SIDE);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
}

static GLuint bind_new_target(GLenum color_format, GLenum depth_format, int samples)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(GL_COLOR_ATTACHMENT0, color_format, samples);
    attach(GL_DEPTH_ATTACHMENT, depth_format, samples);
    return framebuffer;
}

static void bind_zeroed_buffer(GLenum target)
{
    static const GLuint zeros[SIDE * SIDE];
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, sizeof zeros, zeros, GL_DYNAMIC_DRAW);
    if (target == GL_ATOMIC_COUNTER_BUFFER || target == GL_SHADER_STORAGE_BUFFER)
        glBindBufferBase(target, 0, buffer);
}

static void print_first_word(GLenum target)
{
    GLuint word = 0;
    glGetBufferSubData(target, 0, sizeof word, &word);
    printf("counted %u\n", word);
}

static void with_atomic_counter(void)
{
    use_shader(420, "layout(binding = 0) uniform atomic_uint count; out vec4 result;"
                    "void main() { atomicCounterIncrement(count); result = color; }");
    bind_zeroed_buffer(GL_ATOMIC_COUNTER_BUFFER);
    draw_scene();
    print_first_word(GL_ATOMIC_COUNTER_BUFFER);
}

static void with_storage_buffer(void)
{
    use_shader(430, uses("read-only-storage")
                        ? "readonly buffer Data { uint count; }; out vec4 result;"
                          "void main() { result = color + float(count); }"
                        : "buffer Data { uint count; }; out vec4 result;"
                          "void main() { atomicAdd(count, 1u); result = color; }");
    bind_zeroed_buffer(GL_SHADER_STORAGE_BUFFER);
    draw_scene();
    print_first_word(GL_SHADER_STORAGE_BUFFER);
}

static void with_image(void)
{
    GLuint texture, count = 0;
    use_shader(420, "layout(binding = 0, r32ui) uniform uimage2D counts; out vec4 result;"
                    "void main() { imageAtomicAdd(counts, ivec2(0), 1u); result = color; }");
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_R32UI, 1, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RED_INTEGER, GL_UNSIGNED_INT, &count);
    glBindImageTexture(0, texture, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    draw_scene();
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED_INTEGER, GL_UNSIGNED_INT, &count);
    printf("counted %u\n", count);
}

static void with_two_draw_buffers(void)
{
    use_shader(330, "layout(location = 0) out vec4 first; layout(location = 1) out vec4 second;"
                    "void main() { first = second = color; }");
    bind_new_target(GL_RGBA8, GL_DEPTH_COMPONENT24, 0);
    attach(GL_COLOR_ATTACHMENT1, GL_RGBA8, 0);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    clear();
    glEnablei(GL_BLEND, 1);
    glColorMaski(1, GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
    glBlendFunci(1, GL_ONE, GL_SRC_ALPHA);
    glBlendEquationi(1, GL_FUNC_SUBTRACT);
    draw_at_depths(0.9f, 0.5f, 0);
}

/* 24 bits could not tell these depths apart. */
static void with_reversed_depth(void)
{
    bind_new_target(GL_RGBA16F, GL_DEPTH_COMPONENT32F, 0);
    glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    glClearDepth(0);
    glDepthFunc(GL_GREATER);
    clear();
    draw_at_depths(1e-9f, 2e-9f, 3e-9f);
}

/* The glass is cut where the depth of a shader with no colour says so. */
static void with_depth_prepass(void)
{
    clear();
    glEnable(GL_DEPTH_TEST);
    use_shader(330, "void main() {}");
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    square(-0.4f, -0.5f, 0, 0, 1, 3);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    use_shader(330, PLAIN_SHADER);
    draw_at_depths(-0.5f, 0.5f, 0);
}

static void with_decal_in_16_bits(void)
{
    bind_new_target(GL_RGBA8, GL_DEPTH_COMPONENT16, 0);
    clear();
    glEnable(GL_DEPTH_TEST);
    square(0, 0.9f, 1, 1, 1, 1);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, -2);
    draw_at_depths(0.9f, 0.5f, 0);
}

static void with_direct_state_access(void)
{
    GLuint target = bind_new_target(GL_RGBA8, GL_DEPTH_COMPONENT24, 4);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearNamedFramebufferfv(target, GL_COLOR, 0, (float[]){0.2f, 0.2f, 0.2f, 1});
    glClearNamedFramebufferfv(target, GL_DEPTH, 0, &(float){1});
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    draw_at_depths(0.9f, 0.5f, 0);
    glBlitNamedFramebuffer(target, 0, 0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

/* No sample passes the query, so GL must pass over the white square and the clear. */
static void with_conditional_render(void)
{
    GLuint query;
    draw_scene();
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    glEndQuery(GL_SAMPLES_PASSED);
    glBeginConditionalRender(query, GL_QUERY_WAIT);
    square(0, -0.9f, 1, 1, 1, 1);
    clear();
    glEndConditionalRender();
}

static void with_query(void)
{
    GLuint query, samples = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    draw_scene();
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &samples);
    printf("counted %u\n", samples);
}

static void with_dual_source(void)
{
    use_shader(330, "layout(location = 0, index = 0) out vec4 result;"
                    "layout(location = 0, index = 1) out vec4 share;"
                    "void main() { result = color; share = color.aaaa; }");
    glBlendFunc(GL_SRC1_COLOR, GL_ONE_MINUS_SRC1_COLOR);
    draw_scene();
}

/* Its texels are read, which takes a program and a draw of the recorder's own. */
static void use_texture(void)
{
    static const unsigned char texel[] = {255, 255, 255, 255};
    GLuint texture;
    use_shader(330, "uniform sampler2D image; out vec4 result;"
                    "void main() { result = color * texture(image, vec2(0.5)); }");
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
}

static void with_deleted_program(void)
{
    use_texture();
    glDeleteProgram(vertex_program);
    draw_scene();
}

static void with_clipping(void)
{
    use_texture();
    glEnable(GL_CLIP_DISTANCE0);
    glEnable(GL_DEPTH_CLAMP);
    glDepthRange(0.25, 0.75);
    clear();
    draw_at_depths(1.5f, 0.5f, 0);
}

static void with_pixel_buffers(void)
{
    bind_zeroed_buffer(GL_PIXEL_PACK_BUFFER);
    bind_zeroed_buffer(GL_PIXEL_UNPACK_BUFFER);
    glPixelStorei(GL_PACK_ROW_LENGTH, SIDE / 2);
    glPixelStorei(GL_PACK_SWAP_BYTES, GL_TRUE);
    draw_scene();
    print_first_word(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

static void with_pipeline(void)
{
    use_pipeline();
    draw_scene();
}

static void with_deep_corner(void)
{
    draw_scene();
    glViewport(0, 0, 4, 4);
    glDepthMask(GL_FALSE);
    square(0, -0.5f, 1, 1, 0.1f, 300);
    glDepthMask(GL_TRUE);
}

static const struct {
    const char *name;
    void (*draw)(void);
} features[] = {
    {"atomic-counter", with_atomic_counter},
    {"storage", with_storage_buffer},
    {"read-only-storage", with_storage_buffer},
    {"image", with_image},
    {"draw-buffers", with_two_draw_buffers},
    {"reversed-depth", with_reversed_depth},
    {"prepass", with_depth_prepass},
    {"decal", with_decal_in_16_bits},
    {"direct-state", with_direct_state_access},
    {"conditional", with_conditional_render},
    {"query", with_query},
    {"dual-source", with_dual_source},
    {"deleted-program", with_deleted_program},
    {"clipping", with_clipping},
    {"pixel-buffers", with_pixel_buffers},
    {"pipeline", with_pipeline},
    {"deep-corner", with_deep_corner},
};

static void APIENTRY print_error(GLenum source, GLenum type, GLuint id, GLenum severity,
                                 GLsizei length, const char *text, const void *context)
{
    (void)source, (void)id, (void)severity, (void)length, (void)context;
    if (type == GL_DEBUG_TYPE_ERROR)
        printf("debug callback: %s\n", text);
}

int main(int count, char **arguments)
{
    feature = count > 1 ? arguments[1] : "";
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(SIDE, SIDE, "modern", NULL, NULL);
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(print_error, NULL);

    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    use_shader(330, PLAIN_SHADER);
    for (size_t i = 0; i < sizeof features / sizeof *features; i++)
        if (uses(features[i].name))
            features[i].draw();
    print_result();
    glfwSwapBuffers(window);
    return 0;
}
