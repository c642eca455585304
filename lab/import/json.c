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

/* Each parse_ function stops at the first character that is wrong. */
typedef struct {
    const char *text, *at;
    Token *tokens;
    size_t count, room;
    int depth;
} Parser;

/* Returns its place. It starts where the parser is. */
static size_t add_token(Parser *parser, TokenType type)
{
    if (parser->count == parser->room) {
        parser->room = 64 + parser->room + parser->room / 2;
        parser->tokens = reallocate(parser->tokens, parser->room, sizeof(Token));
    }
    parser->tokens[parser->count] =
        (Token){.type = type, .start = (int)(parser->at - parser->text)};
    return parser->count++;
}

static void end_token(Parser *parser, size_t token)
{
    parser->tokens[token].end = (int)(parser->at - parser->text);
}

static void skip_space(Parser *parser)
{
    while (*parser->at == ' ' || *parser->at == '\n' || *parser->at == '\r' || *parser->at == '\t')
        parser->at++;
}

static bool parse_mark(Parser *parser, char mark)
{
    skip_space(parser);
    if (*parser->at != mark)
        return false;
    parser->at++;
    return true;
}

/* 0 for what a string may not hold, and for its closing quote. */
static int length_in_string(const char *at)
{
    if (*at != '\\')
        return (unsigned char)*at >= ' ' && *at != '"' ? 1 : 0;
    if (at[1] == 'u')
        return strspn(message("%.4s", at + 2).text, "0123456789abcdefABCDEF") == 4 ? 6 : 0;
    return at[1] && strchr("\"\\/bfnrt", at[1]) ? 2 : 0;
}

static bool parse_string(Parser *parser)
{
    if (!parse_mark(parser, '"'))
        return false;
    size_t token = add_token(parser, TOKEN_STRING);
    while (length_in_string(parser->at) > 0)
        parser->at += length_in_string(parser->at);
    end_token(parser, token);
    return *parser->at == '"' && parse_mark(parser, '"');
}

/* Both return NULL if the text does not start with one. */
static const char *after_digits(const char *start)
{
    const char *at = start;
    while (*at >= '0' && *at <= '9')
        at++;
    return at > start ? at : NULL;
}

static const char *after_number(const char *at)
{
    at = after_digits(*at == '-' ? at + 1 : at);
    if (at && *at == '.')
        at = after_digits(at + 1);
    if (at && (*at == 'e' || *at == 'E'))
        at = after_digits(at[1] == '+' || at[1] == '-' ? at + 2 : at + 1);
    return at;
}

static bool parse_primitive(Parser *parser)
{
    static const char *const words[] = {"true", "false", "null"};
    const char *end = after_number(parser->at);
    for (int i = 0; i < COUNT(words) && !end; i++)
        if (strncmp(parser->at, words[i], strlen(words[i])) == 0)
            end = parser->at + strlen(words[i]);
    if (!end)
        return false;
    size_t token = add_token(parser, TOKEN_PRIMITIVE);
    parser->at = end;
    end_token(parser, token);
    return true;
}

static bool parse_value(Parser *parser);

static bool parse_member(Parser *parser)
{
    return parse_string(parser) && parse_mark(parser, ':') && parse_value(parser);
}

static bool parse_list(Parser *parser, TokenType type, bool (*parse_item)(Parser *), char closing)
{
    size_t token = add_token(parser, type);
    parser->at++;
    parser->depth++;
    if (parser->depth > MAX_JSON_DEPTH)
        return false;
    for (skip_space(parser); *parser->at != closing; skip_space(parser)) {
        bool separated = parser->tokens[token].size == 0 || parse_mark(parser, ',');
        bool parsed = separated && parse_item(parser);
        if (!parsed)
            return false;
        parser->tokens[token].size++;
    }
    parser->at++;
    parser->depth--;
    end_token(parser, token);
    return true;
}

static bool parse_value(Parser *parser)
{
    skip_space(parser);
    switch (*parser->at) {
    case '{':
        return parse_list(parser, TOKEN_OBJECT, parse_member, '}');
    case '[':
        return parse_list(parser, TOKEN_ARRAY, parse_value, ']');
    case '"':
        return parse_string(parser);
    default:
        return parse_primitive(parser);
    }
}

static bool syntax_error(Bytes text, const Parser *parser, Message *error)
{
    const char *at = parser->at, *word = at + (*at == '-'), *cause = "not valid JSON";
    Message place = place_of(text, (size_t)(at - text.data));
    if (parser->depth > MAX_JSON_DEPTH)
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
    if (!check_start(text, error))
        return false;
    Parser parser = {.text = text.data, .at = text.data};
    bool parsed = parse_value(&parser);
    if (parsed)
        skip_space(&parser);
    if (!parsed || parser.at != text.data + text.size) {
        free(parser.tokens);
        return syntax_error(text, &parser, error);
    }
    size_t last = add_token(&parser, TOKEN_NONE); /* so that every token has a successor */
    *json = (Json){.text = text, .tokens = parser.tokens, .end = parser.tokens + last};
    return true;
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
    if (!object || object->type != TOKEN_OBJECT)
        return NULL;
    const Token *found = NULL, *end = json_after(json, object);
    for (const Token *name = object + 1; name + 1 < end; name = json_after(json, name + 1))
        if (name->type == TOKEN_STRING && json_spells(json, name, key))
            found = name + 1; /* of two alike the last counts, as in JavaScript */
    return found && found->type == TOKEN_PRIMITIVE && json_spells(json, found, "null") ? NULL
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
    return token->type == TOKEN_PRIMITIVE && read_decimal(&text, number);
}

Message json_place(const Json *json, const Token *token)
{
    return place_of(json->text, (size_t)token->start);
}

Message json_quote(const Json *json, const Token *token)
{
    size_t quotes = token->type == TOKEN_STRING;
    size_t length = (size_t)(token->end - token->start) + 2 * quotes;
    return excerpt(json->text.data + token->start - quotes, length < 24 ? length : 24);
}
