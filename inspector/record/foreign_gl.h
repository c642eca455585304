/* Someone else's context: its functions, and the target that it is drawing into. */
#pragma once

#include "inspector/capture/capture.h"

/* What fixed-function GL needs to draw the same thing twice. All NULL in ES and core profiles. */
typedef struct {
    GLuint(GLAD_API_PTR *gen_lists)(GLsizei count);
    void(GLAD_API_PTR *new_list)(GLuint list, GLenum mode);
    void(GLAD_API_PTR *end_list)(void);
    void(GLAD_API_PTR *call_list)(GLuint list);
    void(GLAD_API_PTR *push_attrib)(GLbitfield mask);
    void(GLAD_API_PTR *pop_attrib)(void);
    void(GLAD_API_PTR *push_matrix)(void);
    void(GLAD_API_PTR *pop_matrix)(void);
} OlderGl;

extern OlderGl older_gl;

/* This and the rest may raise GL errors, which the caller drops. */
bool foreign_gl_load(GLADloadfunc load, Message *error);

/* So that the program's callback hears nothing of our own calls. Returns how it was. */
bool switch_debug_output(bool on);

/* An empty pass for the bound framebuffer. */
Pass bound_target(int window_width, int window_height);

/* What that holds now. The image is left with no pixels if it cannot be read. */
void read_bound_target(const Pass *pass, Image *image);
