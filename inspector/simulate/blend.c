#include "inspector/simulate/blend.h"

static inline vec4s factor_value(const Blend *blend, GLenum factor, vec4s source, vec4s destination)
{
    switch (factor) {
    case GL_ONE:
        return GLMS_VEC4_ONE;
    case GL_SRC_COLOR:
        return source;
    case GL_ONE_MINUS_SRC_COLOR:
        return glms_vec4_sub(GLMS_VEC4_ONE, source);
    case GL_DST_COLOR:
        return destination;
    case GL_ONE_MINUS_DST_COLOR:
        return glms_vec4_sub(GLMS_VEC4_ONE, destination);
    case GL_CONSTANT_COLOR:
        return blend->constant;
    case GL_ONE_MINUS_CONSTANT_COLOR:
        return glms_vec4_sub(GLMS_VEC4_ONE, blend->constant);
    case GL_SRC_ALPHA:
        return glms_vec4_broadcast(source.w);
    case GL_ONE_MINUS_SRC_ALPHA:
        return glms_vec4_broadcast(1 - source.w);
    case GL_DST_ALPHA:
        return glms_vec4_broadcast(destination.w);
    case GL_ONE_MINUS_DST_ALPHA:
        return glms_vec4_broadcast(1 - destination.w);
    case GL_CONSTANT_ALPHA:
        return glms_vec4_broadcast(blend->constant.w);
    case GL_ONE_MINUS_CONSTANT_ALPHA:
        return glms_vec4_broadcast(1 - blend->constant.w);
    case GL_SRC_ALPHA_SATURATE: {
        float least = glm_min(source.w, 1 - destination.w);
        return (vec4s){{least, least, least, 1}};
    }
    default:
        return GLMS_VEC4_ZERO;
    }
}

vec4s blend_factor(const Blend *blend, GLenum rgb, GLenum alpha, vec4s source, vec4s destination)
{
    vec4s factor = factor_value(blend, rgb, source, destination);
    if (alpha != rgb)
        factor.w = factor_value(blend, alpha, source, destination).w;
    return factor;
}

static inline float fraction(float value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

/* The specification leaves the rounding open. This is llvmpipe's way to multiply bytes. */
static inline vec4s product_of_bytes(vec4s color, vec4s factor)
{
    vec4s product;
    for (int i = 0; i < 4; i++) {
        int whole = byte_from_fraction(color.raw[i]) * byte_from_fraction(factor.raw[i]);
        product.raw[i] = (float)((whole + (whole >> 8) + 128) >> 8) / 255;
    }
    return product;
}

static inline vec4s combine(GLenum equation, vec4s source, vec4s old, vec4s source_term,
                            vec4s old_term)
{
    switch (equation) {
    case GL_FUNC_ADD:
        return glms_vec4_add(source_term, old_term);
    case GL_FUNC_SUBTRACT:
        return glms_vec4_sub(source_term, old_term);
    case BLEND_MIN:
        return glms_vec4_minv(source, old);
    case BLEND_MAX:
        return glms_vec4_maxv(source, old);
    default:
        return glms_vec4_sub(old_term, source_term);
    }
}

static float largest_size(vec4s color)
{
    return glm_max(fabsf(color.x), glm_max(fabsf(color.y), fabsf(color.z)));
}

static bool reads_destination(GLenum factor)
{
    return factor >= GL_DST_ALPHA && factor <= GL_SRC_ALPHA_SATURATE;
}

static inline Blended blend_equation(const Blend *blend, vec4s source, vec4s old, bool in_bytes)
{
    vec4s of_source = blend_factor(blend, blend->src_rgb, blend->src_alpha, source, old);
    vec4s of_old = blend_factor(blend, blend->dst_rgb, blend->dst_alpha, source, old);
    vec4s source_term =
        in_bytes ? product_of_bytes(source, of_source) : glms_vec4_mul(source, of_source);
    vec4s old_term = in_bytes ? product_of_bytes(old, of_old) : glms_vec4_mul(old, of_old);

    Blended result = {.color = combine(blend->equation_rgb, source, old, source_term, old_term),
                      .kept = largest_size(of_old)};
    if (blend->equation_alpha != blend->equation_rgb)
        result.color.w = combine(blend->equation_alpha, source, old, source_term, old_term).w;
    if (blend->equation_rgb == BLEND_MIN || blend->equation_rgb == BLEND_MAX)
        result.kept = 1;
    else if (reads_destination(blend->src_rgb) || reads_destination(blend->dst_rgb))
        result.kept +=
            largest_size(source) + (reads_destination(blend->dst_rgb) ? largest_size(old) : 0);
    return result;
}

float srgb_from_linear(float light)
{
    return light <= 0.0031308f ? 12.92f * light : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
}

static float linear_from_srgb(float value)
{
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

static vec4s with_rgb_through(float (*curve)(float), vec4s color)
{
    return (vec4s){{curve(color.x), curve(color.y), curve(color.z), color.w}};
}

vec4s light_from_srgb(vec4s stored)
{
    return with_rgb_through(linear_from_srgb, stored);
}

/* A step of sRGB holds more light where it is bright. So subtracting down to a dark colour turns
 * one step of earlier rounding into this many. */
static float growth_of_srgb_step(vec4s from, vec4s to)
{
    const float step = 1 / 255.0f;
    float growth = 1;
    for (int i = 0; i < 3; i++) {
        float before = linear_from_srgb(from.raw[i] + step) - linear_from_srgb(from.raw[i]);
        float after = linear_from_srgb(to.raw[i] + step) - linear_from_srgb(to.raw[i]);
        growth = glm_max(growth, before / after);
    }
    return growth;
}

bool holds_bytes(const Pass *pass)
{
    const int *bits = pass->color_bits;
    return pass->color_kind == COLOR_FIXED && bits[0] == 8 && bits[1] == 8 && bits[2] == 8 &&
           (bits[3] == 8 || bits[3] == 0);
}

static float stored_channel(const Pass *pass, int channel, float value)
{
    int bits = pass->color_bits[channel];
    if (bits == 0)
        return channel == 3;
    if (pass->color_kind == COLOR_FLOAT) /* those of 10 and 11 bits have no sign */
        return float_from_half(half_from_float(bits < 16 ? glm_max(value, 0) : value));
    float most = (float)((1 << min_int(bits, 16)) - 1);
    return floorf(fraction(value) * most + 0.5f) / most;
}

static inline vec4s stored(const Pass *pass, vec4s color, bool as_bytes)
{
    if (!as_bytes) {
        for (int i = 0; i < 4; i++)
            color.raw[i] = stored_channel(pass, i, color.raw[i]);
        return color;
    }
    for (int i = 0; i < 4; i++)
        color.raw[i] = (float)byte_from_fraction(color.raw[i]) / 255;
    color.w = pass->color_bits[3] ? color.w : 1;
    return color;
}

Blended blend_apply(const Pass *pass, const Blend *blend, bool srgb, vec4s source, vec4s old)
{
    bool is_fixed = pass->color_kind != COLOR_FLOAT, as_bytes = holds_bytes(pass);
    for (int i = 0; i < 4 && is_fixed; i++)
        source.raw[i] = fraction(source.raw[i]);

    Blended result = {.color = source};
    if (blend->enabled)
        result =
            blend_equation(blend, source, srgb ? light_from_srgb(old) : old, as_bytes && !srgb);
    const float one_step = 1.5f / 255;
    result.clamped = is_fixed && (brightest(result.color) > 1 + one_step ||
                                  brightest(glms_vec4_negate(result.color)) > one_step);
    result.color = stored(
        pass, srgb ? with_rgb_through(srgb_from_linear, result.color) : result.color, as_bytes);
    if (srgb && blend->enabled &&
        (blend->equation_rgb == GL_FUNC_SUBTRACT ||
         blend->equation_rgb == GL_FUNC_REVERSE_SUBTRACT))
        result.kept *= growth_of_srgb_step(old, result.color);

    for (int i = 0; i < 4; i++)
        result.color.raw[i] = blend->writes[i] ? result.color.raw[i] : old.raw[i];
    if (!blend->writes[0] || !blend->writes[1] || !blend->writes[2])
        result.kept = glm_max(result.kept, 1);
    return result;
}

float rounding_of(const Pass *pass, vec4s color)
{
    int bits =
        pass->color_bits[2] ? pass->color_bits[2] : pass->color_bits[0]; /* blue has fewest */
    /* GL may cut off a whole step, and our own fragments were rounded to bytes before that. */
    if (pass->color_kind != COLOR_FLOAT)
        return bits == 8 || bits == 0 ? 1
                                      : (bits < 8) + 255 / (float)((1 << min_int(bits, 10)) - 1);
    enum { EXPONENT_BITS = 5, HALF_FRACTION_BITS = 10 };
    int fraction_bits = bits < 16 ? max_int(bits - EXPONENT_BITS, 1) : HALF_FRACTION_BITS;
    return 255 * glm_max(largest_size(color), 1) * 2 / (float)(1 << fraction_bits);
}

bool blend_covers(const Blend *blend, float alpha)
{
    if (!blend->writes[0] || !blend->writes[1] || !blend->writes[2])
        return false;
    if (!blend->enabled)
        return true;
    bool keeps_nothing =
        blend->dst_rgb == GL_ZERO || (blend->dst_rgb == GL_ONE_MINUS_SRC_ALPHA && alpha > 0.998f);
    return keeps_nothing && blend->equation_rgb == GL_FUNC_ADD &&
           (blend->src_rgb == GL_SRC_ALPHA || blend->src_rgb == GL_ONE);
}

bool blend_replaces(const Blend *blend)
{
    return blend_covers(blend, 0) && (!blend->enabled || blend->src_rgb == GL_ONE);
}

bool blend_is_over(const Blend *blend, GLenum source_factor)
{
    return blend->enabled && blend->equation_rgb == GL_FUNC_ADD &&
           blend->src_rgb == source_factor && blend->dst_rgb == GL_ONE_MINUS_SRC_ALPHA;
}

void blend_set_over(Blend *blend, GLenum source_factor)
{
    blend->enabled = true;
    blend->src_rgb = source_factor;
    blend->src_alpha = GL_ONE;
    blend->dst_rgb = blend->dst_alpha = GL_ONE_MINUS_SRC_ALPHA;
    blend->equation_rgb = blend->equation_alpha = GL_FUNC_ADD;
}
