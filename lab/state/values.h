/* A control's values: reading one from text, and saying which there are. */
#pragma once

#include "control.h"
#include "lab/system/json_writer.h"
#include "run.h"

/* The error says what would have been valid, but does not name the control. */
bool value_parse(const Control *control, const char *text, Message *error);

/* "on|off", "0..1", "r,g,b" */
Message value_range(const Control *control);

/* Adds to an open JSON object what the control is and which values it takes. */
void control_describe(JsonWriter *json, const Control *control);

bool value_equal(Value a, Value b);
bool values_equal(const Value a[MAX_CONTROLS], const Value b[MAX_CONTROLS]);
