/* Display lists. One that sets state cannot be drawn again under the reader's state, so we build
 * each from steps: the calls that set state, and between those, small lists of our own, its parts.
 * The program's list calls the steps in turn. In the recorded frame we take them one by one. */
#pragma once

#include "inspector/capture/hooks.h"

typedef struct {
    Call call;   /* unless it is a part */
    GLuint part; /* our own list, or 0 */
    bool draws;
    bool is_entangled; /* the part holds state that could not be taken out of it */
    GLenum mode;
} ListStep;

typedef struct {
    GLuint name;
    ListStep *steps; /* an stb_ds array */
} List;

/* Zero it before its first use. */
typedef struct {
    List *known; /* an stb_ds array */
    GLuint last_own_name;

    /* From glNewList to glEndList. */
    List open;
    ListStep part;
    bool executes, is_in_primitive;
} Lists;

/* A name for a list of our own. */
GLuint lists_own_name(Lists *lists);

/* NULL if we did not see it being made. */
const List *lists_find(const Lists *lists, GLuint name);
void lists_delete(Lists *lists, GLuint first, int count);

/* These stand in for glNewList and glEndList. A part is open after the one, and not before the
 * other. */
void lists_begin(Lists *lists, GLuint name, bool executes);
void lists_end(Lists *lists);

/* Whether the call belongs in the open part, as draws and their vertices do. If so, it is noted. */
bool lists_part_takes(Lists *lists, const Call *call);

/* Whether it has a whole draw. In a long list, a part goes on until a call that sets state. */
bool lists_part_is_done(const Lists *lists);

/* While no part is open, GL executes calls as usual. */
ListStep lists_end_part(Lists *lists);
void lists_begin_part(Lists *lists);

/* Makes the call a step, if it is one that a list holds and that we can repeat. */
bool lists_add_step(Lists *lists, const Call *call);

/* Notes a call that is no step, and so goes at the start of the part that was just begun. */
void lists_note_leftover(Lists *lists, const Call *call);

/* The name that glCallLists has at this place, or 0 if its type is one of the rare ones. */
GLuint called_list(const Call *call_lists, int index);

/* The primitive that a draw makes, in or out of a list. Pixels count as points. */
GLenum mode_of_draw(const Call *call);
