/* A control is one row of a demo's table. Its key, panel row, flag, URL parameter and line in the
 * docs all come from that row:
 *
 *     {"alpha", 'A', "How much the glass covers", NUMBER(&alpha, 0, 1, 0.1f)},
 */
#pragma once

#include "load/geometry.h"
#include "load/image.h"
#include "load/parts.h"

#include <limits.h>

/* Lists of these end with a NULL name. */
typedef struct {
    const char *name;
    unsigned value;
} Choice;

/* A toggle with a third value that follows a rule; see AUTO_TOGGLE. */
typedef enum { SWITCH_OFF, SWITCH_ON, SWITCH_AUTO } Switch;

/* The value of an INTEGER_OR_ALL that is set to "all". */
enum { ALL = INT_MAX };

typedef enum {
    CONTROL_TOGGLE,
    CONTROL_CHOICE,
    CONTROL_NUMBER,
    CONTROL_INTEGER,
    CONTROL_VECTOR,
    CONTROL_COLOR,
    CONTROL_IMAGE,
    CONTROL_MODEL,
    CONTROL_OTHER_FILE, /* main() reads it, and the demo is not handed it */
} ControlKind;

typedef struct {
    const char *name;
    char key; /* a capital letter, or 0 */
    const char *help;

    /* Optional: what other controls must be for this one to act, as in "blend=on sort=on". */
    const char *needs;

    /* The macros below fill in the rest. */
    ControlKind kind;
    const char *variable; /* as it is written, so that the site can point at its uses */
    union {
        bool *toggle;
        unsigned *choice;
        float *numbers;
        int *integer;
    };
    int components;
    float min, max, step;
    bool allows_all;
    const Choice *choices;
    const bool *opposite_of;
    const char *asset;
    void (*use_image)(const Image *image);
    void (*use_model)(const Geometry *model);
    void (*use_parts)(const ModelParts *parts);
    unsigned flags; /* only on the controls that the lab adds */
} Control;

#define TOGGLE(place) .kind = CONTROL_TOGGLE, .toggle = (place), .variable = #place
#define CHOICE(place, list)                                                                        \
    .kind = CONTROL_CHOICE, .choice = (place), .choices = (list), .variable = #place

/* A Switch whose `auto` means "on while that other toggle is off". */
#define AUTO_TOGGLE(variable, other) CHOICE(variable, switches), .opposite_of = (other)

#define RANGE(low, high, increment) .min = (low), .max = (high), .step = (increment)
#define FLOATS(which, first, count)                                                                \
    .kind = (which), .numbers = (first), .components = (count), .variable = #first
#define NUMBER(variable, ...) FLOATS(CONTROL_NUMBER, variable, 1), RANGE(__VA_ARGS__)
#define VECTOR(variable, ...) FLOATS(CONTROL_VECTOR, (variable)->raw, 3), RANGE(__VA_ARGS__)
#define COLOR(variable)                                                                            \
    FLOATS(CONTROL_COLOR, (variable)->raw, COUNT((variable)->raw)), RANGE(0, 1, 0.1f)

/* A step of 0 counts 1, 3, 10, 30 and so on. */
#define INTEGER(place, ...)                                                                        \
    .kind = CONTROL_INTEGER, .integer = (place), .variable = #place, RANGE(__VA_ARGS__)
#define INTEGER_OR_ALL(variable, ...) INTEGER(variable, __VA_ARGS__), .allows_all = true

/* main() loads the file, or the built-in asset, and hands it to `use`. An image lasts for that
 * call, a model until the next. A model with no asset is NULL until the user brings one. A demo
 * that draws it in parts also sets `.use_parts`, which is called straight after `use`. */
#define IMAGE_FILE(built_in, use) .kind = CONTROL_IMAGE, .asset = (built_in), .use_image = (use)
#define MODEL_FILE(built_in, use) .kind = CONTROL_MODEL, .asset = (built_in), .use_model = (use)

extern const Choice switches[];

static inline bool in_force(Switch value, bool when_auto)
{
    return value == SWITCH_AUTO ? when_auto : value == SWITCH_ON;
}

/* NULL if the list has no such value. */
const char *choice_name(const Choice *choices, unsigned value);

/* The rest is for main(). */

bool is_file(const Control *control);

/* For an AUTO_TOGGLE. */
bool control_in_force(const Control *control);

/* Any control's value but a file's, for saving and comparing. */
typedef struct {
    int whole;        /* of a toggle, a choice or an integer */
    float numbers[4]; /* of a number, a vector or a colour */
} Value;

Value value_get(const Control *control);
void value_set(const Control *control, Value value);
Message value_text(const Control *control);

/* One value on or back, round from the last to the first. */
void value_step(const Control *control, int component, int direction);

/* The shortest decimal that reads back as this float. */
Message number_text(float number);
