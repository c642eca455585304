#define _XOPEN_SOURCE 700

#include "lab/inspect/terminal.h"

#include "lab/system/system.h"

#include <string.h>
#include <unistd.h>

#define LASTING_SECONDS 2.0

enum { ESCAPE = 0x1B, BELL = 0x07, DELETE = 0x7F };

static struct {
    Message text, last_printed;
    double since;
    bool is_shown;
} progress;

static bool is_in_mid_line; /* of the subject's own text */

static void erase_progress(void)
{
    if (progress.is_shown && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%*s\r", (int)strlen(progress.text.text), "");
        progress.is_shown = false;
    }
}

static void finish_line(void)
{
    if (is_in_mid_line)
        fputc('\n', stderr);
    is_in_mid_line = false;
}

void show_progress(const char *text)
{
    if (strcmp(text, progress.text.text) != 0) {
        erase_progress();
        progress.text = message("%s", text);
        progress.since = system_seconds();
        progress.is_shown = false;
    }
    bool has_lasted = system_seconds() > progress.since + LASTING_SECONDS;
    bool on_terminal = isatty(STDERR_FILENO);
    if (progress.is_shown || !(has_lasted || (on_terminal && !is_in_mid_line)))
        return;
    /* In a log a line stays, so there it is not repeated when the same wait begins again. */
    if (!on_terminal && strcmp(text, progress.last_printed.text) == 0)
        return;
    progress.last_printed = progress.text;
    finish_line();
    fprintf(stderr, on_terminal ? "%s" : "%s\n", text);
    progress.is_shown = true;
}

void end_progress(void)
{
    erase_progress();
    finish_line();
    progress.text.text[0] = '\0';
}

/* Where a byte is, among the sequences of ECMA-48. */
typedef enum { IN_TEXT, AFTER_ESCAPE, IN_CONTROL_SEQUENCE, IN_STRING, AFTER_C2 } Place;

/* Returns the place of the next byte, and prints this one if it is text. */
static Place relay_byte(Place place, unsigned char byte)
{
    if (byte == ESCAPE)
        return AFTER_ESCAPE;
    if (place == AFTER_ESCAPE && byte != '\n')
        return byte == '['                     ? IN_CONTROL_SEQUENCE
               : byte && strchr("]PX^_", byte) ? IN_STRING
               : byte < '0'                    ? AFTER_ESCAPE
                                               : IN_TEXT;
    if (place == IN_CONTROL_SEQUENCE && byte != '\n')
        return byte >= '@' ? IN_TEXT : IN_CONTROL_SEQUENCE;
    if (place == IN_STRING && byte != '\n')
        return byte == BELL ? IN_TEXT : IN_STRING;

    /* In UTF-8, the second set of control characters is C2 80 to C2 9F. */
    if (byte == 0xC2)
        return AFTER_C2;
    bool is_control = place == AFTER_C2
                          ? byte < 0xA0
                          : (byte < ' ' && byte != '\n' && byte != '\t') || byte == DELETE;
    if (is_control)
        return IN_TEXT;
    if (place == AFTER_C2)
        fputc(0xC2, stderr);
    fputc(byte, stderr);
    is_in_mid_line = byte != '\n';
    return IN_TEXT;
}

void relay_output(const char *bytes, size_t size)
{
    static Place place;
    erase_progress();
    for (size_t i = 0; i < size; i++)
        place = relay_byte(place, (unsigned char)bytes[i]);
    fflush(stderr);
}
