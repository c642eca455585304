/* The picture as it is shown: alone, or beside the one that it is compared with. */
#pragma once

#include "lab/render/study.h"

/* Draws the right-hand side, if there is one. Do this before the frame itself is drawn. */
bool compose_other_side(Renderer *r, Message *error);

/* `picture` is from renderer_picture, and `scale` is that of the labels. */
void compose_show(Renderer *r, GLuint picture, GLuint framebuffer, Rect area, float scale);

/* All of that, however long it takes, and read back top row first. */
bool take_screenshot(Renderer *r, Image *picture, Message *error);

/* The settings that a comparison lays over this column of the picture, or "". */
const char *compose_side_at(const Renderer *r, int x);

/* Takes those on, until compose_leave_side is given the result. */
Snapshot compose_enter_side(Renderer *r, int x);
void compose_leave_side(Renderer *r, const Snapshot *own);
