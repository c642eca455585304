#include "inspector/simulate/texels.h"

/* Fewer texels than this are no evidence. */
enum { LEAST_EVIDENCE = 8 };

typedef struct {
    int count;
    double brightness, alpha;
} Sum;

static void add(Sum *sum, Pixel texel)
{
    sum->count++;
    sum->brightness += max_int(texel.r, max_int(texel.g, texel.b));
    sum->alpha += texel.a;
}

static bool is_filtered(const Texture *texture)
{
    return texture->mag_filter != GL_NEAREST ||
           (texture->min_filter != GL_NEAREST && texture->min_filter != GL_NEAREST_MIPMAP_NEAREST);
}

static bool has_black_edge(const Picture *texels)
{
    Sum clear = {0}, visible = {0};
    const Pixel *all = texels->colors.bytes;
    for (int at = 0; at < texels->width * texels->height; at++) {
        const int neighbours[] = {at % texels->width > 0 ? at - 1 : at,
                                  at >= texels->width ? at - texels->width : at};
        for (int i = 0; i < COUNT(neighbours); i++) {
            Pixel a = all[at], b = all[neighbours[i]];
            if ((a.a == 0) == (b.a == 0))
                continue;
            add(&clear, a.a ? b : a);
            add(&visible, a.a ? a : b);
        }
    }
    /* An edge that fades out slowly gives the black too little weight to be seen. */
    return clear.count >= LEAST_EVIDENCE && visible.brightness > 48.0 * visible.count &&
           visible.alpha > 24.0 * visible.count && clear.brightness < visible.brightness / 8;
}

TexelFacts texel_facts(const Texture *texture)
{
    TexelFacts facts = {.is_premultiplied = texture->traits & UPLOADED_PREMULTIPLIED};
    const Picture *texels = &texture->texels;
    if (!texels->colors.bytes || facts.is_premultiplied)
        return facts;
    Sum faint = {0}, strong = {0};
    int clear = 0;
    int brighter = 0;
    for (int at = 0; at < texels->width * texels->height; at++) {
        Pixel texel = texels->colors.bytes[at];
        brighter += max_int(texel.r, max_int(texel.g, texel.b)) > texel.a + 2;
        clear += texel.a < 8;
        if (texel.a >= 8 && texel.a < 100)
            add(&faint, texel);
        else if (texel.a >= 150)
            add(&strong, texel);
    }
    /* Two stray texels are no evidence, unless the texture has hardly any more. */
    facts.is_straight = brighter > min_int(2, texels->width * texels->height / 2);
    if (clear >= LEAST_EVIDENCE && strong.count >= LEAST_EVIDENCE)
        facts.brightness = (float)(strong.brightness / strong.alpha);
    if (!facts.is_straight && faint.count >= LEAST_EVIDENCE && strong.count >= LEAST_EVIDENCE) {
        /* A black shadow or outline also stays under its alpha, but it falls much faster. */
        double of_faint = faint.brightness / faint.alpha,
               of_strong = strong.brightness / strong.alpha;
        facts.is_premultiplied = of_strong > 0.15 && of_faint > 0.5 * of_strong;
    }
    facts.has_black_edge =
        !facts.is_premultiplied && is_filtered(texture) && has_black_edge(texels);
    return facts;
}
