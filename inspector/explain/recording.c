#include "inspector/explain/recording.h"

#include "inspector/capture/capture_file.h"
#include "inspector/explain/blend.h"
#include "inspector/explain/hints.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static bool fills(const Pass *pass, const Event *event)
{
    return (double)event_fragment_count(event) >= 0.99 * pass->width * pass->height;
}

/* A scene has draws of its own, most of all blended ones. A post-process fills its target with one
 * flat layer, and a shadow map has another shape than the screen. */
static double likeness_to_scene(const Pass *pass, const Pass *screen)
{
    double score = 0;
    for (int i = 0; i < arrlen(pass->events); i++) {
        const Event *event = &pass->events[i];
        size_t count = event_fragment_count(event);
        bool copy =
            fills(pass, event) && event->fragments[0].depth == event->fragments[count - 1].depth;
        if (count > 0 && !copy && blend_writes_color(&event->state.blend))
            score += 1 + event->state.blend.enabled + event->state.depth.test;
    }
    bool same_shape =
        fabs((double)pass->width / pass->height * screen->height / screen->width - 1) < 0.02;
    return score * (same_shape ? 4 : 1) * (pass->width * 4 >= screen->width ? 1 : 0.01);
}

static Pass *find_scene(const Capture *capture)
{
    Pass *screen = &arrlast(capture->passes);
    for (int i = 0; i < arrlen(capture->passes); i++)
        if (!(capture->passes[i].traits & IS_OFFSCREEN))
            screen = &capture->passes[i];
    Pass *best = screen;
    for (int i = (int)arrlen(capture->passes) - 1; i >= 0; i--)
        if (likeness_to_scene(&capture->passes[i], screen) > likeness_to_scene(best, screen))
            best = &capture->passes[i];
    return best;
}

/* "blue glass": by its fragments' colour, each counting by its alpha. */
static const char *name_by_color(const Event *event)
{
#define BOTH(color)                                                                                \
    {                                                                                              \
        color " solid", color " glass"                                                             \
    }
    static const char *const names[][2] = {
        BOTH("red"),    BOTH("orange"), BOTH("yellow"), BOTH("green"), BOTH("cyan"), BOTH("blue"),
        BOTH("purple"), BOTH("pink"),   BOTH("red"),    BOTH("black"), BOTH("grey"), BOTH("white")};
    static const double last_hues[] = {15, 45, 70, 165, 195, 255, 295, 340, 360};
    double r = 0, g = 0, b = 0, weight = 0;
    for (size_t i = 0; i < event_fragment_count(event); i++) {
        Pixel p = event->fragments[i].source;
        r += p.r * (p.a + 1), g += p.g * (p.a + 1), b += p.b * (p.a + 1),
            weight += 255.0 * (p.a + 1);
    }
    double most = fmax(r, fmax(g, b)), spread = most - fmin(r, fmin(g, b));
    int at = COUNT(last_hues) + (most > 0.1 * weight) + (most > 0.8 * weight);
    if (spread > 0.2 * most && most > 0.05 * weight) {
        double hue = 60 * (most == r   ? fmod((g - b) / spread + 6, 6)
                           : most == g ? (b - r) / spread + 2
                                       : (r - g) / spread + 4);
        for (at = 0; hue > last_hues[at];)
            at++;
    }
    return names[at][(event->traits & IS_GLASS) != 0];
}

static bool is_glass(const Event *event)
{
    size_t count = event_fragment_count(event), see_through = 0;
    for (size_t i = 0; i < count; i++)
        see_through += !blend_covers(&event->state.blend, event->fragments[i].source.a);
    return blend_writes_color(&event->state.blend) &&
           (see_through > count / 100 || hint_for(event, &count) == HINT_ALPHA_IGNORED);
}

static void study_events(Recording *recording)
{
    const Capture *capture = &recording->capture;
    Pass *pass = recording->scene;
    int nearer_wins = 0, farther_wins = 0, call = 0;
    bool at_start = true;
    for (Event *event = pass->events; event && event < pass->events + arrlen(pass->events);
         event++) {
        const Depth *depth = &event->state.depth;
        event->traits &= IS_BACKDROP - 1;
        if (event->clears)
            continue;
        while (call < arrlen(capture->calls) && capture->calls[call].draw < event->draw)
            call++;
        event->origin = call < arrlen(capture->calls) ? capture->calls[call].origin : NULL;
        if (!event->counts)
            continue;
        event->traits |= is_glass(event) ? IS_GLASS : 0;
        event->name = blend_writes_color(&event->state.blend) ? name_by_color(event) : "no colour";

        /* A sky is drawn first and leaves no depth, so that everything lands in front of it. */
        at_start = at_start && fills(pass, event) &&
                   blend_covers(&event->state.blend, event->fragments->source.a) &&
                   !(depth->test && depth->write);
        event->traits |= at_start ? IS_BACKDROP : 0;
        nearer_wins += depth->test && (depth->func == GL_LESS || depth->func == GL_LEQUAL);
        farther_wins += depth->test && (depth->func == GL_GREATER || depth->func == GL_GEQUAL);
    }
    pass->traits &= IS_BACKDROP - 1;
    for (int i = 0; i < arrlen(pass->events) && farther_wins > nearer_wins; i++)
        if (pass->events[i].clears & GL_DEPTH_BUFFER_BIT && pass->events[i].state.clear_depth == 0)
            pass->traits |= DEPTH_IS_REVERSED;
}

bool recording_open(Recording *recording, Bytes file, Message *error)
{
    if (!capture_decode(file, &recording->capture, error))
        return false;
    recording->scene = find_scene(&recording->capture);
    if (!recording->scene->after.pixels) {
        recording_free(recording);
        return fail(error,
                    "the capture lacks the pixels of the target that the scene was drawn into");
    }
    study_events(recording);
    pass_rebuild(recording->scene, &recording->rebuilt);
    return true;
}

void recording_free(Recording *recording)
{
    capture_free(&recording->capture);
    image_free(&recording->rebuilt);
    *recording = (Recording){0};
}
