#include "load/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, LONGEST_QUOTE = 300 };

Message message(const char *format, ...)
{
    Message result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void message_add(Message *to, const char *format, ...)
{
    size_t used = strlen(to->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + used, sizeof to->text - used, format, arguments);
    va_end(arguments);
}

bool fail(Message *error, const char *format, ...)
{
    Message result; /* not written in place: an argument may be the error's own text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    *error = result;
    return false;
}

Message printable(const char *text)
{
    const char *end = text + strlen(text);
    Message result = message("%s", end - text > LONGEST_QUOTE ? "..." : "");
    while (text < end) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (end - start > LONGEST_QUOTE)
            continue;
        if (character < ' ' || (character >= 0x7F && character < 0xA0) ||
            character == REPLACEMENT_CHARACTER)
            message_add(&result, "?");
        else
            message_add(&result, "%.*s", (int)(text - start), start);
    }
    return result;
}

Message grouped(size_t number)
{
    if (number < 1000)
        return message("%zu", number);
    return message("%s,%03zu", grouped(number / 1000).text, number % 1000);
}

uint32_t utf8_next(const char **text)
{
    unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return REPLACEMENT_CHARACTER;

    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    int following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & (0x3FU >> following);
    for (int i = 0; i < following; i++) {
        if ((**text & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (*(*text)++ & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    bool valid = character >= smallest[following] && character <= 0x10FFFF && !surrogate;
    return valid ? character : REPLACEMENT_CHARACTER;
}
