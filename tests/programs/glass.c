/* A student's program, with one mistake of choice planted in it. It knows nothing of blendlab.
 * Usage: glass es|core [MISTAKE] [multisampled]. It is built with GL linked, with GL loaded, and
 * with the two lines. */
#ifdef LINKED
#include <GLES2/gl2.h>
#else
#include <glad/gles2.h>
#endif
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#ifdef TWO_LINES
#include <blendlab_inspect.h>
#endif

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *mistake = "";
static GLuint program;

static bool planted(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static void set_up(bool core)
{
    const char *start = core
                            ? "#version 330 core\n#define attribute in\n#define texture2D texture\n"
                            : "precision highp float;\n";
    const char *sources[2][3] = {
        {start, "",
         "attribute vec2 corner; uniform vec4 place; void main() {"
         "gl_Position = vec4(corner * 0.5 + place.xy, place.z + place.w * corner.x, 1.0); }"},
        {start, core ? "out vec4 result;" : "#define result gl_FragColor\n",
         "uniform vec4 color; uniform sampler2D image;"
         "void main() { result = color * texture2D(image, vec2(0.5)); }"}};
    program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 3, sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);

    GLuint array, buffer, texture;
    if (core) {
        ((void (*)(GLsizei, GLuint *))glfwGetProcAddress("glGenVertexArrays"))(1, &array);
        ((void (*)(GLuint))glfwGetProcAddress("glBindVertexArray"))(array);
    }
    static const float corners[] = {-1, -1, 1, -1, -1, 1, 1, 1};
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, 0);
    glEnableVertexAttribArray(0);

    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
}

/* White, and opaque or else fading out. The fading one is premultiplied: each channel is its alpha.
 */
static void upload_texture(bool fading)
{
    enum { SIDE = 16 };
    GLubyte texels[SIDE * SIDE][4];
    for (int i = 0; i < SIDE * SIDE; i++)
        memset(texels[i], fading ? i : 255, sizeof texels[i]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    if (!planted("black-texture"))
        glGenerateMipmap(GL_TEXTURE_2D);
}

static void square(float x, float depth, float tilt, float r, float g, float b, float alpha)
{
    glUniform4f(glGetUniformLocation(program, "place"), x, 0, depth, tilt);
    glUniform4f(glGetUniformLocation(program, "color"), r, g, b, alpha);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, planted("nothing-drawn") ? 0 : 4);
}

static void draw(void)
{
    glClearColor(0.2f, 0.2f, 0.2f, 1);
    glClear(GL_COLOR_BUFFER_BIT | (planted("not-cleared") ? 0 : GL_DEPTH_BUFFER_BIT));
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    upload_texture(false);
    square(-0.4f, planted("over-solid") ? -0.9f : 0.9f, 0, 0, 1, 0, 1);
    if (planted("z-fighting"))
        square(-0.4f, 0.9f, 1e-6f, 1, 1, 0, 1);
    if (planted("tie-then-clear")) /* at the very same depth, so it loses everywhere */
        square(-0.4f, 0.9f, 0, 1, 1, 0, 1);

    if (planted("over-solid"))
        glDisable(GL_DEPTH_TEST);
    if (!planted("alpha-ignored"))
        glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (planted("factors-swapped"))
        glBlendFunc(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA);
    if (planted("gl-error"))
        glEnable(GL_ALPHA);
    glDepthMask(planted("hidden-by-glass"));
    bool near_first = planted("hidden-by-glass") || planted("out-of-order");
    if (planted("alpha-applied-twice"))
        upload_texture(true);
    float alpha = planted("alpha-applied-twice") ? 1 : 0.6f;
    float tilt = 0.1f; /* a flat pane with no depth test would be an overlay */
    for (int i = 0; i < 2; i++)
        if (i == near_first)
            square(0, 0.5f, tilt, 1, 0, 0, alpha);
        else
            square(0.3f, 0, tilt, 0, 0, 1, alpha);
    if (!planted("mask-left-off"))
        glDepthMask(GL_TRUE);
    if (planted("tie-then-clear"))
        glClear(GL_DEPTH_BUFFER_BIT);
    if (planted("hud")) {
        glDisable(GL_DEPTH_TEST);
        square(0.6f, -0.5f, 0, 1, 1, 1, 1);
    }
}

int main(int count, char **arguments)
{
    bool core = count > 1 && strcmp(arguments[1], "core") == 0;
    mistake = count > 2 ? arguments[2] : "";
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, core ? GLFW_OPENGL_API : GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, core ? 3 : 2);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, core ? 3 : 0);
    glfwWindowHint(GLFW_OPENGL_PROFILE, core ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_ANY_PROFILE);
    glfwWindowHint(GLFW_SAMPLES, strcmp(arguments[count - 1], "multisampled") == 0 ? 4 : 0);
    GLFWwindow *window = glfwCreateWindow(202, 150, "glass", NULL, NULL);
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
#if defined(TWO_LINES)
    if (!gladLoadGLES2(blendlab_loader(glfwGetProcAddress)))
        return 1;
#elif !defined(LINKED)
    if (!gladLoadGLES2(glfwGetProcAddress))
        return 1;
#endif
    glGetError(); /* this loader asks a core profile for GL_EXTENSIONS */
    set_up(core);
    glClear(GL_DEPTH_BUFFER_BIT * !planted("not-cleared"));
    for (int frame = 0; frame < 3; frame++) {
        draw();
        unsigned char pixel[4];
        glReadPixels(95, 75, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
        printf("pixel %d %d %d, error %x\n", pixel[0], pixel[1], pixel[2], glGetError());
#ifdef TWO_LINES
        blendlab_end_frame();
#endif
        glfwSwapBuffers(window);
    }
    return 0;
}
