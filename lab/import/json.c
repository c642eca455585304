#include "lab/import/json.h"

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

/* jsmn lets missing and extra commas through, and much that is no number. So the grammar is checked
 * first, which also counts the tokens. Each function stops at the first character that is wrong. */
typedef struct {
    const char *at;
    size_t tokens;
    int depth;
} Survey;

static bool take(Survey *survey, char wanted)
{
    while (*survey->at == ' ' || *survey->at == '\n' || *survey->at == '\r' || *survey->at == '\t')
        survey->at++;
    return *survey->at == wanted && survey->at++;
}

static bool take_text(Survey *survey)
{
    survey->tokens++;
    if (!take(survey, '"'))
        return false;
    while ((unsigned char)*survey->at >= ' ' && *survey->at != '"')
        survey->at += survey->at[0] == '\\' && survey->at[1] ? 2 : 1;
    return *survey->at == '"' && survey->at++;
}

static bool take_digits(const char **at)
{
    const char *start = *at;
    while (**at >= '0' && **at <= '9')
        ++*at;
    return *at > start;
}

static bool take_word(Survey *survey)
{
    static const char *const words[] = {"true", "false", "null"};
    const char *at = survey->at + (*survey->at == '-');
    bool valid = take_digits(&at);
    if (valid && *at == '.' && at++)
        valid = take_digits(&at);
    if (valid && (*at == 'e' || *at == 'E') && (at += 1 + (at[1] == '+' || at[1] == '-')))
        valid = take_digits(&at);
    for (int i = 0; i < COUNT(words) && !valid; i++)
        if ((valid = strncmp(survey->at, words[i], strlen(words[i])) == 0))
            at = survey->at + strlen(words[i]);
    survey->at = valid || !*at ? at : survey->at;
    return valid;
}

static bool take_value(Survey *survey)
{
    char closing = take(survey, '{') ? '}' : take(survey, '[') ? ']' : 0;
    if (!closing && *survey->at == '"')
        return take_text(survey);
    survey->tokens++;
    if (!closing)
        return take_word(survey);
    if (++survey->depth > MAX_JSON_DEPTH)
        return false;
    for (bool first = true; !take(survey, closing); first = false)
        if ((!first && !take(survey, ',')) ||
            (closing == '}' && !(take_text(survey) && take(survey, ':'))) || !take_value(survey))
            return false;
    survey->depth--;
    return true;
}

static bool syntax_error(Bytes text, const Survey *survey, Message *error)
{
    const char *at = survey->at, *word = at + (*at == '-'), *cause = "not valid JSON";
    Message place = place_of(text, (size_t)(at - text.data));
    if (survey->depth > MAX_JSON_DEPTH)
        return fail(error, "%s: nested deeper than the limit of %d", place.text, MAX_JSON_DEPTH);
    if (at == text.data + text.size)
        return fail(error, "%s: the JSON stops before its end; the file is cut short", place.text);
    if (strncmp(word, "NaN", 3) == 0 || strncmp(word, "Inf", 3) == 0 ||
        strncmp(word, "inf", 3) == 0)
        cause = "not a finite number";
    else if (*at == '/')
        cause = "JSON has no comments";
    else if (*at == ']' || *at == '}')
        cause = "not valid JSON, which allows no comma before a closing bracket";
    else if (*at == '"' || isdigit((unsigned char)*word))
        cause = "not valid JSON; a comma may be missing";
    else if (*at == '\'' || isalpha((unsigned char)*at))
        cause = "JSON needs double quotes around keys and text, unlike JavaScript";
    return fail(error, "%s: %s: '%s'", place.text, cause, excerpt(at, 16).text);
}

bool json_parse(Bytes file, Json *json, Message *error)
{
    Bytes text = without_bom(file);
    Survey survey = {.at = text.data};
    if (!check_start(text, error))
        return false;
    if (!take_value(&survey) || survey.at + strspn(survey.at, " \t\r\n") != text.data + text.size)
        return syntax_error(text, &survey, error);

    /* One more, so that any token's successor can be looked at. */
    jsmn_parser parser;
    jsmn_init(&parser);
    *json = (Json){.text = text, .tokens = allocate(survey.tokens + 1, sizeof(Token))};
    json->end = json->tokens + survey.tokens;
    if (jsmn_parse(&parser, text.data, text.size, json->tokens, (unsigned)survey.tokens) > 0)
        return true;
    json_free(json);
    return syntax_error(text, &(Survey){.at = text.data + parser.pos}, error);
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

bool json_spells(const Json *json, const Token *token, const char *word)
{
    size_t length = strlen(word);
    return token && (size_t)(token->end - token->start) == length &&
           memcmp(json->text.data + token->start, word, length) == 0;
}

const Token *json_member(const Json *json, const Token *object, const char *key)
{
    if (!object || object->type != JSMN_OBJECT)
        return NULL;
    const Token *found = NULL, *end = json_after(json, object);
    for (const Token *name = object + 1; name + 1 < end; name = json_after(json, name + 1))
        if (name->type == JSMN_STRING && json_spells(json, name, key))
            found = name + 1; /* of two alike the last counts, as in JavaScript */
    return found && found->type == JSMN_PRIMITIVE && json_spells(json, found, "null") ? NULL
                                                                                      : found;
}

bool read_decimal(const char **text, double *number)
{
    /* Plain decimals are nearly all of a model, and this reads them four times as fast as strtod.
     * Up to 15 digits both the digits and the power of ten are exact, so the result is the same. */
    const char *start = *text + (**text == '-'), *at = start, *point = NULL;
    int64_t digits = 0, divisor = 1;
    for (; at - start < 16 && ((*at >= '0' && *at <= '9') || (*at == '.' && !point)); at++)
        if (*at == '.') {
            point = at;
        } else {
            digits = 10 * digits + (*at - '0');
            divisor *= point ? 10 : 1;
        }
    *number = (double)(start > *text ? -digits : digits) / (double)divisor;
    if (at - start == (point != NULL) || at - start == 16 || *at == 'e' || *at == 'E') {
        char *end;
        *number = strtod(*text, &end);
        at = end;
    }
    bool read = at > *text && fabs(*number) <= FLT_MAX;
    *text = read ? at : *text;
    return read;
}

bool json_number(const Json *json, const Token *token, double *number)
{
    const char *text = json->text.data + token->start;
    return token->type == JSMN_PRIMITIVE && read_decimal(&text, number);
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
