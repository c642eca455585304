/* GL's calls, constants and formulas, as people write them. */
#pragma once

#include "inspector/capture/capture.h"

typedef enum { SYNTAX_C, SYNTAX_JS, SYNTAX_COUNT } Syntax;

/* A CapturedCall's text as code. */
Message call_spelled(const char *call_text, Syntax syntax);

/* "GL_ONE"; the kind is a letter from gl_calls.h. */
Message enum_words(char kind, GLenum value);

/* Any text, with the calls that it quotes in C respelled. */
Message respelled(const char *text, Syntax syntax);

/* "source × SRC_ALPHA + destination × ONE", on two lines, for RGB or for alpha. */
Message blend_formula(const Blend *blend, bool alpha);

/* Joins the two terms as the blend equation does, with `gap` before the sign. */
Message blend_terms(GLenum equation, const char *source, const char *destination, char gap);

/* Without the "GL_"; "?" for one that is not known. */
const char *enum_name(char kind, GLenum value);
