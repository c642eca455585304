/* What any GLFW window for a demo has to know. */
#pragma once

#include "context.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

enum { CONTEXT_CHOICES = 3 };

/* Sets GLFW's hints for the first, second or third choice of context, and says which API it is. */
GlApi hint_context(int choice);

/* The capital letter that a key stands for on the user's keyboard, or 0. */
int key_letter(int key, int scancode);
