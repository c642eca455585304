#include "inspector/rules/rule.h"

#include <stb_ds.h>

static void concludes(const Evidence *evidence, Conclusion *conclusion)
{
    const Capture *capture = evidence->script->capture;
    const Pass *screen = evidence->script->pass;
    if (screen->traits & IS_OFFSCREEN || capture->source == FROM_DEMO)
        return;
    Rect used = {0};
    for (int i = 0; i < arrlen(capture->passes); i++)
        for (int at = 0; capture->passes[i].color_buffer == screen->color_buffer &&
                         at < arrlen(capture->passes[i].events);
             at++) {
            const Event *event = &capture->passes[i].events[at];
            if (event->kind != EVENT_CLEAR)
                used = rect_union(used, event->kind == EVENT_DRAW ? event->viewport : event->box);
        }

    /* A viewport that was chosen is centred, or shares the picture with others. */
    bool is_small = used.width < 0.85 * screen->width && used.height < 0.85 * screen->height;
    if (used.width == 0 || used.x != 0 || used.y != 0 || !is_small)
        return;
    conclusion->level = LEVEL_HINT;
    conclusion->pixels = screen->width * screen->height - used.width * used.height;
    conclusion->text =
        message("The viewport is %dx%d, but the picture is %dx%d, so the scene fills only its "
                "bottom left corner. "
                "Should it fill the picture? Then call %s after each change of size.",
                used.width, used.height, screen->width, screen->height,
                capture->source == FROM_WEBGL
                    ? "gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight)"
                    : "glViewport with the framebuffer's size in pixels");
}

const Rule small_viewport_rule = {
    .kind = "small-viewport",
    .symptom = "my-scene-fills-only-a-corner",
    .lesson = "quads",
    .concludes = concludes,
    .is_about_frame = true,
};
