#include "lab/render/renderer.h"

#include "extra/read_back.h"

#include <stb_ds.h>

static void set_up(void *context)
{
    (void)context;
    demo.setup();
}

static void hand_over_files(void *context)
{
    Renderer *r = context;
    inputs_hand_over(&r->inputs, r->settings);
}

void renderer_start(Renderer *r)
{
    static const char *const names[] = {
        [GL_API_ES] = "OpenGL ES", [GL_API_WEB] = "WebGL", [GL_API_DESKTOP] = "OpenGL"};
    enum { UNMASKED_RENDERER_WEBGL = 0x9246 }; /* a browser's GL_RENDERER is only "WebKit WebGL" */
    bool masked = gl_has_extension("GL_WEBGL_debug_renderer_info");
    r->device_name = (const char *)glGetString(masked ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
    r->api_name = names[gl_features.api];
    r->driver = message("%s on %s", r->api_name, r->device_name);
    r->last_drawn = &r->frame_target;

    glDisable(GL_DITHER);
    watch_for_error(set_up, NULL, &r->failed_in_setup);
    gl_save(&r->start);
    renderer_reload_shaders(r);
}

void renderer_resize(Renderer *r, int width, int height)
{
    r->width = width;
    r->height = height;
    if (r->source->fit)
        r->source->fit(r, &r->width, &r->height);
}

Message renderer_readout(const Renderer *r)
{
    return r->source->readout(r);
}

bool renderer_reload_shaders(Renderer *r)
{
    bool changed = live_shaders_reload(&r->shaders);
    r->shader_revision += changed;
    return changed;
}

Moment renderer_moment(const Renderer *r)
{
    const Settings *s = r->settings;
    Moment now = {
        {.width = r->width, r->height, s->draws, r->inputs.revision, r->shader_revision, s->page},
        s->camera.yaw,
        s->camera.pitch,
        s->camera.distance,
        s->time};
    for (int i = 0; i < demo.control_count; i++)
        now.subject.values[i] = value_get(&s->controls[i]);
    return now;
}

bool moment_same_subject(const Moment *a, const Moment *b)
{
    return a->subject.width == b->subject.width && a->subject.height == b->subject.height &&
           a->subject.draws == b->subject.draws && a->subject.files == b->subject.files &&
           a->subject.shaders == b->subject.shaders && a->subject.page == b->subject.page &&
           values_equal(a->subject.values, b->subject.values);
}

bool moment_equal(const Moment *a, const Moment *b)
{
    return moment_same_subject(a, b) && a->yaw == b->yaw && a->pitch == b->pitch &&
           a->distance == b->distance && a->time == b->time;
}

static void draw_as_set(void *context, const Frame *frame)
{
    (void)context;
    demo.draw(frame);
}

static void draw_plainly(void *context, const Frame *frame)
{
    Settings *settings = context;
    Snapshot chosen = settings_save(settings);
    settings_apply(settings, demo.plain_settings(), &(Message){""});
    demo.draw(frame);
    settings_restore(settings, &chosen);
}

bool renderer_sampled_drawing(Renderer *r, Drawing *drawing, int samples, Message *error)
{
    int width = r->width * samples, height = r->height * samples;
    Moment now = renderer_moment(r);
    if (!moment_same_subject(&now, &r->prepared) || samples != r->prepared_samples) {
        /* What the demo binds or enables here is what its frames begin with. */
        gl_restore(&r->start);
        watch_for_error(hand_over_files, r, &r->failed_in_setup);
        r->unavailable = demo.prepare ? demo.prepare(width, height) : NULL;
        gl_save(&r->start);
        r->start.framebuffer = r->start.read_framebuffer = 0;
    }
    r->prepared = now;
    r->prepared_samples = samples;

    Settings *s = r->settings;
    *drawing = (Drawing){draw_as_set, s,         camera_frame(&s->camera, width, height, s->time),
                         s->draws,    &r->start, &r->failed_in_setup};
    return !r->unavailable || fail(error, "%s", r->unavailable);
}

bool renderer_drawing(Renderer *r, Drawing *drawing, Message *error)
{
    return renderer_sampled_drawing(r, drawing, 1, error);
}

const Drawing *renderer_plain_drawing(Renderer *r, const Drawing *drawing, Drawing *storage)
{
    if (!demo.plain_settings || !demo.plain_settings())
        return NULL;
    *storage = (Drawing){draw_plainly, r->settings,    drawing->frame,
                         ALL,          drawing->start, drawing->failed_earlier};
    return storage;
}

static bool size_target(Renderer *r, Target *target, int samples, unsigned flags, Message *error)
{
    int width = r->width * samples, height = r->height * samples;
    if (target->width == width && target->height == height)
        return true;
    if (target_resize(target, width, height, flags)) {
        gl_state_reset(target->framebuffer, (Rect){0, 0, width, height});
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        return true;
    }
    return fail(error, "this GL cannot draw a picture of %dx%d%s; its sides end at %d pixels",
                width, height, samples > 1 ? " (for antialiasing)" : "",
                gl_features.max_target_size);
}

const Target *renderer_spare_target(Renderer *r, Message *error)
{
    return size_target(r, &r->spare_target, 1, TARGET_DEPTH, error) ? &r->spare_target : NULL;
}

static bool draw_into(Renderer *r, Target *target, int samples, CallList *calls, Message *error)
{
    if (!size_target(r, target, samples, TARGET_DEPTH, error))
        return false;
    if (calls)
        calls->syntax = r->settings->syntax;
    if (!r->source->draw(r, target, samples, calls, error))
        return false;
    if (target == &r->frame_target)
        r->frame_target_moment = renderer_moment(r);
    return true;
}

bool renderer_draw(Renderer *r, CallList *calls, Message *error)
{
    bool antialias = settings_antialiased(r->settings) && r->source->is_live;
    Target *target = antialias ? &r->antialiased_target : &r->frame_target;
    r->last_drawn = target;
    return draw_into(r, target, antialias ? 2 : 1, calls, error);
}

bool renderer_bind_frame(Renderer *r, Message *error)
{
    Moment now = renderer_moment(r);
    if (!moment_equal(&r->frame_target_moment, &now) &&
        !draw_into(r, &r->frame_target, 1, NULL, error))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, r->frame_target.framebuffer);
    return true;
}

GLuint renderer_picture(Renderer *r, const PixelMap *map, Legend *legend, Message *error)
{
    View view = r->settings->view;
    *legend = (Legend){0};
    if (view == VIEW_COLOR || (view_needs_survey(view) && !map))
        return r->last_drawn->color;
    if (view_needs_survey(view)) {
        view_of_map(view, map, &r->view, legend);
    } else if (renderer_bind_frame(r, error)) {
        read_pixels((Rect){0, 0, r->width, r->height}, &r->view);
        view_alpha(&r->view, legend);
    } else {
        return 0;
    }
    texture_store(&r->view_texture, r->width, r->height, BYTES_OF(GL_RGBA), r->view.pixels);
    return r->view_texture;
}

bool renderer_fit_target(Renderer *r, Target *target, Message *error)
{
    return size_target(r, target, 1, 0, error);
}

void renderer_finish(const Renderer *r)
{
    /* Not glFinish: in a browser that returns at once. */
    glBindFramebuffer(GL_FRAMEBUFFER, r->last_drawn->framebuffer);
    read_pixel(0, 0);
}
