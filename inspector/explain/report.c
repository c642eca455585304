#include "inspector/explain/report.h"

static const Finding kinds[CAUSE_COUNT] = {
    [CAUSE_HIDDEN_BY_GLASS] = {"hidden-by-glass", 0,
                               "Glass wrote its depth and hid what lies behind it: call "
                               "glDepthMask(GL_FALSE) before drawing glass."},
    [CAUSE_OVER_SOLID] = {"over-solid", 0,
                          "Something behind a solid was drawn over it: draw solids first, with "
                          "the depth test on and writing depth."},
    [CAUSE_OUT_OF_ORDER] = {"out-of-order", 0,
                            "A farther fragment was drawn after nearer glass: draw solids first, "
                            "then glass far to near, and split or peel whatever crosses."},
    [CAUSE_MASK_LEFT_OFF] = {"mask-left-off", 0,
                             "The depth mask is still off, so glClear does not clear depth: call "
                             "glDepthMask(GL_TRUE) after the glass."},
    [CAUSE_OTHER] = {"other", 0,
                     "The order of draws does not explain these: check the depth function, or "
                     "whether the method approximates or, for a handful, rounds."},
    [CAUSE_LEAKS_PAGE] = {"leaks-page", 0,
                          "Destination alpha is under 1, so the page shows through: blend alpha by "
                          "ONE, ONE_MINUS_SRC_ALPHA with glBlendFuncSeparate, or ask for a canvas "
                          "with alpha: false."},
};

int report_findings(const Exact *exact, bool page_shown, Finding findings[CAUSE_COUNT])
{
    int count = 0;
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        bool found = exact->cause_pixels[cause] > 0;
        if (cause == CAUSE_LEAKS_PAGE)
            found = found && page_shown;
        if (cause == CAUSE_MASK_LEFT_OFF) /* a fault even while it spoils no pixel yet */
            found = exact->mask_left_off;
        if (found)
            findings[count++] =
                (Finding){kinds[cause].kind, exact->cause_pixels[cause], kinds[cause].advice};
    }
    return count;
}

Message finding_title(const Finding *finding)
{
    return message("%s: %s pixel%s", finding->kind, grouped((size_t)finding->pixels).text,
                   finding->pixels == 1 ? "" : "s");
}

Message report_headline(const Exact *exact)
{
    double percent = 100.0 * exact->wrong_pixels / exact->pixels;
    return message("%s of %s pixels are wrong (%.*f%%)", grouped((size_t)exact->wrong_pixels).text,
                   grouped((size_t)exact->pixels).text,
                   percent == 0    ? 0
                   : percent < 0.1 ? 3
                                   : 1,
                   percent);
}

Message report_details(const Exact *exact)
{
    Message text =
        message("Up to %d layer%s", exact->max_layers, exact->max_layers == 1 ? "" : "s");
    if (exact->wrong_pixels > 0)
        message_add(&text, "; off by %.0f/255 on average and %d/255 at most", exact->mean_error,
                    exact->max_error);
    if (exact->tied_pixels > 0)
        message_add(&text, "; %s tied in depth and not counted",
                    grouped((size_t)exact->tied_pixels).text);
    return text;
}
