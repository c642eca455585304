/* Fixed-function GL, with its glass in the wrong order. Usage: immediate [WAY], where the way says
 * how the frame is drawn. It draws two frames, and given a way it prints their checksums. */
#define GL_GLEXT_PROTOTYPES
#include <GLFW/glfw3.h>

#include "result.h"

#include <stdbool.h>
#include <string.h>

/* Old programs choose the names of their lists themselves. */
enum { PANE = 1, SCENE };

static const char *way = "";

static bool draws_by(const char *name)
{
    return strcmp(way, name) == 0;
}

static void pane(void)
{
    glBegin(GL_QUADS);
    glVertex2f(-0.5f, -0.5f);
    glVertex2f(0.5f, -0.5f);
    glVertex2f(0.5f, 0.5f);
    glVertex2f(-0.5f, 0.5f);
    glEnd();
}

static void pane_at(float depth)
{
    glPushMatrix();
    glTranslatef(0, 0, depth);
    if (draws_by("lists"))
        glCallList(PANE);
    else if (draws_by("pixels"))
        glRectd(-0.5, -0.5, 0.5, 0.5);
    else
        pane();
    glPopMatrix();
}

static void scene(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glColor4f(0, 0, 1, 0.5f);
    pane_at(0);
    glColor4f(1, 0, 0, 0.5f);
    pane_at(0.5f); /* the far pane */
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

/* Opaque lines that cross, near to far. Their soft edges are no glass. */
static void smooth_lines(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_LINE_SMOOTH);
    glBegin(GL_LINES);
    for (int i = 0; i < 40; i++) {
        float along = (float)i / 20 - 1, slope = i % 2 ? 0.3f : -0.3f;
        glVertex3f(-1, along - slope, along * 0.9f);
        glVertex3f(1, along + slope, along * 0.9f);
    }
    glEnd();
}

/* All of these lie beside the glass. */
static void pixels_and_meshes(void)
{
    static const GLubyte letter[] = {0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81};
    static const GLubyte greys[] = {10, 80, 160, 250};
    static const float patch[] = {0.6f, 0.6f, 0, 0.9f, 0.6f, 0, 0.6f, 0.9f, 0, 0.9f, 0.9f, 0};
    glColor3f(1, 1, 0);
    glWindowPos2i(2, 2);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int i = 0; i < 3; i++)
        glBitmap(8, 8, 0, 0, 10, 0, letter);
    glPixelTransferf(GL_RED_SCALE, 0.5f);
    glDrawPixels(2, 2, GL_LUMINANCE, GL_UNSIGNED_BYTE, greys);

    glEnable(GL_MAP2_VERTEX_3);
    glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 2, 0, 1, 6, 2, patch);
    glMapGrid2f(2, 0, 1, 2, 0, 1);
    glEvalMesh2(GL_FILL, 0, 2, 0, 2);
}

/* The texture is larger than the viewport, and the window gets it by a blit. */
static void scene_through_texture(void)
{
    GLuint texture, depth, framebuffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2 * SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glGenTextures(1, &depth);
    glBindTexture(GL_TEXTURE_2D, depth);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 2 * SIDE, SIDE, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, NULL);
    glGenFramebuffersEXT(1, &framebuffer);
    glBindFramebufferEXT(GL_FRAMEBUFFER_EXT, framebuffer);
    glFramebufferTexture2DEXT(GL_FRAMEBUFFER_EXT, GL_COLOR_ATTACHMENT0_EXT, GL_TEXTURE_2D, texture,
                              0);
    glFramebufferTexture2DEXT(GL_FRAMEBUFFER_EXT, GL_DEPTH_ATTACHMENT_EXT, GL_TEXTURE_2D, depth, 0);
    scene();
    glBindFramebufferEXT(GL_DRAW_FRAMEBUFFER_EXT, 0);
    glBlitFramebufferEXT(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebufferEXT(GL_FRAMEBUFFER_EXT, 0);
}

static void draw(int frame)
{
    if (draws_by("lists") && frame == 0) {
        glNewList(PANE, GL_COMPILE);
        pane();
        glEndList();
        glNewList(SCENE, GL_COMPILE_AND_EXECUTE);
        scene();
        glEndList();
    } else if (draws_by("lists")) {
        glCallLists(1, GL_UNSIGNED_BYTE, &(GLubyte){SCENE});
    } else if (draws_by("texture")) {
        scene_through_texture();
    } else if (draws_by("smooth")) {
        smooth_lines();
    } else {
        scene();
    }
    if (draws_by("pixels"))
        pixels_and_meshes();
}

int main(int count, char **arguments)
{
    way = count > 1 ? arguments[1] : "";
    glfwInit();
    GLFWwindow *window = glfwCreateWindow(SIDE, SIDE, "immediate", NULL, NULL);
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
    for (int frame = 0; frame < 2; frame++) {
        draw(frame);
        if (*way)
            print_result();
        if (draws_by("old-error") && frame == 0)
            glEnable(GL_ALPHA);
        glfwSwapBuffers(window);
    }
    return 0;
}
