#include "lab/platform/lab.h"

#include "lab/import/import.h"
#include "lab/system/console.h"
#include "lab/system/system.h"

#include <stdlib.h>

int lab_configure(Lab *lab, int count, const char *const *arguments, Message *error)
{
    if (!settings_start(&lab->settings, error))
        return EXIT_FAILURE;
    if (!options_parse(&lab->options, &lab->settings, count, arguments, error))
        return EXIT_WRONG_CALL;
    lab->renderer =
        (Renderer){&lab->settings, lab->options.width, lab->options.height,
                   .source = settings_take_capture(&lab->settings) ? &capture_source : &demo_source,
                   .shaders.folder = lab->options.shaders};
    return EXIT_SUCCESS;
}

bool lab_load(Lab *lab, Message *error)
{
    const char *shaders = lab->options.shaders;
    if (shaders && !system_is_folder(shaders))
        return fail(error, "--shaders %s: no such folder", printable(shaders).text);
    Inputs *inputs = &lab->renderer.inputs;
    if (!inputs_load(inputs, &lab->settings, error))
        return false;
    Image expected = {0};
    if (lab->options.expect && !lab->options.size_given &&
        import_image(lab->options.expect, &expected, error)) {
        lab->options.width = expected.width;
        lab->options.height = expected.height;
        image_free(&expected);
    }
    renderer_resize(&lab->renderer, lab->options.width, lab->options.height);
    if (inputs_are_from_web(inputs) && !lab->options.syntax_given)
        lab->settings.syntax = SYNTAX_JS;
    if (inputs->note.text[0])
        print_failure(inputs->note.text);
    return true;
}

void lab_start(Lab *lab)
{
    renderer_start(&lab->renderer);
    viewer_start(&lab->viewer, &lab->renderer);
    viewer_notify(&lab->viewer, lab->renderer.inputs.note);
    lab->screen = (Screen){&lab->viewer, .pointer = {.x = -1, .y = -1}};
}
