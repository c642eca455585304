#include "inspector/explain/probe_words.h"

#include "inspector/explain/blend.h"
#include "inspector/explain/report.h"
#include "inspector/explain/spelling.h"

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
    Message origin = draw_words(fragment->draw, fragment->name, fragment->origin);
    if (fragment->primitive >= 0)
        message_add(&origin, ", %s %d", primitive_name(fragment->mode), fragment->primitive);
    if (has_faces(fragment->mode))
        message_add(&origin, ", %s face", fragment->front_facing ? "front" : "back");
    return origin;
}

Message fragment_place(const ProbedFragment *fragment)
{
    Message place = message("depth %.4f", (double)fragment->depth / DEPTH_FAR);
    if (isfinite(fragment->distance))
        message_add(&place, ", %.2f from the eye", fragment->distance);
    return place;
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
    return message("%.*f %s %.*f: %s", digits, depth, enum_name('e', rule->func), digits, stored,
                   failed        ? "failed"
                   : rule->write ? "passed, depth written"
                                 : "passed");
}

static Message product(Pixel color, Pixel factors)
{
    vec4s factor = color_from_pixel(factors);
    bool all_alike = glms_vec4_eq_all(factor);
    return message("%s × %s", color_words(color).text,
                   all_alike ? message("%.2f", factor.x).text : four_numbers(factor).text);
}

Message fragment_sum(const ProbedFragment *fragment)
{
    const Blend *blend = &fragment->state.blend;
    Pixel source = fragment->source, before = fragment->before;
    Pixel of_source = blend_factor(blend, blend->src_rgb, blend->src_alpha, source, before);
    Pixel of_before = blend_factor(blend, blend->dst_rgb, blend->dst_alpha, source, before);
    Message sum = blend_terms(blend->equation_rgb, product(fragment->source, of_source).text,
                              product(fragment->before, of_before).text, ' ');
    if (!blend->writes[3])
        message_add(&sum, ", alpha masked");
    else if (blend->equation_alpha != blend->equation_rgb)
        message_add(&sum, ", alpha by %s", enum_name('e', blend->equation_alpha));
    if (fragment->clamped)
        message_add(&sum, ", clamped to 0..1");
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
    return probe->standing == PIXEL_UNEXPLAINED ? message("is not judged")
           : probe->standing == PIXEL_TIED      ? message("hangs on a depth tie")
           : probe->standing == PIXEL_WRONG     ? message("is wrong by %d/255", probe->error)
                                                : message("has its order and depth right");
}

Message probe_start_words(const Probe *probe)
{
    return message("%s %s", probe->was_cleared ? "cleared to" : "not cleared; it was",
                   color_words(probe->clear).text);
}

Message probe_screen_words(const Probe *probe)
{
    return message(
        "the screen has %s: %s", color_words(probe->on_screen).text,
        probe->unexplained
            ? probe->unexplained
            : "antialiasing averages four samples, and this is the history of one at the centre");
}

Message probe_caveat(const Probe *probe)
{
    return message("%d draw%s went to offscreen targets; listed here is only what reached the "
                   "picture, such as full-screen copies of those.",
                   probe->offscreen_draws, probe->offscreen_draws == 1 ? "" : "s");
}
