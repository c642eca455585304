#include "inspector/explain/probe.h"

#include "inspector/explain/blend.h"
#include "inspector/explain/report.h"

#include <stb_ds.h>

static float eye_distance(const Pass *pass, const mat4s *projection, int x, int row, uint32_t depth)
{
    if (!projection)
        return NAN;
    vec4s device = {{(2 * (float)x + 1) / (float)pass->width - 1,
                     (2 * (float)row + 1) / (float)pass->height - 1,
                     2 * (float)depth / DEPTH_FAR - 1, 1}};
    vec4s eye = glms_mat4_mulv(glms_mat4_inv(*projection), device);
    return glms_vec3_norm(glms_vec3(eye)) / eye.w;
}

static ProbedFragment follow(const Pass *pass, const Hit *hit, Playback *playback)
{
    const Event *event = hit->event;
    ProbedFragment fragment = {
        event->draw,
        event->primitive,
        event->name,
        event->origin,
        event->mode,
        .front_facing = !hit->fragment.back,
        .depth = hit->fragment.depth,
        .stored_depth = playback->depth,
        .source = hit->fragment.source,
        .before = playback->color,
        .state = event->state,
    };
    fragment.state.depth.test &= pass->depth_bits > 0;
    fragment.verdict = event->traits & WAS_CULLED             ? VERDICT_CULLED
                       : event->traits & WAS_DISCARDED        ? VERDICT_DISCARDED
                       : !playback_apply(playback, pass, hit) ? VERDICT_DEPTH_FAILED
                       : event->state.blend.enabled           ? VERDICT_BLENDED
                                                              : VERDICT_REPLACED;
    if (fragment.verdict == VERDICT_BLENDED)
        blend_apply(&event->state.blend, fragment.source, fragment.before, &fragment.clamped);
    fragment.after = playback->color;
    return fragment;
}

void probe_pixel(Probe *probe, const Pass *history, const Subject *subject, const mat4s *projection,
                 int x, int y)
{
    int row = history->height - 1 - y, count;
    Playback playback = playback_start(history, x, row);
    probe_free(probe);
    *probe = (Probe){x, y, history->traits & STARTS_CLEARED, .clear = playback.color};
    ProbedFragment *fragments = NULL;

    Rows rows = {.pass = history};
    rows_go_to(&rows, row);
    const Hit *hits = hits_at(&rows, x, 0, &count);
    unsigned traits = 0;
    for (int i = 0; i < count; i++) {
        traits |= hits[i].event->traits;
        if (!hits[i].event->clears) {
            arrput(fragments, follow(history, &hits[i], &playback));
            arrlast(fragments).distance =
                eye_distance(history, projection, x, row, hits[i].fragment.depth);
            continue;
        }
        playback_apply(&playback, history, &hits[i]);
        if (hits[i].event->clears & GL_COLOR_BUFFER_BIT) {
            probe->was_cleared = true;
            probe->clear = playback.color;
            arrfree(fragments);
        }
    }
    probe->fragments = fragments;
    probe->final = playback.color;
    rows_free(&rows);

    Judge judge = {.rows.pass = subject->pass};
    rows_go_to(&judge.rows, row);
    Judgement judgement = judge_pixel(&judge, subject, x);
    judge_free(&judge);
    probe->exact = judgement.exact;
    probe->standing = judgement.standing;
    probe->error = judgement.error;
    if (judgement.standing == PIXEL_UNEXPLAINED) {
        probe->unexplained = subject->unjudged
                                 ? subject->unjudged
                                 : unexplained_reason(subject->pass, traits & USES_STENCIL);
        probe->screen_differs = !subject->unjudged;
        probe->exact = probe->on_screen = subject->own->pixels[row * history->width + x];
    }
}

void probe_free(Probe *probe)
{
    arrfree(probe->fragments);
}
