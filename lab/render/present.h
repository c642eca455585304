/* Copies textures to the screen, always opaque, so that no desktop or page shows by accident. */
#pragma once

#include "lab/state/settings.h"

/* The shaders beside this file, and the panel's font. */
extern const EmbeddedFile lab_files[];

/* Zero it before its first use. */
typedef struct {
    GLuint plain_program, page_program;
} Presenter;

/* The demo's picture: averaged down if it is antialiased, and over the page if that is on. */
void present_picture(Presenter *presenter, const Settings *settings, GLuint framebuffer, Rect area,
                     GLuint texture);

/* Pixel for pixel. */
void present_plain(Presenter *presenter, GLuint framebuffer, Rect area, GLuint texture);

/* Likewise, but only from this column of the framebuffer on. */
void present_right_part(Presenter *presenter, GLuint framebuffer, Rect area, int from,
                        GLuint texture);
