/* The picture as it is shown: alone, or beside the one that it is compared with. */
#pragma once

#include "lab/render/study.h"

/* Draws the right-hand side, if there is one. Do this before the frame itself is drawn. */
bool compose_other_side(Renderer *r, Message *error);

/* `picture` is from renderer_picture, and `scale` is that of the labels. */
void compose_show(Renderer *r, GLuint picture, GLuint framebuffer, Rect area, float scale);

/* All of that, however long it takes, and read back top row first. */
bool take_screenshot(Renderer *r, Image *picture, Message *error);

/* Where a comparison shows its right-hand side at this column, takes on that side's settings and
 * says so. Call compose_leave_side afterwards, either way. */
bool compose_enter_side(Renderer *r, int x, Snapshot *own);
void compose_leave_side(Renderer *r, const Snapshot *own);
