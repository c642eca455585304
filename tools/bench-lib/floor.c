/* The demos' pictures from a bare GL loop in a 1280x720 window: no runner, panel or sorting.
 *
 *     bench-floor teapot MODEL TEXTURE    swaps for ever; time it with swap_timer.c
 *     bench-floor crowd COUNT FRAMES      prints each frame's milliseconds, as --bench takes them
 */
#include "../../demos/crowd/cloud.h"
#include "extra/read_back.h"
#include "lab/import/import.h"
#include "lab/system/system.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static void begin_frame(GLuint program, int number)
{
    const Camera camera = {.fov = 45, .distance = 3, .pitch = 20, .yaw_per_second = 15};
    Frame frame = camera_frame(&camera, WIDTH, HEIGHT, (float)number / 60);
    set_matrices(program, &frame, GLMS_MAT4_IDENTITY);
}

static GLuint use_blended(const char *vertex_file, const char *fragment_file)
{
    GLuint program = shader_program(vertex_file, fragment_file);
    glUseProgram(program);
    glUniform1f(uniform(program, "alpha"), 0.5f);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0, 0, 0, 1);
    return program;
}

static bool run_teapot(GLFWwindow *window, const char *model_path, const char *image_path,
                       Message *error)
{
    ImportedModel model;
    Image image;
    if (!import_model(model_path, false, &model, error) || !import_image(image_path, &image, error))
        return false;
    Mesh mesh = {0};
    mesh_upload(&mesh, &model.geometry);
    texture_upload(&(GLuint){0}, &image, TEXTURE_MIPMAPS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);

    GLuint program = use_blended("teapot.vert", "teapot.frag");
    glUniform1i(uniform(program, "textured"), true);
    glEnable(GL_CULL_FACE);
    for (int frame = 0; !glfwWindowShouldClose(window); frame++) {
        begin_frame(program, frame);
        glClear(GL_COLOR_BUFFER_BIT);
        glCullFace(GL_FRONT);
        mesh_draw(&mesh);
        glCullFace(GL_BACK);
        mesh_draw(&mesh);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    return true;
}

static bool run_crowd(int count, int frames)
{
    Speck *specks = allocate((size_t)count, sizeof *specks);
    scatter_specks(specks, count);
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, count * sizeof *specks, specks, GL_STATIC_DRAW);
    free(specks);
    point_at_specks();

    GLuint program = use_blended("crowd.vert", "color.frag");
    glUniform1f(uniform(program, "pixels"), speck_side(count) * HEIGHT / 2 / tanf(glm_rad(22.5f)));
    for (int frame = -1; frame < frames; frame++) {
        double start = system_seconds();
        begin_frame(program, frame);
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_POINTS, 0, count);
        read_pixel(0, 0);
        if (frame >= 0)
            printf("%.3f\n", (system_seconds() - start) * 1000);
    }
    return true;
}

int main(int count, char **arguments)
{
    system_keep_freed_memory();
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    GLFWwindow *window = glfwCreateWindow(WIDTH, HEIGHT, "floor", NULL, NULL);
    Message error = {"needs a display and three arguments"};
    if (window && count == 4) {
        glfwMakeContextCurrent(window);
        context_load(GL_API_ES, glfwGetProcAddress, &error);
        if (strcmp(arguments[1], "teapot") == 0
                ? run_teapot(window, arguments[2], arguments[3], &error)
                : run_crowd((int)strtol(arguments[2], NULL, 10),
                            (int)strtol(arguments[3], NULL, 10)))
            return 0;
    }
    fprintf(stderr, "bench-floor: %s\n", error.text);
    return 1;
}
