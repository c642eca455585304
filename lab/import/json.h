/* A JSON text as tokens. The grammar is checked strictly, and an error says where and why. */
#pragma once

#include "load/bytes.h"

enum { MAX_JSON_DEPTH = 64 };

/* A primitive is a number, true, false or null. */
typedef enum { TOKEN_NONE, TOKEN_OBJECT, TOKEN_ARRAY, TOKEN_STRING, TOKEN_PRIMITIVE } TokenType;

/* Tokens stand in the order of the text, each before its contents; the first is the whole. */
typedef struct {
    TokenType type;
    int start, end; /* offsets in the text; a string's quotes lie outside them */
    int size;       /* how many elements an array has, or keys an object */
} Token;

typedef struct {
    Bytes text;
    Token *tokens;
    const Token *end;
} Json;

/* Accepts one object. The text must outlive the result. */
bool json_parse(Bytes file, Json *json, Message *error);
void json_free(Json *json);

/* The first token that is not inside this one. */
const Token *json_after(const Json *json, const Token *token);

/* Whether a text or a word, which may be NULL, is exactly this. */
bool json_spells(const Json *json, const Token *token, const char *word);

/* NULL if the key is missing, its value is null, or there is no object. */
const Token *json_member(const Json *json, const Token *object, const char *key);

/* False for anything but a number that a float can hold. */
bool json_number(const Json *json, const Token *token, double *number);

/* Reads such a number from any text, and moves past it. */
bool read_decimal(const char **text, double *number);

/* "line 3, column 14" */
Message json_place(const Json *json, const Token *token);

/* The start of the token's text, to quote in an error. */
Message json_quote(const Json *json, const Token *token);
