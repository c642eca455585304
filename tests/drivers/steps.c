/* Draws every step of the linked demo on a driver that has no GPU behind it, and prints what
 * happened for tests/drivers.sh to judge. Such a driver compiles and checks, but makes no pixels.
 */
#include "lab/platform/lab.h"
#include "lab/platform/platform.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Lab lab;
static PFNGLREADPIXELSPROC driver_read_pixels;
static PFNGLDRAWELEMENTSPROC driver_draw_elements;
static bool drew_large_indices;

/* This replaces the C library's. lima polls to wait for its GPU, and the shim never answers. */
int poll(struct pollfd *fds, nfds_t nfds, int timeout)
{
    (void)timeout;
    for (nfds_t i = 0; i < nfds; i++)
        fds[i].revents = fds[i].events;
    return (int)nfds;
}

/* Peeling reads back how many layers there are. With none, its shaders would never draw. */
static void GLAD_API_PTR read_two_layers(GLint x, GLint y, GLsizei width, GLsizei height,
                                         GLenum format, GLenum type, void *pixels)
{
    driver_read_pixels(x, y, width, height, format, type, pixels);
    if (format == GL_RGBA && type == GL_UNSIGNED_BYTE)
        memset(pixels, 2, (size_t)width * (size_t)height * sizeof(Pixel));
}

static void GLAD_API_PTR draw_elements(GLenum mode, GLsizei count, GLenum type, const void *first)
{
    drew_large_indices |= type == GL_UNSIGNED_INT;
    driver_draw_elements(mode, count, type, first);
}

static bool no_gl_error(Message *error)
{
    glFinish();
    GLenum code = glGetError();
    if (lab.renderer.failed_in_setup.text)
        return fail(error, "GL error in %s", lab.renderer.failed_in_setup.text);
    return code == GL_NO_ERROR || fail(error, "GL error 0x%04x", code);
}

/* A demo may decline a step, if it says what this GL lacks. */
static bool draw_with(const char *settings, Message *error)
{
    settings_restore(&lab.settings, &lab.settings.defaults);
    if (!settings_apply(&lab.settings, settings, error))
        return false;
    /* A hundred thousand draws would show no more than two do, and take minutes when emulated. */
    if (strstr(settings, "batch=off") && !settings_apply(&lab.settings, "count=100", error))
        return false;

    Drawing drawing;
    if (!renderer_drawing(&lab.renderer, &drawing, error)) {
        if (!strstr(error->text, "lacks"))
            return false;
        printf("declined: %s %s\n", demo_name, settings);
        return no_gl_error(error);
    }
    static Image picture;
    return take_screenshot(&lab.renderer, &picture, error) && no_gl_error(error);
}

/* With the crowd's shader, which is the one last used. */
static bool draw_large_mesh(Message *error)
{
    enum { VERTICES = 70000 };
    static Vertex vertices[VERTICES];
    uint32_t indices[] = {0, 1, VERTICES - 1};
    Mesh mesh = {0};
    if (!draw_with("", error) || !renderer_draw(&lab.renderer, NULL, error))
        return false;
    mesh_upload(&mesh, &(Geometry){.vertices = vertices,
                                   .vertex_count = VERTICES,
                                   .indices = indices,
                                   .index_count = COUNT(indices)});
    mesh_draw(&mesh);
    return no_gl_error(error);
}

static bool start(Message *error)
{
    const char *arguments[] = {"blendlab", "--api", "es", "--size", "160x120"};
    if (lab_configure(&lab, COUNT(arguments), arguments, error) || !lab_load(&lab, error) ||
        !headless_open(&lab.options, error))
        return false;
    driver_read_pixels = glad_glReadPixels;
    driver_draw_elements = glad_glDrawElements;
    glad_glReadPixels = read_two_layers;
    glad_glDrawElements = draw_elements;

    printf("renderer: %s\nversion: %s\n", glGetString(GL_RENDERER), glGetString(GL_VERSION));
    lab_start(&lab);
    return !shader_error() || fail(error, "%s", shader_error());
}

static bool draw_everything(Message *error)
{
    for (int step = 1; step <= demo.step_count; step++) {
        printf("step: %s %d\n", demo_name, step);
        if (!draw_with(message("step=%d %s", step, demo.steps[step - 1].settings).text, error))
            return false;
    }
    if (strcmp(demo_name, "crowd") == 0 &&
        !(draw_with("count=20000 shape=quads", error) && draw_large_mesh(error)))
        return false;
    if (drew_large_indices)
        puts("indices: 32 bits");
    return !shader_error() || fail(error, "%s", shader_error());
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* so that a crash leaves the step's number */
    Message error;
    if (start(&error) && draw_everything(&error))
        return EXIT_SUCCESS;
    printf("failed: %s\n", error.text);
    return EXIT_FAILURE;
}
