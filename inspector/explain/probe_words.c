#include "inspector/explain/probe_words.h"

#include "choices.h"
#include "inspector/explain/calls.h"
#include "inspector/explain/exact.h"

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {"blended", "replaced", "depth-failed", "discarded",
                                        "culled"};
    return names[verdict];
}

const char *primitive_name(GLenum mode)
{
    return has_faces(mode) ? "triangle" : mode == GL_POINTS ? "point" : "line";
}

static Message four_numbers(vec4s v)
{
    return message("(%.2f, %.2f, %.2f, %.2f)", v.x, v.y, v.z, v.w);
}

Message color_words(Pixel color)
{
    return four_numbers(color_from_pixel(color));
}

Message fragment_origin(const ProbedFragment *fragment)
{
    Message origin = message("draw %d, %s %d", fragment->draw, primitive_name(fragment->mode),
                             fragment->primitive);
    if (has_faces(fragment->mode))
        message_add(&origin, ", %s face", fragment->front_facing ? "front" : "back");
    return origin;
}

Message fragment_place(const ProbedFragment *fragment)
{
    return message("depth %.4f, %.2f from the eye", (double)fragment->depth / DEPTH_FAR,
                   fragment->distance);
}

Message fragment_reason(const ProbedFragment *fragment)
{
    if (fragment->verdict == VERDICT_CULLED)
        return message("%s faces are not drawn here", fragment->front_facing ? "front" : "back");
    if (fragment->verdict == VERDICT_DISCARDED)
        return message("the fragment shader ran `discard`");
    const Depth *rule = &fragment->state.depth;
    if (!rule->test)
        return message("no depth test");

    /* Enough digits to show which is larger. */
    double depth = (double)fragment->depth / DEPTH_FAR;
    double stored = (double)fragment->stored_depth / DEPTH_FAR;
    int digits = 3;
    while (digits < 8 && depth != stored && fabs(depth - stored) < pow(10, -digits))
        digits++;
    bool failed = fragment->verdict == VERDICT_DEPTH_FAILED;
    return message("%.*f %s %.*f: %s", digits, depth, choice_name(depth_functions, rule->func),
                   digits, stored,
                   failed        ? "failed"
                   : rule->write ? "passed, depth written"
                                 : "passed");
}

static Message product(Pixel color, vec4s factor)
{
    bool all_alike = glms_vec4_eq_all(factor);
    return message("%s × %s", color_words(color).text,
                   all_alike ? message("%.2f", factor.x).text : four_numbers(factor).text);
}

Message fragment_sum(const ProbedFragment *fragment)
{
    const Blend *blend = &fragment->state.blend;
    vec4s source = color_from_pixel(fragment->source), before = color_from_pixel(fragment->before);
    vec4s of_source = blend_factor(blend, blend->src_rgb, blend->src_alpha, source, before);
    vec4s of_before = blend_factor(blend, blend->dst_rgb, blend->dst_alpha, source, before);
    Message sum = blend_terms(blend->equation_rgb, product(fragment->source, of_source).text,
                              product(fragment->before, of_before).text, ' ');
    if (!blend->writes[3])
        message_add(&sum, ", alpha masked");
    else if (blend->equation_alpha != blend->equation_rgb)
        message_add(&sum, ", alpha by %s", choice_name(blend_equations, blend->equation_alpha));
    return sum;
}

float probe_page_share(const Probe *probe)
{
    return 1 - color_from_pixel(probe->final).w;
}

Message probe_page_words(const Probe *probe)
{
    return message("the page adds 1 − alpha = %.2f of its colour", probe_page_share(probe));
}

Message probe_judgement(const Probe *probe)
{
    int error = pixel_difference(probe->final, probe->exact);
    if (probe->tied)
        return message("hangs on a depth tie");
    return error > WRONG_BEYOND ? message("is wrong by %d/255", error) : message("is right");
}

Message probe_caveat(const Probe *probe)
{
    return message("%d draw%s went to offscreen targets; listed here is only what reached the "
                   "picture, such as full-screen copies of those.",
                   probe->offscreen_draws, probe->offscreen_draws == 1 ? "" : "s");
}
