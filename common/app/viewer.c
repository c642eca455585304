#include "app/viewer.h"

#include "app/inspection.h"
#include "app/options.h"
#include "app/panel.h"
#include "app/present.h"
#include "app/print.h"
#include "load/system.h"

#include <stb_ds.h>
#include <string.h>

#define SHADER_POLL_SECONDS 0.15
#define CALL_LIST_SECONDS 0.5 /* how often it is renewed while the scene plays */

Viewer viewer;

static float display_scale = 1;
static bool picture_stale, panel_stale, screen_stale;
static GLuint picture;

static Snapshot drawn_settings;
static Moment drawn_moment;

static CallList calls_before;
static bool change_expected;
static Image pixels_before;

void viewer_resize(int width, int height, float scale)
{
    display_scale = scale;
    viewer.layout.width = width;
    viewer.layout.height = height;
    screen_stale = true;
}

void viewer_repaint_panel(void)
{
    panel_stale = true;
}

void viewer_notify(Message notice)
{
    viewer.notice = notice;
    viewer.notice_is_complaint = false;
    panel_stale = true;
}

void viewer_complain(Message complaint)
{
    print_failure(complaint.text);
    viewer_notify(complaint);
    viewer.notice_is_complaint = settings.panel = true;
}

static bool read_frame(Image *pixels)
{
    if (viewer.problem.text[0] || !session_bind_frame(&(Message){""}))
        return false;
    read_pixels((Rect){0, 0, viewer.layout.picture.width, viewer.layout.picture.height}, pixels);
    return true;
}

void viewer_expect_change(bool should_show)
{
    /* Several changes between two frames have their calls compared as one, and no pixels. */
    image_free(&pixels_before);
    if (change_expected)
        return;
    change_expected = true;
    calls_free(&calls_before);
    calls_before = viewer.calls;
    viewer.calls = (CallList){.draws = calls_before.draws};
    if (should_show && viewer.layout.panel.width > 0 &&
        moment_equal(drawn_moment, session_moment()))
        read_frame(&pixels_before);
}

static void say_if_nothing_changed(void)
{
    Image now = {0};
    if (pixels_before.pixels && read_frame(&now) && now.width == pixels_before.width &&
        now.height == pixels_before.height) {
        bool color = false, alpha = false;
        for (int i = 0; i < now.width * now.height && !color; i++) {
            color = pixel_difference(now.pixels[i], pixels_before.pixels[i]) > 0;
            alpha = alpha || now.pixels[i].a != pixels_before.pixels[i].a;
        }
        if (!color)
            message_add(&viewer.notice, "%s",
                        alpha ? "\nThat changed only alpha, which the alpha view (V) shows."
                              : "\nThat changed no pixel's colour, seen from here.");
    }
    image_free(&now);
    image_free(&pixels_before);
}

/* The list may be scrolled out of sight, so the notice quotes it: a few changed lines, with those
 * that set a uniform or a texture last in the queue. */
static void quote_changed_calls(void)
{
    const CallLine *lines = viewer.calls.lines;
    int room = 3;
    for (int minor = 0; minor <= 1; minor++)
        for (int i = 0; i < arrlen(lines) && room > 0; i++) {
            Message text = call_line_text(&lines[i]);
            bool is_minor = strstr(text.text, "niform") || strstr(text.text, "TEXTURE_2D");
            if (lines[i].change == LINE_SAME || lines[i].draw || is_minor != minor ||
                strstr(viewer.notice.text, text.text))
                continue;
            message_add(&viewer.notice, "%s%s", viewer.notice.text[0] ? "\n" : "", text.text);
            room--;
        }
}

static void advance_clock(void)
{
    /* Kept in a double: in a float, an hour's small steps would add up wrong. */
    static double last_tick, exact_time;
    static bool was_playing;
    double now = system_seconds();
    if ((float)exact_time != settings.time)
        exact_time = settings.time;
    if (change_expected && was_playing && settings_playing())
        return; /* the frames before and after must be of one moment */
    if (settings_playing() && was_playing)
        exact_time = fmod(exact_time + now - last_tick, control_named("time")->max);
    settings.time = (float)exact_time;
    was_playing = settings_playing();
    last_tick = now;
}

static void poll_shaders(void)
{
    static double next_poll;
    if (!options.shaders || system_seconds() < next_poll)
        return;
    next_poll = system_seconds() + SHADER_POLL_SECONDS;
    if (!session_reload_shaders())
        return;
    if (shader_error())
        viewer_complain(message("%s", shader_error()));
    viewer_notify(
        message("%s", shader_error() ? "The last good shaders stay in use." : "Shaders reloaded."));
}

static void draw_frame(void)
{
    static double next_listing;
    Snapshot now = settings_save();
    ptrdiff_t time = control_named("time") - controls;
    drawn_settings.values[time] = now.values[time];
    bool only_time_moved = settings_playing() && !change_expected &&
                           drawn_moment.revision == session_moment().revision &&
                           memcmp(&now, &drawn_settings, sizeof now) == 0;
    bool listing = !only_time_moved || system_seconds() >= next_listing;

    viewer.problem.text[0] = '\0';
    bool drawn = session_draw(listing ? &viewer.calls : NULL, &viewer.problem);
    if (listing) {
        viewer.readout = drawn && demo.readout ? demo.readout() : (Message){""};
        if (!drawn)
            calls_free(&viewer.calls);
        else if (calls_before.lines)
            calls_mark_changes(&viewer.calls, &calls_before);
        next_listing = system_seconds() + CALL_LIST_SECONDS;
        panel_stale = true;
    }
    if (!drawn)
        settings.panel = true; /* the reason must be seen */
    if (change_expected)
        quote_changed_calls();
    say_if_nothing_changed();

    drawn_settings = now;
    drawn_moment = session_moment();
    change_expected = false;
    picture_stale = true;
}

static void make_picture(void)
{
    const Image *exact = &inspection.exact.picture;
    bool usable = inspection.has_exact && exact->width == viewer.layout.picture.width &&
                  exact->height == viewer.layout.picture.height;
    picture = viewer.problem.text[0] ? 0
                                     : session_picture(usable ? &inspection.exact : NULL,
                                                       &viewer.legend, &viewer.problem);
    panel_stale |= settings.view == VIEW_DEPTH || settings.view == VIEW_LAYERS; /* the legend */
    picture_stale = false;
    screen_stale = true;
}

/* Four ticks around the probed pixel, which itself stays uncovered. */
static void draw_probe_mark(void)
{
    int unit = (int)ceilf(viewer.layout.scale), x = inspection.x, y = inspection.y;
    int gap = 4 * unit, length = 8 * unit, half = unit / 2;
    const Rect ticks[] = {{x - gap - length, y - half, length, unit},
                          {x + gap + 1, y - half, length, unit},
                          {x - half, y - gap - length, unit, length},
                          {x - half, y + gap + 1, unit, length}};
    for (int edge = 1; edge >= 0; edge--)
        for (int i = 0; i < COUNT(ticks); i++) {
            Rect tick = {ticks[i].x - edge, ticks[i].y - edge, ticks[i].width + 2 * edge,
                         ticks[i].height + 2 * edge};
            clear_box(layout_for_gl(&viewer.layout, rect_intersection(tick, viewer.layout.picture)),
                      edge ? (Pixel){0, 0, 0, 255} : (Pixel){255, 255, 255, 255});
        }
}

static void draw_screen(GLuint framebuffer)
{
    static GLuint panel_texture;
    const Layout *layout = &viewer.layout;
    Rect area = layout_for_gl(layout, layout->picture);
    if (picture) {
        present_picture(framebuffer, area, picture);
    } else {
        gl_state_reset(framebuffer, area);
        clear_box(area, (Pixel){60, 62, 70, 255});
    }
    if (inspection.probe_mode != PROBE_CLOSED)
        draw_probe_mark();
    if (layout->panel.width > 0) {
        if (panel_stale)
            texture_store(&panel_texture, layout->panel.width, layout->panel.height,
                          BYTES_OF(GL_RGBA), panel_paint()->pixels);
        present_plain(framebuffer, layout_for_gl(layout, layout->panel), panel_texture);
    }
    panel_stale = screen_stale = false;
}

static bool is_visible(void)
{
    return viewer.layout.width > 0 && viewer.layout.height > 0;
}

static bool settings_changed(void)
{
    Snapshot now = settings_save();
    return !moment_equal(drawn_moment, session_moment()) ||
           memcmp(&now, &drawn_settings, sizeof now) != 0;
}

bool viewer_draw(GLuint framebuffer)
{
    if (!is_visible())
        return false;
    advance_clock();
    poll_shaders();

    Layout old = viewer.layout;
    viewer.layout = layout_window(old.width, old.height, display_scale);
    session_resize(viewer.layout.picture.width, viewer.layout.picture.height);
    panel_stale |= memcmp(&old.panel, &viewer.layout.panel, sizeof old.panel) != 0 ||
                   old.scale != viewer.layout.scale;

    if (change_expected || settings_changed())
        draw_frame();
    if (picture_stale)
        make_picture();
    if (!screen_stale && !panel_stale)
        return false;
    draw_screen(framebuffer);
    return true;
}

double viewer_work(void)
{
    if (!is_visible())
        return INFINITY;
    InspectionNews news = inspection_work(viewer.layout.picture);
    panel_stale |= news.new_result;
    picture_stale |= news.new_exact;
    if (settings_playing() || panel_stale || settings_changed())
        return 0;
    return options.shaders ? fmin(news.idle_seconds, SHADER_POLL_SECONDS) : news.idle_seconds;
}

Bytes viewer_screenshot(void)
{
    Image shot = {0};
    Message error;
    Bytes png = {0};
    if (session_screenshot(&shot, &error))
        png = image_encode_png(&shot);
    else
        viewer_complain(error);
    image_free(&shot);
    picture_stale = true;
    return png;
}
