/* Copies textures to the screen, always opaque, so that no desktop or web page shows by accident.
 */
#pragma once

#include "rect.h"

#include <glad/gles2.h>

/* The scene's picture: averaged down if it is antialiased, and over the page if that is on. */
void present_picture(GLuint framebuffer, Rect area, GLuint texture);

/* Pixel for pixel. */
void present_plain(GLuint framebuffer, Rect area, GLuint texture);
