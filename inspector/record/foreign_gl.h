/* Someone else's context: its functions, and how to work in it unnoticed. */
#pragma once

#include "inspector/capture/capture.h"

/* What only the recorder needs of it. A function is NULL if the context lacks it. */
typedef struct {
    bool describes_attachments, has_layered_targets, has_query_buffers, can_switch_srgb;
    bool can_switch_debug_output;
    void(GLAD_API_PTR *read_buffer)(GLenum buffer);
    void(GLAD_API_PTR *get_query)(GLuint query, GLenum name, GLuint *value);
    void(GLAD_API_PTR *begin_conditional_render)(GLuint query, GLenum mode);
    void(GLAD_API_PTR *end_conditional_render)(void);

    /* ARB_debug_output alone has no switch, so there we take the callback away. */
    void(GLAD_API_PTR *get_pointer)(GLenum name, void **pointer);
    void(GLAD_API_PTR *set_debug_callback)(const void *callback, const void *context);

    /* What fixed-function GL needs to draw the same thing twice. */
    GLboolean(GLAD_API_PTR *is_list)(GLuint list);
    void(GLAD_API_PTR *new_list)(GLuint list, GLenum mode);
    void(GLAD_API_PTR *end_list)(void);
    void(GLAD_API_PTR *call_list)(GLuint list);
    void(GLAD_API_PTR *delete_lists)(GLuint first, GLsizei count);
    void(GLAD_API_PTR *push_attrib)(GLbitfield mask);
    void(GLAD_API_PTR *pop_attrib)(void);
    void(GLAD_API_PTR *push_matrix)(void);
    void(GLAD_API_PTR *pop_matrix)(void);
} ForeignGl;

extern ForeignGl foreign_gl;

/* Fills in gl_features, newer_gl and foreign_gl. It may raise GL errors, which the caller drops. */
bool foreign_gl_load(GLADloadfunc load, Message *error);

/* Between these two, no error of our own calls reaches the program's glGetError or its callback. */
typedef struct {
    bool debug_output;
    void *callback, *callback_context;
} Silence;

Silence silence_begin(void);
void silence_end(Silence silence);
