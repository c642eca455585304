#include "lab/platform/lab.h"

#include "lab/system/system.h"

#include <stdlib.h>

int lab_configure(Lab *lab, int count, const char *const *arguments, Message *error)
{
    if (!settings_start(&lab->settings, error))
        return EXIT_FAILURE;
    if (!options_parse(&lab->options, &lab->settings, count, arguments, error))
        return EXIT_WRONG_CALL;
    lab->renderer = (Renderer){&lab->settings, lab->options.width, lab->options.height,
                               .shaders.folder = lab->options.shaders};
    return EXIT_SUCCESS;
}

bool lab_load(Lab *lab, Message *error)
{
    const char *shaders = lab->options.shaders;
    if (shaders && !system_is_folder(shaders))
        return fail(error, "--shaders %s: no such folder", printable(shaders).text);
    return inputs_load(&lab->renderer.inputs, &lab->settings, error);
}

void lab_start(Lab *lab)
{
    renderer_start(&lab->renderer);
    viewer_start(&lab->viewer, &lab->renderer);
    lab->screen = (Screen){&lab->viewer, .pointer = {.x = -1, .y = -1}};
}
