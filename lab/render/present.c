#include "lab/render/present.h"

enum { CHECKER_SQUARE = 16 };

static void copy(GLuint framebuffer, Rect area, int from, GLuint texture, GLint filter)
{
    gl_state_reset(framebuffer, area);
    gl_set_enabled(GL_SCISSOR_TEST, from > area.x);
    glScissor(from, area.y, area.width, area.height);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    mesh_draw(screen_mesh());
}

static GLuint use(GLuint *program, const char *fragment_file)
{
    if (!*program) {
        GlslSource vertex = {.name = "present.vert", embedded_file(lab_files, "present.vert").data};
        GlslSource fragment = {.name = fragment_file, embedded_file(lab_files, fragment_file).data};
        *program = glCreateProgram();
        glsl_link(*program, vertex, fragment, &(Message){""});
    }
    glUseProgram(*program);
    return *program;
}

void present_picture(Presenter *presenter, const Settings *settings, GLuint framebuffer, Rect area,
                     GLuint texture)
{
    if (!settings_choose_page(settings)) {
        use(&presenter->plain_program, "present.frag");
    } else {
        GLuint program = use(&presenter->page_program, "page.frag");
        glUniform2f(uniform(program, "squares"), (float)area.width / CHECKER_SQUARE,
                    (float)area.height / CHECKER_SQUARE);
        glUniform1f(uniform(program, "dark_square"), settings->page == PAGE_CHECKER ? 0.6f : 1);
    }
    /* A pixel's centre lies midway between four samples, so LINEAR is their average. */
    copy(framebuffer, area, area.x, texture,
         settings_antialiased(settings) ? GL_LINEAR : GL_NEAREST);
}

void present_plain(Presenter *presenter, GLuint framebuffer, Rect area, GLuint texture)
{
    present_right_part(presenter, framebuffer, area, area.x, texture);
}

void present_right_part(Presenter *presenter, GLuint framebuffer, Rect area, int from,
                        GLuint texture)
{
    use(&presenter->plain_program, "present.frag");
    copy(framebuffer, area, from, texture, GL_NEAREST);
}
