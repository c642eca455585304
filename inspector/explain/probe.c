/* ES 2.0 cannot say which triangles touch a pixel. So under a one-pixel scissor we draw parts of
 * each draw until single triangles are left, and then ask each of those for its fragment. The
 * pixel's colour serves as notepad and is put back each time; its depth is the frame's own. */
#include "inspector/explain/probe.h"

#include "inspector/capture/fragments.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <string.h>

/* Later rounds draw their parts again, so the first cut is the finest. */
enum { FIRST_CUT = 32, CHANNELS = 4 };

/* A read for each draw is too slow when there are very many. They are then first sifted in blocks.
 */
enum { MANY_DRAWS = 256, DRAWS_A_BLOCK = 32 };

typedef struct {
    uint8_t *block_hits; /* an stb_ds array; NULL until sifted */
    Probe *probe;
    const Frame *frame;
    Rect pixel;
    uint32_t stored_depth;
    const Draw *draw;
    const GlState *state;
} Search;

static Target target;

static Pixel one_in_channel(int channel)
{
    return (Pixel){channel == 0, channel == 1, channel == 2, channel == 3};
}

static bool scissored_away(const Search *search, const GlState *state)
{
    return state->scissor && !rect_contains(state->scissor_box, search->pixel.x, search->pixel.y);
}

static GlState only_on_pixel(const Search *search, GlState state)
{
    state.scissor = true;
    state.scissor_box = search->pixel;
    return state;
}

static Pixel read_result(const Search *search)
{
    return read_pixel(search->pixel.x, search->pixel.y);
}

/* What the twin writes for one primitive, unculled and unblended; 0,0,0,0 if it is rejected. */
static Pixel ask(const Search *search, int primitive, TwinOutput output, bool depth_tested)
{
    GlState state = gl_state_inside(search->pixel);
    state.front_face = search->state->front_face;
    state.depth = (Depth){.test = depth_tested, .write = false, .func = search->state->depth.func};
    clear_box(search->pixel, (Pixel){0});
    twin_write(output, (Pixel){.a = UINT8_MAX});
    draw_part(search->draw, primitive, 1, &state);
    return read_result(search);
}

static float eye_distance(const Search *search, uint32_t depth)
{
    const Frame *frame = search->frame;
    vec4s device = {{(2 * (float)search->pixel.x + 1) / (float)frame->width - 1,
                     (2 * (float)search->pixel.y + 1) / (float)frame->height - 1,
                     2 * (float)depth / DEPTH_FAR - 1, 1}};
    vec4s eye = glms_mat4_mulv(glms_mat4_inv(frame->projection), device);
    return glms_vec3_norm(glms_vec3(eye)) / eye.w;
}

static Verdict judge(const Search *search, int primitive, bool front_facing)
{
    const GlState *state = search->state;
    if (has_faces(search->draw->mode) && culls(state, front_facing))
        return VERDICT_CULLED;
    if (ask(search, primitive, TWIN_MARK, state->depth.test).a)
        return state->blend.enabled ? VERDICT_BLENDED : VERDICT_REPLACED;
    bool survives = state->depth.test && ask(search, primitive, TWIN_MARK, false).a;
    return survives ? VERDICT_DEPTH_FAILED : VERDICT_DISCARDED;
}

static void examine(Search *search, int primitive)
{
    Probe *probe = search->probe;
    Pixel geometry = ask(search, primitive, TWIN_DEPTH_FACING, false);
    bool front_facing = packed_tag(geometry) || !has_faces(search->draw->mode);
    ProbedFragment fragment = {
        .draw = search->draw->number,
        .primitive = primitive,
        .mode = search->draw->mode,
        .front_facing = front_facing,
        .depth = packed_depth(geometry),
        .stored_depth = search->stored_depth,
        .steepness = packed_steepness(geometry),
        .distance = eye_distance(search, packed_depth(geometry)),
        .verdict = judge(search, primitive, front_facing),
        .source = ask(search, primitive, TWIN_SOURCE, false),
        .before = probe->final,
        .state = *search->state,
    };

    if (fragment.verdict == VERDICT_BLENDED || fragment.verdict == VERDICT_REPLACED) {
        GlState for_real = only_on_pixel(search, *search->state);
        clear_box(search->pixel, probe->final);
        draw_part(search->draw, primitive, 1, &for_real);
        probe->final = read_result(search);
        if (for_real.depth.test && for_real.depth.write)
            search->stored_depth = fragment.depth;
    }
    fragment.after = probe->final;
    arrput(probe->fragments, fragment);
}

/* Cuts the primitives into parts and follows those that touch the pixel. Each part adds to a colour
 * channel of its own, so one read answers for four. */
static void search_range(Search *search, int first, int count, int parts)
{
    int size = (count + parts - 1) / parts, end = first + count;
    GlState adding = gl_state_adding_inside(search->pixel);
    for (int group = first; group < end; group += CHANNELS * size) {
        if (arrlen(search->probe->fragments) > MAX_PROBE_FRAGMENTS)
            return;
        clear_box(search->pixel, (Pixel){0});
        for (int i = 0, at = group; i < CHANNELS && at < end; i++, at += size) {
            twin_write(TWIN_COVERAGE, one_in_channel(i));
            draw_part(search->draw, at, min_int(size, end - at), &adding);
        }
        Pixel read = read_result(search);
        const uint8_t hits[CHANNELS] = {read.r, read.g, read.b, read.a};
        for (int i = 0, at = group; i < CHANNELS && at < end; i++, at += size) {
            if (hits[i] && size == 1)
                examine(search, at);
            else if (hits[i])
                search_range(search, at, min_int(size, end - at), CHANNELS);
        }
    }
}

/* Reads what the last four blocks left in the channels. */
static void collect_blocks(Search *search)
{
    Pixel read = read_result(search);
    memcpy(arraddnptr(search->block_hits, CHANNELS), &read, CHANNELS);
    clear_box(search->pixel, (Pixel){0});
}

static void sift_draw(void *context, const Draw *draw, const GlState *state)
{
    (void)state;
    Search *search = context;
    int block = draw->number / DRAWS_A_BLOCK;
    while (arrlen(search->block_hits) + CHANNELS <= block)
        collect_blocks(search);
    GlState adding = gl_state_adding_inside(search->pixel);
    twin_write(TWIN_COVERAGE, one_in_channel(block % CHANNELS));
    draw_part(draw, 0, draw_primitives(draw), &adding);
}

static void keep_marks(void *context, GLbitfield mask, const GlState *state)
{
    (void)context, (void)mask, (void)state;
}

static void on_draw(void *context, const Draw *draw, const GlState *state)
{
    Search *search = context;
    if (search->block_hits ? !search->block_hits[draw->number / DRAWS_A_BLOCK]
                           : draw->number > MANY_DRAWS)
        return;
    int count = draw_primitives(draw);
    if (count == 0 || scissored_away(search, state))
        return;
    search->draw = draw;
    search->state = state;
    search_range(search, 0, count, count > 1000 ? FIRST_CUT : CHANNELS);
}

static void on_clear(void *context, GLbitfield mask, const GlState *state)
{
    Search *search = context;
    Probe *probe = search->probe;
    if (scissored_away(search, state))
        return;
    GlState for_real = only_on_pixel(search, *state);
    clear_box(search->pixel, probe->final);
    gl_state_apply(&for_real);
    glClear(mask);

    if (mask & GL_DEPTH_BUFFER_BIT && state->depth.write)
        search->stored_depth = depth_from_float(state->clear_depth);
    if (mask & GL_COLOR_BUFFER_BIT) {
        probe->clear = probe->final = read_result(search);
        arrfree(probe->fragments);
    }
}

static bool trace(Probe *probe, const Drawing *drawing, int x, int y, Message *error)
{
    probe_free(probe);
    *probe = (Probe){.x = x, .y = y};
    Search search = {
        .probe = probe, &drawing->frame, .pixel = {x, drawing->frame.height - 1 - y, 1, 1}};
    const Observer searcher = {&search, .clear = on_clear, on_draw};
    Replay replay = drawing_replay(drawing, &target, &searcher);
    if (min_int(replay.draws, drawing->draw_limit) > MANY_DRAWS) {
        clear_box(search.pixel, (Pixel){0});
        drawing_replay(drawing, &target, &(Observer){&search, .clear = keep_marks, sift_draw});
        collect_blocks(&search);
        drawing_replay(drawing, &target, &searcher);
        arrfree(search.block_hits);
    }
    probe->offscreen_draws = replay.offscreen_draws;
    if (arrlen(probe->fragments) > MAX_PROBE_FRAGMENTS)
        return fail(error, "pixel %d,%d has more than %d fragments, the probe's limit", x, y,
                    MAX_PROBE_FRAGMENTS);
    return !replay.missing_twin || fail(error, NO_TWIN);
}

static Pixel exact_color(const Probe *probe, bool *tied)
{
    static Styles styles;
    styles.count = 0;
    Fragment *fragments = allocate(arrlenu(probe->fragments), sizeof *fragments);
    int count = 0;
    for (int i = 0; i < arrlen(probe->fragments); i++) {
        const ProbedFragment *found = &probe->fragments[i];
        if (found->verdict != VERDICT_CULLED && found->verdict != VERDICT_DISCARDED)
            fragments[count++] = (Fragment){found->source, found->depth,
                                            style_number(&styles, &found->state), found->steepness};
    }
    count = fragments_sort(fragments, count, &styles, tied);

    const Rect corner = {0, 0, 1, 1};
    clear_box(corner, probe->clear);
    for (int i = 0; i < count; i++)
        fragments_blend(&target, corner, &fragments[i].source, &(uint8_t){fragments[i].style},
                        &styles);
    free(fragments);
    return read_pixel(0, 0);
}

bool probe_pixel(Probe *probe, const Drawing *drawing, const Drawing *plain, int x, int y,
                 Message *error)
{
    if (!target_resize(&target, drawing->frame.width, drawing->frame.height, TARGET_DEPTH))
        return fail(error, "GL cannot make the picture that the probe needs");
    Probe of_plain = {0};
    bool traced =
        trace(probe, drawing, x, y, error) && (!plain || trace(&of_plain, plain, x, y, error));
    if (traced)
        probe->exact = exact_color(plain ? &of_plain : probe, &probe->tied);
    probe_free(&of_plain);
    return traced;
}

void probe_free(Probe *probe)
{
    arrfree(probe->fragments);
}
