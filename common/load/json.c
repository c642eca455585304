#include "load/json.h"

#include "load/allocate.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static Message place_of(Bytes text, size_t offset)
{
    size_t line = 1, line_start = 0;
    for (size_t i = 0; i < offset; i++)
        if (text.data[i] == '\n') {
            line++;
            line_start = i + 1;
        }
    return message("line %zu, column %zu", line, offset - line_start + 1);
}

static Message excerpt(const char *text, size_t longest)
{
    size_t length = 0;
    while (length < longest && text[length] && !strchr("\r\n", text[length]))
        length++;
    return printable(message("%.*s", (int)length, text).text);
}

/* Says what the file is when it does not start as a JSON object. */
static bool check_start(Bytes text, Message *error)
{
    const char *start = text.data + strspn(text.data, " \t\r\n");
    const uint8_t *bytes = (const uint8_t *)text.data;
    if (text.size >= 2 && (bytes[0] + bytes[1] == 0xFF + 0xFE || (bytes[0] == '{' && !bytes[1])))
        return fail(error, "line 1: the text is UTF-16; save it as UTF-8");
    if (*start == '{')
        return true;
    if (start == text.data + text.size)
        return fail(error, "the file holds only white space");

    Message place = place_of(text, (size_t)(start - text.data));
    const char *brace = strchr(start, '{');
    if (*start == '/' && brace)
        return fail(error, "%s: JSON has no comments; remove this one", place.text);
    if (*start == '<')
        return fail(error, "%s: this is a web page or XML, not JSON; download the raw file",
                    place.text);
    if (*start != '[' && brace && strcspn(start, "=(") < (size_t)(brace - start))
        return fail(error, "%s: this is JavaScript, not JSON; keep only the part from { to }",
                    place.text);
    if (*start != '[' && brace && strncmp(start, "export", 6) == 0)
        return fail(error, "%s: this is a JavaScript module, not JSON; keep only { to }",
                    place.text);
    return fail(error, "%s: expected a JSON object, which starts with {, but found '%s'",
                place.text, excerpt(start, 16).text);
}

/* One quick pass that refuses deep nesting and finds how many tokens there can be. */
static bool survey(Bytes text, size_t *most_tokens, Message *error)
{
    int depth = 0;
    *most_tokens = 1;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '"') {
            for (i++; i < text.size && text.data[i] != '"'; i++)
                i += text.data[i] == '\\';
        } else if (c == ',' || c == ':') {
            ++*most_tokens;
        } else if (c == '[' || c == '{') {
            ++*most_tokens;
            if (++depth > MAX_JSON_DEPTH)
                return fail(error, "%s: nested deeper than the limit of %d", place_of(text, i).text,
                            MAX_JSON_DEPTH);
        } else if (c == ']' || c == '}') {
            depth -= depth > 0;
        }
    }
    return true;
}

static bool syntax_error(Bytes text, int code, size_t offset, Message *error)
{
    if (code == JSMN_ERROR_PART)
        return fail(error, "%s: the JSON stops before its end; the file is cut short",
                    place_of(text, text.size).text);
    const char *at = text.data + offset;
    const char *cause = "not valid JSON";
    if (code == JSMN_ERROR_NOMEM)
        cause = "a comma is missing somewhere before";
    else if (strncmp(at, "NaN", 3) == 0 || strncmp(at, "Inf", 3) == 0 || strncmp(at, "inf", 3) == 0)
        cause = "not a finite number";
    else if (*at == '/')
        cause = "JSON has no comments";
    else if (*at == '\'' || isalpha((unsigned char)*at))
        cause = "JSON needs double quotes around keys and text, unlike JavaScript";
    return fail(error, "%s: %s: '%s'", place_of(text, offset).text, cause, excerpt(at, 16).text);
}

bool json_parse(Bytes file, Json *json, Message *error)
{
    Bytes text = without_bom(file);
    size_t most_tokens;
    if (!check_start(text, error) || !survey(text, &most_tokens, error))
        return false;

    jsmn_parser parser;
    jsmn_init(&parser);
    *json = (Json){.text = text, .tokens = allocate(most_tokens, sizeof(Token))};
    int count = jsmn_parse(&parser, text.data, text.size, json->tokens, (unsigned)most_tokens);
    size_t stop = parser.pos;
    if (count > 0) {
        json->end = json->tokens + count;
        stop = (size_t)json->tokens[0].end;
        stop += strspn(text.data + stop, " \t\r\n");
        if (stop == text.size)
            return true;
    }
    json_free(json);
    return syntax_error(text, count, stop, error);
}

void json_free(Json *json)
{
    free(json->tokens);
    *json = (Json){0};
}

const Token *json_after(const Json *json, const Token *token)
{
    /* Bisected, because the token may hold millions of numbers. */
    const Token *low = token + 1, *high = json->end;
    while (low < high) {
        const Token *middle = low + (high - low) / 2;
        if (middle->start < token->end)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool spells(const Json *json, const Token *token, const char *word)
{
    size_t length = strlen(word);
    return (size_t)(token->end - token->start) == length &&
           memcmp(json->text.data + token->start, word, length) == 0;
}

const Token *json_member(const Json *json, const Token *object, const char *key)
{
    const Token *found = NULL, *end = json_after(json, object);
    for (const Token *name = object + 1; name + 1 < end; name = json_after(json, name + 1))
        if (name->type == JSMN_STRING && spells(json, name, key))
            found = name + 1; /* of two alike the last counts, as in JavaScript */
    return found && found->type == JSMN_PRIMITIVE && spells(json, found, "null") ? NULL : found;
}

/* Plain decimals are nearly all of a model, and this reads them four times as fast as strtod.
 * Up to 15 digits both the digits and the power of ten are exact, so the result is the same. */
static bool short_decimal(const char *text, const char *end, double *number)
{
    bool negative = *text == '-';
    text += negative;
    if (end - text > 15 || !isdigit((unsigned char)*text))
        return false;
    int64_t digits = 0, divisor = 1;
    for (; isdigit((unsigned char)*text); text++)
        digits = 10 * digits + (*text - '0');
    if (*text == '.')
        for (text++; isdigit((unsigned char)*text); text++, divisor *= 10)
            digits = 10 * digits + (*text - '0');
    *number = (double)(negative ? -digits : digits) / (double)divisor;
    return text == end;
}

bool json_number(const Json *json, const Token *token, double *number)
{
    const char *text = json->text.data + token->start, *end = json->text.data + token->end;
    if (token->type != JSMN_PRIMITIVE)
        return false;
    if (short_decimal(text, end, number))
        return true;
    char *stop;
    *number = strtod(text, &stop);
    return stop == end && fabs(*number) <= FLT_MAX;
}

Message json_place(const Json *json, const Token *token)
{
    return place_of(json->text, (size_t)token->start);
}

Message json_quote(const Json *json, const Token *token)
{
    size_t quotes = token->type == JSMN_STRING;
    size_t length = (size_t)(token->end - token->start) + 2 * quotes;
    return excerpt(json->text.data + token->start - quotes, length < 24 ? length : 24);
}
