#include "lab/cli/commands.h"

#include "lab/cli/bench.h"
#include "lab/cli/help.h"
#include "lab/cli/pictures.h"
#include "lab/cli/print.h"
#include "lab/render/compose.h"
#include "lab/render/study.h"
#include "lab/system/system.h"

enum { PROGRESS_SECONDS = 2 };

bool commands_describe(const Options *options, const Settings *settings)
{
    if (options->version)
        printf("blendlab-%s %s\n", demo_name, BLENDLAB_VERSION);
    if (options->help)
        print_help(settings);
    if (options->controls)
        (options->json ? print_controls_json : print_controls)(settings);
    return options->version || options->help || options->controls;
}

static bool show_calls(const Options *options, Renderer *renderer, Message *error)
{
    CallList calls = {0};
    if (!renderer_draw(renderer, &calls, error))
        return false;
    Message readout = renderer_readout(renderer);
    if (options->json)
        print_calls_json(&calls, min_int(calls.draws, renderer->settings->draws), readout.text);
    else
        print_calls(&calls, renderer->source->is_live ? readout.text
                                                      : ""); /* a capture's is among its calls */
    calls_free(&calls);
    return true;
}

static bool show_probe(const Options *options, Renderer *renderer, Message *error)
{
    Probe probe = {0};
    Snapshot own = compose_enter_side(renderer, options->probe_x);
    bool done = study_pixel(&probe, renderer, options->probe_x, options->probe_y, error);
    if (done)
        (options->json ? print_probe_json : print_probe)(&probe);
    compose_leave_side(renderer, &own);
    probe_free(&probe);
    return done;
}

static bool show_report(const Options *options, Renderer *renderer, Message *error)
{
    Study study = {0};
    Progress progress;
    bool slow = false, judging = false;
    while ((progress = study_advance(&study, renderer, system_seconds() + PROGRESS_SECONDS,
                                     error)) == STUDY_WORKING) {
        if (renderer->source->is_live && !study.judged.finished)
            fprintf(stderr, "\rreading fragments: %3.0f%%", 100 * study.judged.share_done);
        else if (!judging)
            fputs("\rjudging the frame, and trying fixes", stderr);
        judging = !renderer->source->is_live || study.judged.finished;
        slow = true;
    }
    if (slow)
        fputc('\n', stderr);
    bool done = progress == STUDY_DONE;
    if (done)
        (options->json ? print_report_json : print_report)(&study.report,
                                                           renderer->settings->syntax);
    study_free(&study);
    return done;
}

bool commands_run(const Options *options, Viewer *viewer, Message *error)
{
    Renderer *renderer = viewer->renderer;
    if (live_shaders_error(&renderer->shaders))
        return fail(error, "%s", live_shaders_error(&renderer->shaders));
    return (!options->screenshot || write_pictures(options, viewer, error)) &&
           (!options->calls || show_calls(options, renderer, error)) &&
           (!options->probe || show_probe(options, renderer, error)) &&
           (!options->report || show_report(options, renderer, error)) &&
           (!options->bench || bench(options, renderer, error)) &&
           (!options->expect || expect_picture(options->expect, renderer, error));
}
