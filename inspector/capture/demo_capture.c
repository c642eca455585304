#include "inspector/capture/demo_capture.h"

#include "inspector/capture/program_facts.h"
#include "inspector/capture/programs.h"

#include <stb_ds.h>

/* Every layer costs a draw of the whole span, so long or deep spans are read in parts. */
enum { LONGEST_SPAN = 32768, LONGEST_RUN = 4096, DEEPEST_SPAN = 12 };

/* Later rounds of the search for a pixel draw their parts again, so the first cut is the finest. */
enum { FIRST_CUT = 32, CHANNELS = 4 };

typedef struct {
    DemoCapture *job;
    Reader *reader;
    Rect area;
    Message *error;
    bool (*should_pause)(void *context);
    void *context;
    int steps_seen;
    bool failed, paused;
    GlState state; /* the run's own, where the search has changed the reader's */
    GLuint program;
} Work;

static Pass *pass_of(const Work *work)
{
    return work->job->capture.passes;
}

static void add_event(Work *work, Event event)
{
    work->failed |= !capture_add_event(&work->job->capture, pass_of(work), event, work->error);
}

/* Passes over what earlier replays did. */
static bool take_step(Work *work)
{
    if (work->failed || work->paused || work->steps_seen++ < work->job->steps_done)
        return false;
    work->job->steps_done++;
    return true;
}

static void note_clear(void *context, GLbitfield mask, const GlState *state)
{
    Work *work = context;
    if (!take_step(work))
        return;
    Event event = clear_event(pass_of(work), mask, state);
    event.viewport = (Rect){.width = pass_of(work)->width, .height = pass_of(work)->height};
    add_event(work, event);
}

static void note_error(void *context, const Call *call, GLenum error, Replay *replay)
{
    Capture *capture = &((Work *)context)->job->capture;
    if (!capture->calls)
        capture_add_call(
            capture, (CapturedCall){.text = call_text(&replay->names, call).text, .error = error});
}

static Event event_for(const Work *work, const Span *span)
{
    bool several = arrlen(span->run->calls) > 1;
    Event event =
        draw_event(&work->reader->saved, span->run->first_draw + (several ? span->first : 0),
                   (GLenum)span->run->calls->arguments[0]);
    event.name = span->run->name;
    return event;
}

/* A demo's fragments are all read, or else the capture fails. */
static void fill(Work *work, const Span *span, Event *event)
{
    reader_fill(work->reader, span_piece(span), event);
    if (event->unread) {
        fail(work->error,
             "the inspector needs depth textures for this shader, and this GL lacks them");
        work->failed = true;
    }
}

static void read_span(Work *work, Span span)
{
    Event event = event_for(work, &span);
    reader_count(work->reader, span_piece(&span), work->area, &event);
    if (work->reader->most > DEEPEST_SPAN && span.count > 1) {
        int half = span.count / 2;
        event_free(&event);
        read_span(work, (Span){.run = span.run, .first = span.first, .count = half});
        if (!work->failed)
            read_span(
                work,
                (Span){.run = span.run, .first = span.first + half, .count = span.count - half});
        return;
    }
    fill(work, &span, &event);
    reader_check_textures(work->reader, span_piece(&span), &event);
    const Pass *pass = pass_of(work);
    if (work->area.width == pass->width && work->area.height == pass->height) {
        note_textures(&work->job->textures, &work->job->capture, &work->reader->saved, &event);
        note_texels(&work->job->textures, &work->job->capture, work->reader, &event);
    }
    add_event(work, event);
}

static void read_run(void *context, const Run *run)
{
    Work *work = context;
    int total = span_of(run).count, most = arrlen(run->calls) > 1 ? LONGEST_RUN : LONGEST_SPAN;
    for (int first = 0; first == 0 || first < total; first += most) {
        if (!take_step(work))
            continue;
        work->failed = !reader_begin(work->reader, pass_of(work), work->error);
        if (!work->failed && total > 0)
            read_span(work, (Span){run, first, min_int(most, total - first)});
        reader_end(work->reader);
        work->job->share_done =
            (float)(run->first_draw - 1) +
            (float)arrlen(run->calls) * fminf(1, (float)(first + most) / (float)max_int(total, 1));
        work->paused = work->should_pause && work->should_pause(work->context);
    }
}

static bool replay(Work *work, const Drawing *drawing, const Target *target, Observer observer)
{
    DemoCapture *job = work->job;
    if (!job->capture.passes) {
        job->capture.source = FROM_DEMO;
        arrput(job->capture.passes, drawing_pass(drawing));
    }
    program_facts_forget_all(); /* a shader may have been edited since the last replay */
    if (!job->capture.calls && drawing->failed_earlier->error)
        capture_add_call(&job->capture, *drawing->failed_earlier);
    Replay seen = drawing_replay(drawing, target, &observer);
    job->share_done /= (float)max_int(seen.draws, 1);
    job->offscreen_draws = seen.offscreen_draws;
    job->offscreen_blended_draws = seen.offscreen_blended_draws;
    job->finished = !work->paused;
    pass_of(work)->traits |= seen.next_clear_blocked ? NEXT_CLEAR_BLOCKED : 0;
    return !work->failed;
}

bool demo_capture_more(DemoCapture *job, Reader *reader, const Drawing *drawing,
                       const Target *target, Rect area, bool (*should_pause)(void *context),
                       void *context, Message *error)
{
    Work work = {.job = job,
                 .reader = reader,
                 .area = area,
                 .error = error,
                 .should_pause = should_pause,
                 .context = context};
    return replay(
        &work, drawing, target,
        (Observer){.context = &work, .error = note_error, .clear = note_clear, .run = read_run});
}

/* GL cannot say which primitives touch a pixel. So parts of each draw are tried, unculled and with
 * nothing discarded, until single ones are left. */

static void use_program(Work *work, GLuint program)
{
    work->reader->saved.program = (GLint)program;
    glUseProgram(program);
}

static void examine(Work *work, Span span)
{
    GLuint keeping_all = (GLuint)work->reader->saved.program;
    use_program(work, work->program);
    Event event = event_for(work, &span);
    reader_count(work->reader, span_piece(&span), work->area, &event);
    if (!event.counts && keeping_all != work->program) {
        use_program(work, keeping_all);
        event.fate = PRIMITIVE_DISCARDED;
        reader_count(work->reader, span_piece(&span), work->area, &event);
    }
    fill(work, &span, &event);
    use_program(work, keeping_all);
    event.state = work->state;
    event.primitive = span.first;
    if (event_fragment_count(&event) > 0 && has_faces(event.mode) &&
        culls(&work->state, event.depths[0] & FRAGMENT_IS_BACK))
        event.fate = PRIMITIVE_CULLED;
    add_event(work, event);
    if (arrlen(pass_of(work)->events) > MAX_PROBE_FRAGMENTS)
        work->failed = !fail(work->error, "the pixel has more than %d fragments, the probe's limit",
                             MAX_PROBE_FRAGMENTS);
}

static void search(Work *work, Span span, int parts);

static void follow(Work *work, Span span)
{
    if (span.count > 1) {
        search(work, span, CHANNELS);
    } else if (arrlen(span.run->calls) == 1) {
        examine(work, span);
    } else {
        Run one = {NULL, span.run->first_draw + span.first, span.run->name};
        arrput(one.calls, span.run->calls[span.first]);
        search(work, span_of(&one), CHANNELS);
        arrfree(one.calls);
    }
}

static void search(Work *work, Span span, int parts)
{
    int size = (span.count + parts - 1) / parts, end = span.first + span.count;
    for (int at = span.first; at < end && !work->failed;) {
        Span spans[CHANNELS];
        Piece pieces[CHANNELS];
        bool touches[CHANNELS];
        int count = 0;
        for (; count < CHANNELS && at < end; count++, at += size) {
            spans[count] = (Span){span.run, at, min_int(size, end - at)};
            pieces[count] = span_piece(&spans[count]);
        }
        reader_touches(work->reader, pieces, count, work->area, touches);
        for (int i = 0; i < count && !work->failed; i++)
            if (touches[i])
                follow(work, spans[i]);
    }
}

static void search_run(void *context, const Run *run)
{
    Work *work = context;
    Reader *reader = work->reader;
    if (work->failed)
        return;
    work->failed = !reader_begin(reader, pass_of(work), work->error);
    work->state = reader->saved.state;
    work->program = (GLuint)reader->saved.program;
    if (!work->failed) {
        GLuint keeping_all = program_without_discard(work->program);
        use_program(work, keeping_all ? keeping_all : work->program);
        reader->saved.state.cull = false;
        Span all = span_of(run);
        search(work, all, all.count > 1000 ? FIRST_CUT : CHANNELS);
    }
    reader->saved.state = work->state;
    reader->saved.program = (GLint)work->program;
    reader_end(reader);
}

bool demo_capture_pixel(DemoCapture *job, Reader *reader, const Drawing *drawing,
                        const Target *target, int x, int y, Message *error)
{
    Work work = {.job = job,
                 .reader = reader,
                 .area = {.x = x, .y = y, .width = 1, .height = 1},
                 .error = error};
    return replay(&work, drawing, target,
                  (Observer){.context = &work, .clear = note_clear, .run = search_run});
}
