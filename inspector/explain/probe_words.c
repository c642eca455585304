#include "inspector/explain/probe_words.h"

#include "inspector/capture/spelling.h"
#include "inspector/simulate/blend.h"
#include "inspector/simulate/names.h"

const char *fate_name(const ProbedFragment *fragment)
{
    static const char *const names[] = {[FATE_DRAWN] = "replaced",
                                        [FATE_DEPTH_FAILED] = "depth-failed",
                                        [FATE_STENCIL_FAILED] = "stencil-failed",
                                        [FATE_DISCARDED] = "discarded",
                                        [FATE_CULLED] = "culled",
                                        [FATE_NOT_KEPT] = "not-kept"};
    return fragment->fate == FATE_DRAWN && fragment->blend.enabled ? "blended"
                                                                   : names[fragment->fate];
}

const char *primitive_name(GLenum mode)
{
    return has_faces(mode) ? "triangle" : mode == GL_POINTS ? "point" : "line";
}

Message color_words(vec4s color)
{
    return message("(%.2f, %.2f, %.2f, %.2f)", color.x, color.y, color.z, color.w);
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
    Message place = message("depth %.4f", fragment->depth);
    if (isfinite(fragment->distance))
        message_add(&place, ", %.2f from the eye", fragment->distance);
    return place;
}

Message fragment_reason(const ProbedFragment *fragment)
{
    if (fragment->fate == FATE_CULLED)
        return message("%s faces are not drawn here", fragment->front_facing ? "front" : "back");
    if (fragment->fate == FATE_DISCARDED)
        return message("the fragment shader ran `discard`");
    if (fragment->fate == FATE_NOT_KEPT)
        return message("it has more than %d layers here", MAX_LAYERS);
    if (fragment->fate == FATE_STENCIL_FAILED)
        return message("stencil %u %s %d: failed", fragment->stencil.reference,
                       enum_name('e', fragment->stencil.func), fragment->stored_stencil);
    const Depth *rule = &fragment->depth_state;
    if (!rule->test)
        return message("no depth test");

    /* Enough digits to show which is larger. */
    double depth = fragment->depth;
    double stored = fragment->stored_depth;
    int digits = 3;
    while (digits < 8 && depth != stored && fabs(depth - stored) < pow(10, -digits))
        digits++;
    bool failed = fragment->fate == FATE_DEPTH_FAILED;
    return message("%.*f %s %.*f: %s", digits, depth, enum_name('e', rule->func), digits, stored,
                   failed        ? "failed"
                   : rule->write ? "passed, depth written"
                                 : "passed");
}

static Message product(vec4s color, vec4s factor)
{
    bool all_alike = glms_vec4_eq_all(factor);
    return message("%s × %s", color_words(color).text,
                   all_alike ? message("%.2f", factor.x).text : color_words(factor).text);
}

Message fragment_sum(const ProbedFragment *fragment)
{
    const Blend *blend = &fragment->blend;
    vec4s source = fragment->source,
          before = fragment->srgb ? light_from_srgb(fragment->before) : fragment->before;
    vec4s of_source = blend_factor(blend, blend->src_rgb, blend->src_alpha, source, before);
    vec4s of_before = blend_factor(blend, blend->dst_rgb, blend->dst_alpha, source, before);
    Message sum = blend_terms(blend->equation_rgb, product(fragment->source, of_source).text,
                              product(before, of_before).text, ' ');
    if (!blend->writes[3])
        message_add(&sum, ", alpha masked");
    else if (blend->equation_alpha != blend->equation_rgb)
        message_add(&sum, ", alpha by %s", enum_name('e', blend->equation_alpha));
    if (fragment->clamped)
        message_add(&sum, ", clamped to 0..1");
    if (fragment->srgb)
        message_add(&sum, ", in linear light and then encoded as sRGB");
    return sum;
}

float probe_page_share(const Probe *probe)
{
    return 1 - probe->final.w;
}

Message probe_page_words(const Probe *probe)
{
    return message("the page adds 1 − alpha = %.2f of its colour", probe_page_share(probe));
}

Message probe_judgement(const Probe *probe)
{
    return probe->status == PIXEL_UNJUDGED ? message("is not judged")
           : probe->status == PIXEL_TIED   ? message("hangs on a depth tie")
           : probe->status == PIXEL_WRONG  ? message("is wrong by %d/255", probe->error)
                                           : message("has its order and depth right");
}

Message probe_start_words(const Probe *probe)
{
    return message("%s%s %s", probe->pass ? message("in pass %d, ", probe->pass).text : "",
                   probe->was_cleared ? "cleared to" : "not cleared; it was",
                   color_words(probe->clear).text);
}

Message probe_screen_words(const Probe *probe)
{
    return message("the screen has %s: %s", color_words(probe->on_screen).text,
                   probe->unexplained.text[0] ? probe->unexplained.text
                                              : "antialiasing averages several samples, and this "
                                                "is the history of one at the centre");
}

Message probe_caveat(const Probe *probe)
{
    return message("%d draw%s went to offscreen targets; listed here is only what reached the "
                   "picture, such as full-screen copies of those.",
                   probe->offscreen_draws, probe->offscreen_draws == 1 ? "" : "s");
}
