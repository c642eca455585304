/* Reading a text a line and a word at a time. Lines may end in any of the usual ways, go on after
 * a backslash, and end in a # comment. */
#pragma once

#include "load/bytes.h"

typedef struct {
    const char *at;
    int line; /* from 1 */
} Words;

/* Refuses UTF-16 and binary. */
bool words_start(Words *words, Bytes text, Message *error);

/* Whether the line has no word left. */
bool words_ended(Words *words);

/* Goes to the next line; false at the text's end. */
bool words_next_line(Words *words);

/* Each takes the next word only if it is that. */
bool words_take(Words *words, const char *word);
bool words_number(Words *words, double *number);

/* Likewise for how C libraries print what is not finite: nan, -NaN, inf, -1.#IND00 and so on. */
bool words_not_finite(Words *words);

/* Takes the numbers up to the line's end, and returns how many; or -1 if there is anything else, or
 * more than `most`. */
int words_numbers(Words *words, double *numbers, int most);

/* Takes one word, or all that is left of the line: a name, which may hold spaces. */
Message words_word(Words *words);
Message words_rest(Words *words);

/* "line 3: expected a number, but found '1,5'" */
bool words_expected(Words *words, const char *what, Message *error);
