#include "app/present.h"

#include "app/settings.h"

enum { CHECKER_SQUARE = 16 };

static void copy(GLuint framebuffer, Rect area, GLuint texture, GLint filter)
{
    gl_state_reset(framebuffer, area);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    mesh_draw_screen(area.width, area.height);
}

static void use_plain_program(void)
{
    static GLuint program;
    if (!program)
        program = shader_program("screen.vert", "runner/present.frag");
    glUseProgram(program);
}

static void use_page_program(Rect area)
{
    static GLuint program;
    if (!program)
        program = shader_program("screen.vert", "runner/page.frag");
    glUseProgram(program);
    glUniform2f(uniform(program, "squares"), (float)area.width / CHECKER_SQUARE,
                (float)area.height / CHECKER_SQUARE);
    glUniform1f(uniform(program, "dark_square"), settings.page == PAGE_CHECKER ? 0.6f : 1);
}

void present_picture(GLuint framebuffer, Rect area, GLuint texture)
{
    if (settings.page == PAGE_OFF)
        use_plain_program();
    else
        use_page_program(area);
    /* A pixel's centre lies midway between four samples, so LINEAR is their average. */
    copy(framebuffer, area, texture, settings_antialiased() ? GL_LINEAR : GL_NEAREST);
}

void present_plain(GLuint framebuffer, Rect area, GLuint texture)
{
    use_plain_program();
    copy(framebuffer, area, texture, GL_NEAREST);
}
