/* A probe's findings in words, the same in the panel and on the command line. */
#pragma once

#include "inspector/explain/probe.h"

/* "blended", "depth-failed" and so on */
const char *fate_name(const ProbedFragment *fragment);

/* "triangle", "line" or "point" */
const char *primitive_name(GLenum mode);

/* "(0.20, 0.40, 1.00, 0.50)" */
Message color_words(vec4s color);

/* "draw 2 (teapot), triangle 14, back face" */
Message fragment_origin(const ProbedFragment *fragment);

/* "depth 0.9810, 2.41 from the eye" */
Message fragment_place(const ProbedFragment *fragment);

/* "0.981 LESS 0.974: failed" */
Message fragment_reason(const ProbedFragment *fragment);

/* The blend equation in this pixel's numbers, up to but not including its result. */
Message fragment_sum(const ProbedFragment *fragment);

/* How much of a web page would show through the pixel. */
float probe_page_share(const Probe *probe);
Message probe_page_words(const Probe *probe);

/* Completes "the pixel ...", as in "is wrong by 12/255". */
Message probe_judgement(const Probe *probe);

/* "cleared to (0.00, 0.00, 0.00, 1.00)" */
Message probe_start_words(const Probe *probe);

/* For a pixel whose screen differs. */
Message probe_screen_words(const Probe *probe);

/* For a demo that also drew into other targets. */
Message probe_caveat(const Probe *probe);
