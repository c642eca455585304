/* Plays one frame of GL commands from standard input, which web/tests/random-frame.js writes.
 * web/tests/pages/player.html is its twin. */
#define GLFW_INCLUDE_ES3
#include <GLFW/glfw3.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 48, HEIGHT = 32, OBJECTS = 4, CORNER_FLOATS = 7, MAX_VALUES = 128 };

/* Each argument is kept as a float and as a whole number. */
typedef struct {
    const char *name;
    int count;
    float floats[MAX_VALUES];
    int ints[MAX_VALUES];
} Command;

static GLuint program, textures[OBJECTS], renderbuffers[OBJECTS], framebuffers[OBJECTS];

static void add_shader(GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void make_texture(int id, GLenum format)
{
    glBindTexture(GL_TEXTURE_2D, textures[id]);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, WIDTH, HEIGHT);
}

static void set_up(void)
{
    program = glCreateProgram();
    add_shader(GL_VERTEX_SHADER,
               "#version 300 es\n"
               "layout(location = 0) in vec3 position; layout(location = 1) in vec4 color;"
               "out vec4 tint; void main() { tint = color; gl_Position = vec4(position, 1.0); }");
    add_shader(GL_FRAGMENT_SHADER,
               "#version 300 es\n"
               "precision highp float; uniform highp sampler2D image; uniform bool textured;"
               "uniform float cutoff; in vec4 tint; out vec4 result;"
               "void main() {"
               "    if (tint.a < cutoff) discard;"
               "    result = textured ? tint * texelFetch(image, ivec2(gl_FragCoord.xy), 0) : tint;"
               "}");
    glLinkProgram(program);
    glUseProgram(program);

    GLuint buffer;
    GLsizei stride = CORNER_FLOATS * sizeof(float);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, NULL);
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride, (void *)(3 * sizeof(float)));
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);

    glGenTextures(OBJECTS, textures);
    glGenRenderbuffers(OBJECTS, renderbuffers);
    glGenFramebuffers(OBJECTS - 1, framebuffers + 1); /* 0 is the window */
    make_texture(0, GL_RGBA8);                        /* for the draws that read no texture */
}

static bool is(const Command *command, const char *name)
{
    return strcmp(command->name, name) == 0;
}

/* Each of these three says whether the command was one of its own. */
static bool play_target_command(const Command *command)
{
    const int *n = command->ints;
    if (is(command, "makeTexture")) {
        make_texture(n[0], n[1]);
    } else if (is(command, "makeRenderbuffer")) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[n[0]]);
        glRenderbufferStorage(GL_RENDERBUFFER, n[1], WIDTH, HEIGHT);
    } else if (is(command, "bindFramebuffer")) {
        glBindFramebuffer(n[0], framebuffers[n[1]]);
    } else if (is(command, "attachTexture")) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, n[0], GL_TEXTURE_2D, textures[n[1]], 0);
    } else if (is(command, "attachRenderbuffer")) {
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, n[0], GL_RENDERBUFFER, renderbuffers[n[1]]);
    } else {
        return false;
    }
    return true;
}

static bool play_drawing_command(const Command *command)
{
    const int *n = command->ints;
    if (is(command, "clear")) {
        glClear(n[0]);
    } else if (is(command, "clearBufferColor")) {
        glClearBufferfv(GL_COLOR, 0, command->floats);
    } else if (is(command, "clearBufferDepthStencil")) {
        glClearBufferfi(GL_DEPTH_STENCIL, 0, command->floats[0], n[1]);
    } else if (is(command, "blitFramebuffer")) {
        glBlitFramebuffer(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], GL_NEAREST);
    } else if (is(command, "shade")) {
        glBindTexture(GL_TEXTURE_2D, textures[n[0]]);
        glUniform1i(glGetUniformLocation(program, "textured"), n[0] != 0);
        glUniform1f(glGetUniformLocation(program, "cutoff"), command->floats[1]);
    } else if (is(command, "drawTriangles")) {
        glBufferData(GL_ARRAY_BUFFER, command->count * (GLsizeiptr)sizeof(float), command->floats,
                     GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, command->count / CORNER_FLOATS);
    } else {
        return false;
    }
    return true;
}

static bool play_state_command(const Command *command)
{
    const int *n = command->ints;
    const float *f = command->floats;
    if (is(command, "enable"))
        glEnable(n[0]);
    else if (is(command, "disable"))
        glDisable(n[0]);
    else if (is(command, "viewport"))
        glViewport(n[0], n[1], n[2], n[3]);
    else if (is(command, "scissor"))
        glScissor(n[0], n[1], n[2], n[3]);
    else if (is(command, "cullFace"))
        glCullFace(n[0]);
    else if (is(command, "colorMask"))
        glColorMask(n[0], n[1], n[2], n[3]);
    else if (is(command, "blendFuncSeparate"))
        glBlendFuncSeparate(n[0], n[1], n[2], n[3]);
    else if (is(command, "blendEquationSeparate"))
        glBlendEquationSeparate(n[0], n[1]);
    else if (is(command, "blendColor"))
        glBlendColor(f[0], f[1], f[2], f[3]);
    else if (is(command, "depthFunc"))
        glDepthFunc(n[0]);
    else if (is(command, "depthMask"))
        glDepthMask(n[0]);
    else if (is(command, "stencilFuncSeparate"))
        glStencilFuncSeparate(n[0], n[1], n[2], n[3]);
    else if (is(command, "stencilOpSeparate"))
        glStencilOpSeparate(n[0], n[1], n[2], n[3]);
    else if (is(command, "stencilMaskSeparate"))
        glStencilMaskSeparate(n[0], n[1]);
    else if (is(command, "clearColor"))
        glClearColor(f[0], f[1], f[2], f[3]);
    else if (is(command, "clearDepth"))
        glClearDepthf(f[0]);
    else if (is(command, "clearStencil"))
        glClearStencil(n[0]);
    else
        return false;
    return true;
}

static bool play(char *line)
{
    Command command = {.name = strtok(line, " \n")};
    for (char *word = strtok(NULL, " \n"); word && command.count < MAX_VALUES;
         word = strtok(NULL, " \n")) {
        command.floats[command.count] = strtof(word, NULL);
        command.ints[command.count] = (int)strtol(word, NULL, 10);
        command.count++;
    }
    return command.name && (play_target_command(&command) || play_drawing_command(&command) ||
                            play_state_command(&command));
}

int main(void)
{
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    GLFWwindow *window = glfwCreateWindow(WIDTH, HEIGHT, "player", NULL, NULL);
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
    set_up();
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        if (!play(line)) {
            fprintf(stderr, "unknown command: %s\n", line);
            return 1;
        }
    }
    glfwSwapBuffers(window);
    return 0;
}
