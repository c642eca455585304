#include "lab/import/words.h"

#include "lab/import/json.h"
#include "lab/system/file.h"

#include <string.h>

#define SPACE " \t\r\n"

bool words_start(Words *words, Bytes text, Message *error)
{
    *words = (Words){without_bom(text).data, 1};
    return strlen(text.data) == text.size ||
           fail(error, "the file is UTF-16 or binary, not plain text; save it as UTF-8");
}

static void pass_line_end(Words *words)
{
    words->at += words->at[0] == '\r' && words->at[1] == '\n' ? 2 : 1;
    words->line++;
}

bool words_ended(Words *words)
{
    for (;; pass_line_end(words)) {
        while (*words->at == ' ' || *words->at == '\t')
            words->at++;
        if (words->at[0] != '\\' || (words->at[1] != '\r' && words->at[1] != '\n'))
            return !*words->at || *words->at == '\n' || *words->at == '\r' || *words->at == '#';
        words->at++;
    }
}

bool words_next_line(Words *words)
{
    if (*words->at != '\n')
        words->at += strcspn(words->at, "\r\n");
    if (!*words->at)
        return false;
    pass_line_end(words);
    return true;
}

static bool ends_word(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '#' || c == '\\' || !c;
}

bool words_take(Words *words, const char *word)
{
    words_ended(words);
    const char *at = words->at;
    while (*word && *at == *word)
        at++, word++;
    bool taken = !*word && ends_word(*at);
    words->at = taken ? at : words->at;
    return taken;
}

bool words_number(Words *words, double *number)
{
    if (words_ended(words))
        return false;
    const char *at = words->at;
    bool taken = read_decimal(&at, number) && ends_word(*at);
    words->at = taken ? at : words->at;
    return taken;
}

bool words_not_finite(Words *words)
{
    if (words_ended(words))
        return false;
    const char *at = words->at + strspn(words->at, "+-");
    Message start = message("%.3s", at);
    bool taken = same_ignoring_case(start.text, "nan") || same_ignoring_case(start.text, "inf") ||
                 strcmp(start.text, "1.#") == 0;
    if (taken)
        words->at = at + strcspn(at, SPACE);
    return taken;
}

int words_numbers(Words *words, double *numbers, int most)
{
    int count = 0;
    while (count < most && words_number(words, &numbers[count]))
        count++;
    return words_ended(words) ? count : -1;
}

static Message take_until(Words *words, const char *ends)
{
    words_ended(words);
    const char *start = words->at;
    int length = (int)strcspn(start, ends);
    words->at += length;
    while (length > 0 && strchr(SPACE, start[length - 1]))
        length--;
    return message("%.*s", length, start);
}

Message words_word(Words *words)
{
    return take_until(words, SPACE);
}

Message words_rest(Words *words)
{
    Message rest = take_until(words, "\r\n");
    char *comment = strstr(rest.text, " #");
    while (comment && comment >= rest.text && *comment == ' ')
        *comment-- = '\0';
    return rest;
}

bool words_expected(Words *words, const char *what, Message *error)
{
    if (words_ended(words))
        return fail(error, "line %d: expected %s, but %s", words->line, what,
                    *words->at ? "the line ends" : "the file is cut short");
    return fail(error, "line %d: expected %s, but found '%.40s'", words->line, what,
                printable(words_word(words).text).text);
}
