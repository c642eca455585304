#include "inspector/explain/report.h"

#include "inspector/explain/blend.h"
#include "inspector/explain/hints.h"
#include "inspector/explain/spelling.h"

#include <stb_ds.h>
#include <string.h>

typedef struct {
    const char *kind, *advice;
} Kind;

static const Kind causes[CAUSE_COUNT] = {
    [CAUSE_MASK_LEFT_OFF] = {"mask-left-off",
                             "The depth mask is still off, so glClear does not clear depth: call "
                             "glDepthMask(GL_TRUE) after the glass."},
    [CAUSE_HIDDEN_BY_GLASS] = {"hidden-by-glass",
                               "Glass wrote its depth and hid what lies behind it: call "
                               "glDepthMask(GL_FALSE) before drawing glass."},
    [CAUSE_OVER_SOLID] =
        {"over-solid",
         "Something behind a solid was drawn over it. Unless it is meant as an overlay, call "
         "glEnable(GL_DEPTH_TEST) for both, and let the solid write its depth."},
    [CAUSE_OUT_OF_ORDER] = {"out-of-order",
                            "A farther fragment was drawn after nearer glass: draw solids first, "
                            "then glass far to near, and split or peel whatever crosses."},
    [CAUSE_OTHER] =
        {"other",
         "The order of draws does not explain these. Check the depth function: a sky at depth 1 "
         "needs glDepthFunc(GL_LEQUAL). Or the method approximates or, for a handful, rounds."},
};

static const Kind hints[HINT_COUNT] = {
    [HINT_ALPHA_IGNORED] =
        {"alpha-ignored",
         "Its fragments have alpha under 1, but replace the pixel: call glEnable(GL_BLEND) and "
         "glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)."},
    [HINT_FACTORS_SWAPPED] = {"factors-swapped",
                              "These factors make alpha 1 invisible and alpha 0 solid: call "
                              "glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)."},
    [HINT_ALPHA_TWICE] = {"alpha-applied-twice",
                          "Its colours look multiplied by alpha already, and the factor does that "
                          "again: call glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA)."},
    [HINT_DARK_FRINGE] =
        {"dark-fringe",
         "Its edges darken as they fade, as when filtering mixes in black from under alpha 0: "
         "premultiply the texture if it is not, and call glBlendFunc(GL_ONE, "
         "GL_ONE_MINUS_SRC_ALPHA)."},
    [HINT_NOT_PREMULTIPLIED] =
        {"alpha-not-applied",
         "The factor ONE expects colours multiplied by alpha, and these are not: multiply them, or "
         "call glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)."},
};

Message draw_words(int number, const char *name, const char *origin)
{
    Message text = message("draw %d", number);
    if (name || origin)
        message_add(&text, " (%s%s%s)", name ? name : "", name && origin ? ", " : "",
                    origin ? origin : "");
    return text;
}

static size_t event_pixel_count(const Event *event)
{
    size_t covered = 0;
    for (int i = 0; event->counts && i < event->box.width * event->box.height; i++)
        covered += event->counts[i] > 0;
    return covered;
}

static Finding finding(Kind kind, size_t pixels, const Event *event)
{
    return (Finding){
        kind.kind, (int)(pixels < INT32_MAX ? pixels : INT32_MAX), event ? event->draw : 0,
        event && event->draw ? draw_words(event->draw, event->name, event->origin) : (Message){""},
        message("%s", kind.advice)};
}

static void find_gl_error(Report *report, const Capture *capture)
{
    for (int i = 0; i < arrlen(capture->calls); i++) {
        const CapturedCall *call = &capture->calls[i];
        /* Loaders such as GLEW ask a core profile for GL_EXTENSIONS, which does no harm. */
        if (!call->error || strncmp(call->text, "GetString", strlen("GetString")) == 0)
            continue;
        const char *meaning =
            call->error == GL_INVALID_ENUM ? "One of its arguments is not a constant that it takes"
            : call->error == GL_INVALID_VALUE ? "One of its numbers is out of range"
            : call->error == GL_INVALID_FRAMEBUFFER_OPERATION
                ? "The framebuffer is incomplete; ask glCheckFramebufferStatus"
            : call->error == GL_OUT_OF_MEMORY
                ? "GL has no memory left for it"
                : "It does not fit what is bound or in use at that moment";
        Finding found = {"gl-error", 0, call->draw, call_spelled(call->text, SYNTAX_C),
                         message("GL raised %s and ignored this call. %s: mend the call, and check "
                                 "with glGetError().",
                                 enum_words('e', call->error).text, meaning)};
        if (call->origin)
            message_add(&found.where, " at %s", call->origin);
        arrput(report->findings, found);
        return; /* the later ones often follow from the first */
    }
}

/* What the pass's events come to, all in all. */
typedef struct {
    size_t fragments;
    bool any_draw, depth_cleared, clear_blocked, masked_since_clear;
    const Event *relies_on_old_depth, *depth_tested, *black;
} Summary;

static Summary summarise(const Pass *pass)
{
    Summary s = {.depth_cleared = pass->traits & (STARTS_CLEARED | IS_RESUMED)};
    for (int i = 0; i < arrlen(pass->events); i++) {
        const Event *event = &pass->events[i];
        bool tested = !event->clears && event->state.depth.test &&
                      event->state.depth.func != GL_ALWAYS && event->counts;
        if (event->clears & GL_DEPTH_BUFFER_BIT && pass->depth_bits > 0) {
            s.clear_blocked |= !event->state.depth.write && (!s.depth_cleared || s.depth_tested);
            s.depth_cleared = s.masked_since_clear = true;
        }
        /* A browser clears for the page, but its solids then leave no depth. */
        s.masked_since_clear &= !event->state.depth.write;
        s.clear_blocked |= s.masked_since_clear && tested && !event->state.blend.enabled;
        s.fragments += event_fragment_count(event);
        s.any_draw |= !event->clears;
        s.depth_tested = tested && event->state.depth.write ? event : s.depth_tested;
        if (tested && event->state.depth.write && !s.depth_cleared && !s.relies_on_old_depth)
            s.relies_on_old_depth = event;
        if (event->traits & (TEXTURE_IS_MISSING | TEXTURE_IS_INCOMPLETE) && !s.black)
            s.black = event;
    }
    return s;
}

static const char *why_nothing_drawn(const Summary *summary)
{
    if (!summary->any_draw)
        return "The frame makes no draw: call glDrawArrays or glDrawElements after glClear.";
    if (summary->fragments == 0)
        return "No draw made a fragment: check the matrices, glViewport and glVertexAttribPointer, "
               "and try glDisable(GL_CULL_FACE).";
    return "There are fragments, but none changed its pixel: check their colour and alpha, "
           "glDepthFunc with glClearDepthf, and that glClear does not come after them.";
}

static void find_in_frame(Report *report, const Pass *pass, const Summary *summary,
                          Circumstances circumstances)
{
    const Survey *survey = &report->survey;
    if (summary->black)
        arrput(
            report->findings,
            finding(
                (Kind){"black-texture",
                       summary->black->traits & TEXTURE_IS_INCOMPLETE
                           ? "Its texture is incomplete, so it reads as black: call "
                             "glGenerateMipmap, or set GL_TEXTURE_MIN_FILTER to GL_LINEAR and both "
                             "wraps to GL_CLAMP_TO_EDGE with glTexParameteri."
                           : "Its sampler has no image, so it reads as black: call glBindTexture "
                             "on that unit, and glTexImage2D once the image has loaded."},
                event_pixel_count(summary->black), summary->black));
    else if (survey->changed_pixels == 0 && !circumstances.stopped &&
             (!summary->any_draw || summary->relies_on_old_depth ||
              survey->unexplained_pixels == 0))
        arrput(report->findings,
               finding((Kind){"nothing-drawn", why_nothing_drawn(summary)}, 0, NULL));

    const char *cure =
        "call glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT) at the start of each frame.";
    bool old_depth = summary->relies_on_old_depth && pass->depth_bits > 0;
    bool old_color = survey->uncleared_pixels > 0 &&
                     !(pass->traits & (STARTS_CLEARED | KEEPS_COLOR | IS_OFFSCREEN));
    if (old_depth || old_color)
        arrput(report->findings,
               finding((Kind){"not-cleared", message("The last frame's %s still there: %s",
                                                     !old_color  ? "depths are"
                                                     : old_depth ? "colours and depths are"
                                                                 : "colours are",
                                                     cure)
                                                 .text},
                       old_color ? (size_t)survey->uncleared_pixels
                                 : event_pixel_count(summary->relies_on_old_depth),
                       NULL));
    if (survey->fights.pixels > 0)
        arrput(
            report->findings,
            finding(
                (Kind){
                    "z-fighting",
                    "Two surfaces are closer in depth than the test can tell, and win by turns: "
                    "move the near plane out, part them, or call glEnable(GL_POLYGON_OFFSET_FILL) "
                    "and glPolygonOffset(-1, -1) for the one on top."},
                survey->fights.pixels, survey->fights.event));

    int leaking = circumstances.page_shown    ? survey->translucent_pixels
                  : pass->traits & PAGE_SHOWS ? survey->lowered_pixels
                                              : 0;
    if (leaking > 0 && pass->traits & HAS_ALPHA)
        arrput(report->findings,
               finding((Kind){"leaks-page",
                              "Destination alpha is under 1, so the page shows through: blend "
                              "alpha by ONE, ONE_MINUS_SRC_ALPHA with glBlendFuncSeparate, or ask "
                              "for a canvas with alpha: false."},
                       leaking, NULL));
}

static void find_hints(Report *report, const Pass *pass, const Summary *summary)
{
    size_t totals[HINT_COUNT] = {0};
    const Event *first[HINT_COUNT] = {0};
    for (int i = 0; i < arrlen(pass->events); i++) {
        const Event *event = &pass->events[i];
        size_t fragments = 0;
        Hint hint = hint_for(event, &fragments);
        /* A copy of a whole picture passes its alpha on. */
        if (hint == HINT_ALPHA_IGNORED &&
            event_fragment_count(event) == (size_t)report->survey.pixels &&
            !event->state.depth.test)
            continue;
        if (hint != HINT_NONE)
            totals[hint] +=
                fragments * event_pixel_count(event) / max_int(1, (int)event_fragment_count(event));
        first[hint] = first[hint] ? first[hint] : event;
    }
    for (Hint hint = HINT_NONE + 1; hint < HINT_COUNT; hint++)
        if (first[hint])
            arrput(report->hints, finding(hints[hint], totals[hint], first[hint]));
    if (summary->depth_tested && pass->depth_bits == 0 && report->survey.wrong_pixels > 0)
        arrput(
            report->hints,
            finding((Kind){"no-depth-buffer",
                           "The depth test is on, but the target has no depth buffer: ask for one "
                           "with the context, or attach one with glFramebufferRenderbuffer."},
                    0, summary->depth_tested));
}

const char *unexplained_reason(const Pass *pass, bool stencilled)
{
    return !pass->after.pixels && pass->traits & IS_OFFSCREEN ? "the target could not be read"
           : stencilled ? "a stencil test decides there, and the inspector does not follow it"
           : pass->traits & HOLDS_SRGB ? "the target blends in linear light and stores sRGB"
           : pass->samples > 1
               ? "the target is multisampled; without antialiasing, edges are judged too"
           : pass->traits & HOLDS_FLOATS ? "the target holds floats, which are not kept within 0..1"
                                         : "GL's rounding decides there, or something that was not "
                                           "captured, such as depth left from an earlier frame";
}

void report_conclude(Report *report, const Capture *capture, const Subject *subject,
                     Circumstances circumstances)
{
    const Survey *survey = &report->survey;
    const Pass *pass = subject->pass;
    Summary summary = summarise(pass);
    find_gl_error(report, capture);
    report->unjudged = subject->unjudged;
    if (report->unjudged)
        return;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        /* A mask left off is a fault even while it spoils no pixel yet. */
        bool blocked =
            cause == CAUSE_MASK_LEFT_OFF &&
            (summary.clear_blocked || (pass->traits & NEXT_CLEAR_BLOCKED && summary.depth_tested));
        if (survey->causes[cause].pixels > 0 || blocked)
            arrput(report->findings,
                   finding(causes[cause], survey->causes[cause].pixels,
                           cause == CAUSE_MASK_LEFT_OFF ? NULL : survey->causes[cause].event));
    }
    find_in_frame(report, pass, &summary, circumstances);
    find_hints(report, pass, &summary);
    if (survey->unexplained_pixels > 0)
        report->unexplained =
            message("%s pixels are not judged, as their fragments do not give their colour: %s.",
                    grouped((size_t)survey->unexplained_pixels).text,
                    survey->fights.pixels > survey->unexplained_pixels
                        ? "where surfaces fight, the last bit of GL's rounding decides"
                        : unexplained_reason(pass, 2 * survey->unexplained_at_stencil >
                                                       survey->unexplained_pixels));
    if (pass->traits & IS_OFFSCREEN)
        report->note =
            message("The scene is drawn offscreen, into %dx%d, and is inspected there. What a "
                    "post-process or a copy makes of it on the screen is not judged.",
                    pass->width, pass->height);
}

void report_free(Report *report)
{
    survey_free(&report->survey);
    arrfree(report->findings);
    arrfree(report->hints);
    *report = (Report){0};
}

Message finding_title(const Finding *found)
{
    Message title = message("%s", found->kind);
    if (found->pixels > 0)
        message_add(&title, ": %s pixel%s", grouped((size_t)found->pixels).text,
                    found->pixels == 1 ? "" : "s");
    if (found->where.text[0])
        message_add(&title, "%s %s", found->pixels > 0 ? "," : ":", found->where.text);
    return title;
}

Message report_headline(const Report *report)
{
    const Survey *survey = &report->survey;
    if (report->unjudged)
        return message("Order and depth are not judged. The exact picture does not apply: %s.",
                       report->unjudged);
    if (survey->unexplained_pixels == survey->pixels)
        return message("Order and depth are not judged, in any pixel");
    double percent = 100.0 * survey->wrong_pixels / survey->pixels;
    int others = (int)(arrlen(report->findings) + arrlen(report->hints));
    Message text =
        message("Order and depth: %s of %s pixels are wrong (%.*f%%)",
                grouped((size_t)survey->wrong_pixels).text, grouped((size_t)survey->pixels).text,
                percent == 0    ? 0
                : percent < 0.1 ? 3
                                : 1,
                percent);
    if (survey->unexplained_pixels > survey->pixels / 50)
        message_add(&text, ", and %s are not judged",
                    grouped((size_t)survey->unexplained_pixels).text);
    if (survey->wrong_pixels == 0 && others > 0)
        message_add(&text, ", but the frame %s another fault",
                    report->findings ? "has" : "may have");
    return text;
}

Message report_details(const Report *report)
{
    const Survey *survey = &report->survey;
    Message text =
        message("Up to %d layer%s", survey->max_layers, survey->max_layers == 1 ? "" : "s");
    if (survey->wrong_pixels > 0)
        message_add(&text, "; off by %.0f/255 on average and %d/255 at most",
                    survey_mean_error(survey), survey->max_error);
    if (survey->tied_pixels > 0)
        message_add(&text, "; %s tied in depth and not counted",
                    grouped((size_t)survey->tied_pixels).text);
    return text;
}
