/* What the compositing demo draws. None of it touches the blend or the depth test. */
#pragma once

#include "demo.h"

void setup_things(void);

/* Premultiplied, and on a square that covers the whole picture, with alpha 0 outside the disc. */
void draw_operand(const Frame *frame, float x, vec4s color);

void draw_backdrop(const Frame *frame);

/* A solid sun, and puffs of cloud with straight alpha. */
void draw_particles(const Frame *frame);

void draw_figure(const Frame *frame, float alpha);
