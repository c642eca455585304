/* One step of a fix: a change that the frame's author could make to some of its draws. */
#pragma once

#include "inspector/simulate/script.h"

typedef struct Change {
    const char *step; /* its public name */
    int *events;      /* an stb_ds array: the indices of those that it changes */
    void (*apply)(const struct Change *change, Script *script);

    bool is_implied; /* a library does it by itself, so there is nothing to type */

    /* For change_each. */
    void (*mend)(Script *script, Action *action, int amount);
    int amount;
} Change;

/* The three ways to apply one. The first mends each of its draws. */
void change_each(const Change *change, Script *script);

/* Draws each one's back faces, and then its front faces. */
void change_to_two_passes(const Change *change, Script *script);

/* Draws them in the order of the list, after the other draws of the scene and before any overlay.
 */
void change_order(const Change *change, Script *script);

bool change_includes(const Change *change, const Action *action);

/* Of an stb_ds array of changes. */
void changes_apply(const Change *changes, Script *script);
void changes_free(Change **changes);

/* The change with that step that is to be typed, or NULL. */
const Change *change_named(const Change *changes, const char *step);
