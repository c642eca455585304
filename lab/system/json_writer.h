/* Builds JSON text. Every `key` is NULL inside an array, and for the outermost value. */
#pragma once

#include "load/message.h"

/* Zero it before its first use. */
typedef struct {
    char *text; /* an stb_ds array, with no NUL until json_finish */
} JsonWriter;

/* The bracket is { or [, and then } or ]. */
void json_open(JsonWriter *json, const char *key, char bracket);
void json_close(JsonWriter *json, char bracket);

/* NULL is written as null. */
void json_put_text(JsonWriter *json, const char *key, const char *text);
void json_put_bool(JsonWriter *json, const char *key, bool value);
void json_put_integer(JsonWriter *json, const char *key, long long value);

/* To this many significant digits; what is not finite is written as null. */
void json_put_number(JsonWriter *json, const char *key, double value, int digits);

/* The text, which lasts until json_discard. */
const char *json_finish(JsonWriter *json);
void json_discard(JsonWriter *json);

/* Finishes it, prints it as one line and discards it. */
void json_print(JsonWriter *json);
