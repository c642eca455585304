#include "lab/render/bitmap.h"

#include "lab/render/present.h"

#include <math.h>
#include <stb_truetype.h>
#include <string.h>

/* Glyphs start at quarters of a pixel; whole pixels would space small text unevenly. */
enum { PHASES = 4, CACHED_GLYPHS = 4096 };

typedef struct {
    uint32_t character;
    float size;
    int phase;
    Rect box;
    unsigned char *coverage;
} Glyph;

static const stbtt_fontinfo *font(void)
{
    static stbtt_fontinfo info;
    if (!info.data)
        stbtt_InitFont(&info, (const unsigned char *)embedded_file(lab_files, "font.ttf").data, 0);
    return &info;
}

static float advance(uint32_t character, float size)
{
    int units;
    stbtt_GetCodepointHMetrics(font(), (int)character, &units, NULL);
    return (float)units * stbtt_ScaleForMappingEmToPixels(font(), size);
}

/* A character that the font lacks comes out as its placeholder, an empty box. */
static const Glyph *glyph_for(uint32_t character, float size, int phase)
{
    static Glyph cache[CACHED_GLYPHS];
    Glyph *glyph =
        &cache[(character * PHASES + (uint32_t)phase + (uint32_t)(size * 2) * 523) % CACHED_GLYPHS];
    if (glyph->character != character || glyph->size != size || glyph->phase != phase) {
        stbtt_FreeBitmap(glyph->coverage, NULL);
        *glyph = (Glyph){character, size, .phase = phase};
        float scale = stbtt_ScaleForMappingEmToPixels(font(), size);
        Rect *box = &glyph->box;
        glyph->coverage = stbtt_GetCodepointBitmapSubpixel(
            font(), scale, scale, (float)phase / PHASES, 0, (int)character, &box->width,
            &box->height, &box->x, &box->y);
        /* Light text on dark looks thin when coverage is taken for brightness. */
        for (int i = 0; glyph->coverage && i < box->width * box->height; i++)
            glyph->coverage[i] += glyph->coverage[i] * (255 - glyph->coverage[i]) / 400;
    }
    return glyph;
}

static Pixel *row_at(Bitmap *bitmap, int y)
{
    return bitmap->image.pixels + (bitmap->image.height - 1 - y) * bitmap->image.width;
}

static void mix(Pixel *pixel, Pixel color, int amount)
{
    pixel->r += (color.r - pixel->r) * amount / 255;
    pixel->g += (color.g - pixel->g) * amount / 255;
    pixel->b += (color.b - pixel->b) * amount / 255;
}

void bitmap_fill(Bitmap *bitmap, Rect rect, Pixel color)
{
    rect = rect_intersection(rect, bitmap->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        Pixel *row = row_at(bitmap, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (color.a == UINT8_MAX)
                row[x] = color;
            else
                mix(&row[x], color, color.a);
    }
}

void bitmap_text(Bitmap *bitmap, float x, int baseline, float size, Pixel color, const char *text,
                 int length)
{
    int top = baseline - (int)size - 1;
    if (top >= bitmap->clip.y + bitmap->clip.height || top + 2 * (int)size < bitmap->clip.y)
        return;
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text);
        const Glyph *glyph = glyph_for(character, size, (int)((x - floorf(x)) * PHASES));
        Rect box = glyph->box;
        box.x += (int)floorf(x);
        box.y += baseline;
        Rect shown = rect_intersection(box, bitmap->clip);
        for (int y = shown.y; glyph->coverage && y < shown.y + shown.height; y++)
            for (int at = shown.x; at < shown.x + shown.width; at++)
                mix(&row_at(bitmap, y)[at], color,
                    glyph->coverage[(y - box.y) * box.width + at - box.x]);
        x += advance(character, size);
    }
}

float text_width(float size, const char *text, int length)
{
    float width = 0;
    for (const char *end = text + length; text < end;)
        width += advance(utf8_next(&text), size);
    return width;
}

int text_line_length(float size, const char *text, float width)
{
    /* A space inside a colour, as in "(0.50, 0.25)", is a poor place to break. */
    const char *at = text, *good_break = NULL, *poor_break = NULL;
    while (*at && *at != '\n') {
        if (*at == ' ' && at > text)
            *(at[-1] == ',' && at[1] >= '0' && at[1] <= '9' ? &poor_break : &good_break) = at;
        const char *next = at;
        width -= advance(utf8_next(&next), size);
        if (width < 0 && at > text)
            return (int)((good_break ? good_break : poor_break ? poor_break : at) - text);
        at = next;
    }
    return (int)(at - text);
}
