#include "lab/inspect/choice.h"

#include "inspector/explain/report.h"

#include <stb_ds.h>
#include <string.h>

/* While textures and models load, a frame is empty, black in places, or draws from buffers that are
 * not there. */
static bool may_pass(const Finding *finding)
{
    return strcmp(finding->kind, "nothing-drawn") == 0 ||
           strcmp(finding->kind, "black-texture") == 0 ||
           (strcmp(finding->kind, "gl-error") == 0 && finding->culprits[0].draw);
}

static Rank rank_of(Recording *recording)
{
    inquiry_advance(&recording->as_drawn, FIXING, NULL, NULL);
    Report report;
    report_make(&report, &recording->as_drawn, recording->simulation.scene, 0);
    Rank rank = report.findings                        ? RANK_FAULT
                : report.hints                         ? RANK_HINT
                : report.verdict == VERDICT_INCOMPLETE ? RANK_INCOMPLETE
                                                       : RANK_CLEAN;
    for (int i = 0; i < arrlen(report.findings); i++)
        rank = may_pass(&report.findings[i]) ? RANK_MAY_BE_LOADING : rank;
    report_free(&report);
    return rank;
}

static const Pass *screen_of(const Recording *recording)
{
    return recording->simulation.scripts[recording->simulation.screen].pass;
}

static int count_draws(const Recording *recording)
{
    int draws = 0;
    for (int i = 0; i < arrlen(recording->capture.calls); i++)
        draws = max_int(draws, recording->capture.calls[i].draw);
    return draws;
}

static size_t hash_of(const Recording *recording)
{
    const Picture *picture = &screen_of(recording)->after;
    void *bytes =
        picture->colors.halves ? (void *)picture->colors.halves : (void *)picture->colors.bytes;
    size_t size = colors_size(picture->colors, (size_t)picture->width * (size_t)picture->height);
    return stbds_hash_bytes(bytes, size, (size_t)count_draws(recording));
}

/* A later frame is nearer to what the user sees, so it wins unless it has less to say, or draws
 * less. */
static bool replaces(Candidate later, Candidate earlier)
{
    if (later.rank == RANK_MAY_BE_LOADING) /* a texture that stays black is a fault after all */
        return earlier.rank < RANK_FAULT && later.draws >= earlier.draws;
    if (later.rank != earlier.rank)
        return later.rank > earlier.rank;
    return later.draws >= earlier.draws;
}

void choice_offer(FrameChoice *choice, int canvas, Recording *recording)
{
    Candidate *kept = &choice->of_canvas[canvas - 1];
    Candidate offered = {.recording = recording,
                         .draws = count_draws(recording),
                         .picture_hash = hash_of(recording)};
    if (kept->recording && kept->picture_hash == offered.picture_hash) {
        recording_free(recording);
        return;
    }
    choice->has_changed |= kept->recording != NULL;
    offered.rank = rank_of(recording);
    kept->picture_hash = offered.picture_hash;
    if (kept->recording && !replaces(offered, *kept)) {
        recording_free(recording);
        return;
    }
    recording_free(kept->recording);
    *kept = offered;
}

/* A fault counts wherever it is. Otherwise the largest canvas that draws is the one that matters.
 */
static bool matters_more(const Candidate *a, const Candidate *b)
{
    if ((a->rank == RANK_FAULT) != (b->rank == RANK_FAULT))
        return a->rank == RANK_FAULT;
    if ((a->draws > 0) != (b->draws > 0))
        return a->draws > 0;
    const Pass *of_a = screen_of(a->recording), *of_b = screen_of(b->recording);
    int larger_by = of_a->width * of_a->height - of_b->width * of_b->height;
    bool is_alike = abs(larger_by) < of_b->width * of_b->height / 2;
    bool has_finding = a->rank == RANK_MAY_BE_LOADING,
         other_has_finding = b->rank == RANK_MAY_BE_LOADING;
    if (is_alike && a->rank != b->rank)
        return has_finding || (!other_has_finding && a->rank > b->rank);
    return larger_by > 0;
}

int choice_canvas(const FrameChoice *choice)
{
    int best = 0;
    for (int canvas = 1; canvas <= MOST_CANVASES; canvas++) {
        const Candidate *candidate = &choice->of_canvas[canvas - 1];
        if (candidate->recording &&
            (!best || matters_more(candidate, &choice->of_canvas[best - 1])))
            best = canvas;
    }
    return best;
}

Recording *choice_take(FrameChoice *choice)
{
    int best = choice_canvas(choice);
    Recording *taken = best ? choice->of_canvas[best - 1].recording : NULL;
    for (int canvas = 1; canvas <= MOST_CANVASES; canvas++)
        if (canvas != best)
            recording_free(choice->of_canvas[canvas - 1].recording);
    *choice = (FrameChoice){0};
    return taken;
}
