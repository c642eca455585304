/* A control's value as text, and stepping it. Files are the business of files.h. */
#pragma once

#include "control.h"

/* Any control's value, for saving and comparing. */
typedef struct {
    unsigned char bytes[4 * sizeof(float)];
} Value;

Value value_get(const Control *control);
void value_set(const Control *control, Value value);
bool value_equal(Value a, Value b);

bool is_file(const Control *control);

/* The error says what would have been valid, but does not name the control. */
bool value_parse(const Control *control, const char *text, Message *error);

/* Text that value_parse reads back to the same value. */
Message value_text(const Control *control);

/* "on|off", "0..1", "r,g,b" */
Message value_range(const Control *control);

/* One value on or back, round from the last to the first. */
void value_step(const Control *control, int component, int direction);

/* The shortest decimal that reads back as this float. */
Message number_text(float number);
