#include "app/commands.h"

#include "app/context.h"
#include "app/help.h"
#include "app/options.h"
#include "app/print.h"
#include "app/session.h"
#include "load/system.h"

#include <stdlib.h>

bool commands_describe(void)
{
    if (options.version)
        printf("blendlab-%s %s\n", demo_name, blendlab_version);
    if (options.help)
        print_help();
    if (options.controls)
        print_controls();
    return options.version || options.help || options.controls;
}

static bool write_screenshot(Message *error)
{
    Image picture = {0};
    if (!session_screenshot(&picture, error))
        return false;
    Bytes png = image_encode_png(&picture);
    bool written = system_replace_file(options.screenshot, png, error);
    file_free(png);
    image_free(&picture);
    return written ||
           fail(error, "--screenshot %s: %s", printable(options.screenshot).text, error->text);
}

static bool show_calls(Message *error)
{
    CallList calls = {0};
    if (!session_draw(&calls, error))
        return false;
    print_calls(&calls, demo.readout ? demo.readout().text : "");
    calls_free(&calls);
    return true;
}

static bool run_probe(bool print, Message *error)
{
    Probe probe = {0};
    bool done = session_probe(&probe, options.probe_x, options.probe_y, error);
    if (done && print)
        print_probe(&probe);
    probe_free(&probe);
    return done;
}

static bool run_report(bool print, Message *error)
{
    Exact exact = {0};
    bool done = session_measure(&exact, error);
    if (done && print)
        print_report(&exact);
    exact_free(&exact);
    return done;
}

static bool run_frame(bool print, Message *error)
{
    (void)print;
    if (!session_finished_picture(error))
        return false;
    session_finish();
    return true;
}

typedef struct {
    double median_ms, p99_ms;
} Timing;

static int rising(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool time_frames(bool (*run)(bool print, Message *error), Timing *timing, Message *error)
{
    int count = options.bench;
    double *times = allocate((size_t)count, sizeof *times);
    float start_time = settings.time;
    bool done = run(false, error); /* not timed: drivers compile shaders on their first use */
    for (int i = 0; i < count && done; i++) {
        settings.time = start_time + (float)i / 60;
        double start = system_seconds();
        done = run(false, error);
        times[i] = (system_seconds() - start) * 1000;
    }
    settings.time = start_time;
    qsort(times, (size_t)count, sizeof *times, rising);
    *timing =
        (Timing){(times[(count - 1) / 2] + times[count / 2]) / 2, times[(count * 99 - 1) / 100]};
    free(times);
    return done;
}

static bool bench(Message *error)
{
    Scene scene;
    double start = system_seconds();
    bool prepared = session_scene(&scene, error);
    double prepare_ms = (system_seconds() - start) * 1000;

    Timing frame, probe = {0}, report = {0};
    if (!prepared || !time_frames(run_frame, &frame, error) ||
        (options.probe && !time_frames(run_probe, &probe, error)) ||
        (options.report && !time_frames(run_report, &report, error)))
        return false;

    if (options.json) {
        printf("{\"renderer\":");
        print_quoted(context_renderer());
        printf(",\"api\":\"%s\",\"frames\":%d,\"median_ms\":%.3f,\"p99_ms\":%.3f",
               context_api_name(), options.bench, frame.median_ms, frame.p99_ms);
    } else {
        printf("%s on %s\n%d frames: median %.3f ms, 99th percentile %.3f ms", context_api_name(),
               context_renderer(), options.bench, frame.median_ms, frame.p99_ms);
    }
    if (demo.prepare)
        printf(options.json ? ",\"prepare_ms\":%.3f" : "; preparing %.3f ms", prepare_ms);
    if (options.probe)
        printf(options.json ? ",\"probe_ms\":%.3f" : "; probe %.3f ms", probe.median_ms);
    if (options.report)
        printf(options.json ? ",\"report_ms\":%.3f" : "; report %.3f ms", report.median_ms);
    puts(options.json ? "}" : "");
    return true;
}

bool commands_run(Message *error)
{
    if (shader_error())
        return fail(error, "%s", shader_error());
    return (!options.screenshot || write_screenshot(error)) &&
           (!options.calls || show_calls(error)) && (!options.probe || run_probe(true, error)) &&
           (!options.report || run_report(true, error)) && (!options.bench || bench(error));
}
