#include "lab/cli/bench.h"

#include "lab/render/study.h"
#include "lab/system/json_writer.h"
#include "lab/system/system.h"

#include <stdlib.h>

typedef bool (*Work)(const Options *options, Renderer *renderer, Message *error);

static bool make_frame(const Options *options, Renderer *renderer, Message *error)
{
    (void)options;
    if (!finished_picture(renderer, error))
        return false;
    renderer_finish(renderer);
    return true;
}

static bool make_probe(const Options *options, Renderer *renderer, Message *error)
{
    Probe probe = {0};
    bool done = study_pixel(&probe, renderer, options->probe_x, options->probe_y, error);
    probe_free(&probe);
    return done;
}

static bool make_report(const Options *options, Renderer *renderer, Message *error)
{
    (void)options;
    Study study = {0};
    bool done = study_frame(&study, renderer, error);
    study_free(&study);
    return done;
}

typedef struct {
    double median_ms, p99_ms;
} Timing;

static int rising(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool time_work(Work work, const Options *options, Renderer *renderer, Timing *timing,
                      Message *error)
{
    int count = options->bench;
    double *times = allocate((size_t)count, sizeof *times);
    float start_time = renderer->settings->time;
    bool done = work(options, renderer, error); /* not timed: drivers compile on first use */
    for (int i = 0; i < count && done; i++) {
        renderer->settings->time = start_time + (float)(i + 1) / 60;
        double start = system_seconds();
        done = work(options, renderer, error);
        times[i] = (system_seconds() - start) * 1000;
    }
    renderer->settings->time = start_time;
    qsort(times, (size_t)count, sizeof *times, rising);
    *timing =
        (Timing){(times[(count - 1) / 2] + times[count / 2]) / 2, times[(count * 99 - 1) / 100]};
    free(times);
    return done;
}

bool bench(const Options *options, Renderer *renderer, Message *error)
{
    double start = system_seconds();
    bool prepared = !renderer->source->is_live || renderer_drawing(renderer, &(Drawing){0}, error);
    double prepare_ms = (system_seconds() - start) * 1000;

    Timing frame, probe = {0}, report = {0};
    if (!prepared || !time_work(make_frame, options, renderer, &frame, error) ||
        (options->probe && !time_work(make_probe, options, renderer, &probe, error)) ||
        (options->report && !time_work(make_report, options, renderer, &report, error)))
        return false;

    const struct {
        bool wanted;
        const char *key, *words;
        double ms;
    } figures[] = {
        {true, "median_ms", ": median", frame.median_ms},
        {true, "p99_ms", ", 99th percentile", frame.p99_ms},
        {demo.prepare != NULL, "prepare_ms", "; preparing", prepare_ms},
        {options->probe, "probe_ms", "; probe", probe.median_ms},
        {options->report, "report_ms", "; report", report.median_ms},
    };
    Message text = message("%s\n%d frames", renderer->driver.text, options->bench);
    JsonWriter json = {0};
    json_open(&json, NULL, '{');
    json_put_text(&json, "renderer", renderer->device_name);
    json_put_text(&json, "api", renderer->api_name);
    json_put_integer(&json, "frames", options->bench);
    for (int i = 0; i < COUNT(figures); i++)
        if (figures[i].wanted) {
            message_add(&text, "%s %.3f ms", figures[i].words, figures[i].ms);
            json_put_number(&json, figures[i].key, figures[i].ms, 6);
        }
    json_close(&json, '}');
    puts(options->json ? json_finish(&json) : text.text);
    json_discard(&json);
    return true;
}
