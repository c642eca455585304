/* Any arguments, one a line, give a message or values that read back. */
#include "app/options.h"
#include "app/settings.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Message error = {""};
    if (control_count == 0 && !settings_start(&error))
        abort();
    settings_restore(settings_defaults());

    char *text = copy_text((const char *)data, size);
    const char *arguments[64] = {"blendlab"};
    int count = 1;
    for (char *line = strtok(text, "\n"); line && count < COUNT(arguments);
         line = strtok(NULL, "\n"))
        arguments[count++] = line;

    if (!options_parse(count, arguments, &error) && !error.text[0])
        abort();
    for (int i = 0; i < control_count; i++)
        if (!value_parse(&controls[i], value_text(&controls[i]).text, &error))
            abort();
    free(text);
    return 0;
}
