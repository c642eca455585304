/* Any arguments, one a line, give a message or values that read back. */
#include "lab/platform/lab.h"

#include <stdlib.h>
#include <string.h>

static Lab lab;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Message error = {""};
    if (lab.settings.control_count == 0 && !settings_start(&lab.settings, &error))
        abort();
    settings_restore(&lab.settings, &lab.settings.defaults);

    char *text = copy_text((const char *)data, size);
    const char *arguments[64] = {"blendlab"};
    int count = 1;
    for (char *line = strtok(text, "\n"); line && count < COUNT(arguments);
         line = strtok(NULL, "\n"))
        arguments[count++] = line;

    if (!options_parse(&lab.options, &lab.settings, count, arguments, &error) && !error.text[0])
        abort();
    for (int i = 0; i < lab.settings.control_count; i++)
        if (!value_parse(&lab.settings.controls[i], value_text(&lab.settings.controls[i]).text,
                         &error))
            abort();
    free(text);
    return 0;
}
