#include "lab/viewer/viewer.h"

#include "lab/render/png.h"
#include "lab/system/console.h"
#include "lab/system/system.h"

#include <string.h>

#define SHADER_POLL_SECONDS 0.15
#define CALL_LIST_SECONDS 0.5 /* how often it is renewed while the scene plays */

void viewer_start(Viewer *viewer, Renderer *renderer)
{
    *viewer = (Viewer){renderer,
                       renderer->settings,
                       .pacer.renderer = renderer,
                       .pointer_x = -1,
                       .scale = 1,
                       .calls.brief = true,
                       .watches_shaders = renderer->shaders.folder};
}

void viewer_notify(Viewer *viewer, Message notice)
{
    viewer->narrator.notice = notice;
    viewer->narrator.is_complaint = false;
    viewer->new_words = true;
}

void viewer_complain(Viewer *viewer, Message complaint)
{
    print_failure(complaint.text);
    viewer_notify(viewer, complaint);
    viewer->narrator.is_complaint = viewer->settings->panel = true;
}

void viewer_expect_change(Viewer *viewer, bool should_show)
{
    Moment now = renderer_moment(viewer->renderer);
    bool comparable = should_show && viewer->settings->panel && !viewer->problem.text[0] &&
                      moment_equal(&viewer->drawn_moment, &now);
    narrator_expect_change(&viewer->narrator, &viewer->calls, comparable ? viewer->renderer : NULL);
}

void viewer_reload_shaders(Viewer *viewer)
{
    viewer->next_shader_poll = system_seconds() + SHADER_POLL_SECONDS;
    if (!renderer_reload_shaders(viewer->renderer))
        return;
    const char *error = live_shaders_error(&viewer->renderer->shaders);
    if (error)
        viewer_complain(viewer, message("%s", error));
    viewer_notify(
        viewer, message("%s", error ? "The last good shaders stay in use." : "Shaders reloaded."));
}

static bool settings_changed(const Viewer *viewer, bool time_counts)
{
    Moment now = renderer_moment(viewer->renderer);
    FOR_EACH_CONTROL (control, viewer->settings) {
        Value drawn = viewer->drawn_settings.values[control_index(viewer->settings, control)];
        if (!(control->flags & (NEEDS_NO_REDRAW | (time_counts ? 0 : IS_TIME))) &&
            !value_equal(value_get(control), drawn))
            return true;
    }
    return viewer->narrator.change_expected ||
           strcmp(viewer->drawn_comparison.text, viewer->settings->compare.text) != 0 ||
           !moment_same_subject(&viewer->drawn_moment, &now);
}

static void draw_frame(Viewer *viewer)
{
    bool listing = !settings_playing(viewer->settings) || settings_changed(viewer, false) ||
                   system_seconds() >= viewer->next_listing;
    viewer->problem.text[0] = '\0';
    bool drawn = compose_other_side(viewer->renderer, &viewer->problem) &&
                 renderer_draw(viewer->renderer, listing ? &viewer->calls : NULL, &viewer->problem);
    if (!drawn) {
        calls_free(&viewer->calls);
        viewer->settings->panel = true; /* the reason must be seen */
    }
    if (listing) {
        viewer->readout = drawn ? renderer_readout(viewer->renderer) : (Message){""};
        narrator_compare(&viewer->narrator, &viewer->calls, viewer->renderer);
        viewer->next_listing = system_seconds() + CALL_LIST_SECONDS;
        viewer->new_words = true;
    }
    viewer->drawn_settings = settings_save(viewer->settings);
    viewer->drawn_comparison = viewer->settings->compare;
    viewer->drawn_moment = renderer_moment(viewer->renderer);
    viewer->picture_stale = true;
}

static void make_picture(Viewer *viewer)
{
    Renderer *renderer = viewer->renderer;
    const PixelMap *map = study_map(&viewer->pacer.study, viewer->settings->view);
    bool usable = viewer->pacer.has_study && map && map->exact.width == renderer->width &&
                  map->exact.height == renderer->height;
    viewer->picture = viewer->problem.text[0] ? 0
                                              : renderer_picture(renderer, usable ? map : NULL,
                                                                 &viewer->legend, &viewer->problem);
    viewer->new_words |= viewer->settings->view != VIEW_COLOR; /* the legend */
    viewer->picture_stale = false;
    viewer->new_picture = true;
}

void viewer_update(Viewer *viewer)
{
    /* The frames before and after a change must be of one moment, to be compared. */
    stopwatch_tick(&viewer->stopwatch, viewer->settings, viewer->narrator.change_expected);
    if (viewer->watches_shaders && system_seconds() >= viewer->next_shader_poll)
        viewer_reload_shaders(viewer);
    if (diagnosis_delays_picture(&viewer->diagnosis, viewer->renderer))
        return;
    if (settings_changed(viewer, true))
        draw_frame(viewer);
    if (viewer->picture_stale)
        make_picture(viewer);
}

/* Four ticks around the probed pixel, which itself stays uncovered. */
void viewer_mark_probe(const Viewer *viewer, GLuint framebuffer, Rect area)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const Renderer *renderer = viewer->renderer;
    int x = area.x + (2 * viewer->pacer.x + 1) * area.width / (2 * renderer->width);
    int y =
        area.y + area.height - 1 - (2 * viewer->pacer.y + 1) * area.height / (2 * renderer->height);
    int unit = (int)ceilf(viewer->scale), gap = 4 * unit, length = 8 * unit, half = unit / 2;
    const Rect ticks[] = {{x - gap - length, y - half, length, unit},
                          {x + gap + 1, y - half, length, unit},
                          {x - half, y - gap - length, unit, length},
                          {x - half, y + gap + 1, unit, length}};
    for (int edge = 1; edge >= 0; edge--)
        for (int i = 0; i < COUNT(ticks); i++) {
            Rect tick = {ticks[i].x - edge, ticks[i].y - edge, ticks[i].width + 2 * edge,
                         ticks[i].height + 2 * edge};
            clear_box(rect_intersection(tick, area),
                      edge ? (Pixel){0, 0, 0, 255} : (Pixel){255, 255, 255, 255});
        }
}

void viewer_show(Viewer *viewer, GLuint framebuffer, Rect area)
{
    bool other_side_is_late =
        strcmp(viewer->drawn_comparison.text, viewer->settings->compare.text) != 0;
    if (viewer->picture && other_side_is_late) {
        present_picture(&viewer->renderer->presenter, viewer->settings, framebuffer, area,
                        viewer->picture);
    } else if (viewer->picture) {
        compose_show(viewer->renderer, viewer->picture, framebuffer, area, viewer->scale);
    } else {
        gl_state_reset(framebuffer, area);
        clear_box(area, (Pixel){60, 62, 70, 255});
    }
    if (viewer->pacer.probe_mode != PROBE_CLOSED)
        viewer_mark_probe(viewer, framebuffer, area);
}

double viewer_work(Viewer *viewer)
{
    const Report *report = diagnosis_report(&viewer->diagnosis, viewer->renderer);
    bool is_delayed = diagnosis_delays_picture(&viewer->diagnosis, viewer->renderer);
    bool is_diagnosing = diagnosis_work(&viewer->diagnosis, viewer->renderer);
    viewer->new_words |= report != diagnosis_report(&viewer->diagnosis, viewer->renderer);
    if (is_delayed)
        return 0;

    PacerNews news = pacer_work(&viewer->pacer);
    viewer->new_words |= news.new_result;
    viewer->picture_stale |= news.new_study;
    if (is_diagnosing || settings_playing(viewer->settings) || viewer->new_words ||
        settings_changed(viewer, true))
        return 0;
    return fmin(news.idle_seconds, viewer->watches_shaders ? SHADER_POLL_SECONDS : INFINITY);
}

Bytes viewer_screenshot(Viewer *viewer)
{
    Image shot = {0};
    Message error;
    Bytes png = {0};
    if (take_screenshot(viewer->renderer, &shot, &error))
        png = png_encode(&shot);
    else
        viewer_complain(viewer, error);
    image_free(&shot);
    viewer->drawn_moment = (Moment){0};
    return png;
}

bool viewer_presents(const Viewer *viewer)
{
    return viewer->settings->present && !viewer->help_open &&
           viewer->pacer.probe_mode == PROBE_CLOSED;
}

void viewer_resize(Viewer *viewer, int width, int height)
{
    Renderer *r = viewer->renderer;
    Pacer *pacer = &viewer->pacer;
    int old_width = r->width, old_height = r->height;
    renderer_resize(r, width, height);
    double scale = (double)r->height / old_height;
    pacer->x = max_int(0, (int)((pacer->x + 0.5 - old_width / 2.0) * scale + r->width / 2.0));
    pacer->y = (int)((pacer->y + 0.5) * scale);
}
