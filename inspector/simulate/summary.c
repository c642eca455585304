#include "inspector/simulate/summary.h"

#include "inspector/simulate/blend.h"

enum { SAMPLES = 4096, SAMPLED_ROWS = 16, FLAT_WITHIN = 2 };

static float share(size_t part, size_t whole)
{
    return whole ? (float)part / (float)whole : 0;
}

static void summarise_fragments(const Event *event, Summary *summary)
{
    size_t total = event_fragment_count(event), count = total < SAMPLES ? total : SAMPLES;
    size_t see_through = 0, clear = 0, opaque = 0, brighter = 0, back = 0;
    vec4s weighted = GLMS_VEC4_ZERO;
    float weight = 0, brightness_sum = 0, alpha_sum = 0;
    summary->least_alpha = 1;
    for (size_t i = 0; i < count; i++) {
        /* Steps of the golden ratio spread evenly, and fall in with no pattern of the picture's. */
        size_t at =
            total == count ? i : (size_t)(fmod((double)i * 0.6180339887498949, 1) * (double)total);
        vec4s color = colors_at(event->colors, at);
        float alpha = glm_clamp_zo(color.w);
        see_through += !blend_covers(&event->state.blend, alpha);
        clear += alpha <= CLEAR_ALPHA;
        opaque += alpha >= 1 - CLEAR_ALPHA;
        brighter +=
            alpha > CLEAR_ALPHA && alpha < 1 - CLEAR_ALPHA && brightest(color) > alpha + 0.01f;
        back += (event->depths[at] & FRAGMENT_IS_BACK) != 0;
        summary->least_alpha = glm_min(summary->least_alpha, alpha);
        summary->most_alpha = glm_max(summary->most_alpha, alpha);
        summary->mean_depth += (double)(event->depths[at] & FRAGMENT_DEPTH) / (double)count;
        weighted = glms_vec4_muladds(color, alpha + 0.004f, weighted);
        weight += alpha + 0.004f;
        brightness_sum += brightest(color);
        alpha_sum += alpha;
    }
    summary->mean_color = weight > 0 ? glms_vec4_divs(weighted, weight) : GLMS_VEC4_ZERO;
    summary->brightness_per_alpha = alpha_sum > 0 ? brightness_sum / alpha_sum : 0;
    summary->see_through = share(see_through, count);
    summary->clear = share(clear, count);
    summary->opaque = share(opaque, count);
    summary->brighter_than_alpha = share(brighter, count - clear - opaque);
    summary->mostly_back = 2 * back > count;
    summary->has_both_faces = back > 0 && back < count;
}

typedef struct {
    size_t pixels, layered, nearest_first, neighbours, level_neighbours;
} PixelCounts;

static int depth_at(const Event *event, size_t index)
{
    return (int)(event->depths[index] & FRAGMENT_DEPTH);
}

static void count_neighbours(const Event *event, size_t a, size_t b, PixelCounts *counts)
{
    counts->neighbours++;
    counts->level_neighbours += abs(depth_at(event, a) - depth_at(event, b)) <= FLAT_WITHIN;
}

/* Each pixel is compared with the one to its right and the one above, where those have as many
 * layers. */
static void count_row(const Event *event, int row, PixelCounts *counts)
{
    int width = event->box.width;
    bool has_above = row + 1 < event->box.height;
    const uint8_t *here = event->counts + (size_t)row * (size_t)width;
    size_t first = event->row_starts[row], first_above = event->row_starts[row + 1];
    for (int x = 0; x < width; x++) {
        int layers = fragments_kept(here[x]);
        int layers_above = has_above ? fragments_kept(here[width + x]) : 0;
        if (layers > 0 && x + 1 < width && here[x + 1] == layers)
            count_neighbours(event, first, first + (size_t)layers, counts);
        if (layers > 0 && layers_above == layers)
            count_neighbours(event, first, first_above, counts);
        bool nearest_first = layers > 1;
        for (int i = 1; i < layers; i++)
            nearest_first =
                nearest_first && depth_at(event, first) < depth_at(event, first + (size_t)i);
        counts->pixels += layers > 0;
        counts->layered += layers > 1;
        counts->nearest_first += nearest_first;
        first += (size_t)layers;
        first_above += (size_t)layers_above;
    }
}

Summary summarise(const Event *event)
{
    Summary summary = {0};
    if (!event->counts)
        return summary;
    int too_deep = 0;
    for (int i = 0; i < event->box.width * event->box.height; i++) {
        summary.pixels += event->counts[i] > 0;
        too_deep += event->counts[i] == TOO_MANY_LAYERS;
    }
    summary.has_too_many_layers = too_deep > 0;
    summarise_fragments(event, &summary);

    PixelCounts counts = {0};
    int step = max_int(1, event->box.height / SAMPLED_ROWS);
    for (int row = step / 2; row < event->box.height; row += step)
        count_row(event, row, &counts);
    summary.flat = counts.neighbours ? share(counts.level_neighbours, counts.neighbours) : 1;
    summary.layered = share(counts.layered, counts.pixels);
    summary.nearest_first = share(counts.nearest_first, counts.layered);
    return summary;
}

const char *summary_color_name(const Summary *summary)
{
    static const struct {
        float last_hue;
        const char *name;
    } hues[] = {{15, "red"},   {45, "orange"},  {70, "yellow"}, {165, "green"}, {195, "cyan"},
                {255, "blue"}, {295, "purple"}, {340, "pink"},  {360, "red"}};
    vec4s c = summary->mean_color;
    float most = brightest(c), spread = most - glm_min(c.x, glm_min(c.y, c.z));
    if (!(spread > 0.2f * most && most > 0.05f))
        return most > 0.8f ? "white" : most > 0.1f ? "grey" : "black";
    float hue = 60 * (most == c.x   ? fmodf((c.y - c.z) / spread + 6, 6)
                      : most == c.y ? (c.z - c.x) / spread + 2
                                    : (c.x - c.y) / spread + 4);
    int at = 0;
    while (at < COUNT(hues) - 1 && hue > hues[at].last_hue)
        at++;
    return hues[at].name;
}
