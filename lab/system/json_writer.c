#include "lab/system/json_writer.h"

#include <math.h>
#include <stb_ds.h>
#include <stdio.h>
#include <string.h>

static void put(JsonWriter *json, const char *text, size_t length)
{
    memcpy(arraddnptr(json->text, length), text, length);
}

static void put_quoted(JsonWriter *json, const char *text)
{
    arrput(json->text, '"');
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\')
            arrput(json->text, '\\');
        if (character < ' ' || character == 0xFFFD)
            put(json, message("\\u%04x", (unsigned)character).text, 6);
        else
            put(json, start, (size_t)(text - start));
    }
    arrput(json->text, '"');
}

static void begin_value(JsonWriter *json, const char *key)
{
    if (arrlen(json->text) > 0 && !strchr("[{", arrlast(json->text)))
        arrput(json->text, ',');
    if (key) {
        put_quoted(json, key);
        arrput(json->text, ':');
    }
}

static void put_bare(JsonWriter *json, const char *key, const char *word)
{
    begin_value(json, key);
    put(json, word, strlen(word));
}

void json_open(JsonWriter *json, const char *key, char bracket)
{
    put_bare(json, key, (char[]){bracket, '\0'});
}

void json_close(JsonWriter *json, char bracket)
{
    arrput(json->text, bracket);
}

void json_put_text(JsonWriter *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        put_quoted(json, text);
    else
        put(json, "null", 4);
}

void json_put_bool(JsonWriter *json, const char *key, bool value)
{
    put_bare(json, key, value ? "true" : "false");
}

void json_put_integer(JsonWriter *json, const char *key, long long value)
{
    put_bare(json, key, message("%lld", value).text);
}

void json_put_number(JsonWriter *json, const char *key, double value, int digits)
{
    put_bare(json, key, isfinite(value) ? message("%.*g", digits, value).text : "null");
}

const char *json_finish(JsonWriter *json)
{
    arrput(json->text, '\0');
    return json->text;
}

void json_discard(JsonWriter *json)
{
    arrfree(json->text);
}

void json_print(JsonWriter *json)
{
    puts(json_finish(json));
    json_discard(json);
}
