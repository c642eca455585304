/* GL's arithmetic for blending, and for storing the result in a target. */
#pragma once

#include "inspector/capture/capture.h"

typedef struct {
    vec4s color;
    float kept;   /* how much of an error in the old colour is still in the new one */
    bool clamped; /* R, G or B left 0..1 */
} Blended;

/* The pixel after a fragment that passed its tests: blended or not, through the colour mask, and
 * rounded as the pass's target rounds. */
Blended blend_apply(const Pass *pass, const Blend *blend, bool srgb, vec4s source, vec4s old);

/* The four numbers that a pair of factors stands for (ES 2.0, table 4.1). */
vec4s blend_factor(const Blend *blend, GLenum rgb, GLenum alpha, vec4s source, vec4s destination);

/* Whether a fragment of this alpha leaves nothing of the RGB behind it. */
bool blend_covers(const Blend *blend, float alpha);

/* Whether every fragment's RGB simply takes the pixel's place. */
bool blend_replaces(const Blend *blend);

static inline bool blend_writes_color(const Blend *blend)
{
    return blend->writes[0] || blend->writes[1] || blend->writes[2];
}

/* Whether RGB is blended by adding source × this factor to destination × ONE_MINUS_SRC_ALPHA. */
bool blend_is_over(const Blend *blend, GLenum source_factor);

/* Makes it so, and blends alpha so that an opaque target stays opaque. */
void blend_set_over(Blend *blend, GLenum source_factor);

/* Whether the target has 8 bits for each of R, G and B, and 8 or none for alpha. */
bool holds_bytes(const Pass *pass);

/* The most by which storing this colour may change it, in 255ths. */
float rounding_of(const Pass *pass, vec4s color);

float srgb_from_linear(float light);
vec4s light_from_srgb(vec4s stored);

/* The largest difference in R, G or B. */
static inline int pixel_difference(Pixel a, Pixel b)
{
    return max_int(abs(a.r - b.r), max_int(abs(a.g - b.g), abs(a.b - b.b)));
}

static inline float brightest(vec4s color)
{
    return glm_max(color.x, glm_max(color.y, color.z));
}
