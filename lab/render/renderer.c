#include "lab/render/renderer.h"

#include <string.h>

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

    demo.setup();
    inputs_hand_over(&r->inputs, r->settings);
    renderer_reload_shaders(r);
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
    Moment now = {{.width = r->width, r->height, s->draws, r->inputs.revision, r->shader_revision},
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
    return memcmp(&a->subject, &b->subject, sizeof a->subject) == 0;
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

static bool make_drawing(Renderer *r, Drawing *drawing, int samples, Message *error)
{
    int width = r->width * samples, height = r->height * samples;
    Moment now = renderer_moment(r);
    if (demo.prepare &&
        (!moment_same_subject(&now, &r->prepared) || samples != r->prepared_samples))
        r->unavailable = demo.prepare(width, height);
    r->prepared = now;
    r->prepared_samples = samples;

    Settings *s = r->settings;
    *drawing =
        (Drawing){draw_as_set, s, camera_frame(&s->camera, width, height, s->time), s->draws};
    return !r->unavailable || fail(error, "%s", r->unavailable);
}

bool renderer_drawing(Renderer *r, Drawing *drawing, Message *error)
{
    return make_drawing(r, drawing, 1, error);
}

const Drawing *renderer_plain_drawing(Renderer *r, const Drawing *drawing, Drawing *storage)
{
    if (!demo.plain_settings || !demo.plain_settings())
        return NULL;
    *storage = (Drawing){draw_plainly, r->settings, drawing->frame, ALL};
    return storage;
}

static bool size_target(Renderer *r, Target *target, int samples, unsigned flags, Message *error)
{
    return target_resize(target, r->width * samples, r->height * samples, flags) ||
           fail(error, "this GL cannot draw a picture of %dx%d%s; its sides end at %d pixels",
                r->width * samples, r->height * samples, samples > 1 ? " (for antialiasing)" : "",
                gl_features.max_target_size);
}

static bool draw_into(Renderer *r, Target *target, int samples, CallList *calls, Message *error)
{
    Drawing drawing;
    if (!size_target(r, target, samples, TARGET_DEPTH, error) ||
        !make_drawing(r, &drawing, samples, error))
        return false;
    if (calls)
        calls_record(calls, &drawing, target, r->settings->syntax);
    else
        drawing_draw(&drawing, target);
    if (target == &r->frame_target)
        r->frame_target_moment = renderer_moment(r);
    return true;
}

bool renderer_draw(Renderer *r, CallList *calls, Message *error)
{
    bool antialias = settings_antialiased(r->settings);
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

static bool make_view(Renderer *r, const Exact *exact, Image *picture, Legend *legend,
                      Message *error)
{
    Drawing drawing, storage;
    switch (r->settings->view) {
    case VIEW_ALPHA:
        if (!renderer_bind_frame(r, error))
            return false;
        read_pixels((Rect){0, 0, r->width, r->height}, picture);
        view_alpha(picture, legend);
        return true;
    case VIEW_EXACT:
        view_exact(exact, picture, legend);
        return true;
    case VIEW_ERROR:
        view_error(exact, picture, legend);
        return true;
    default:
        if (!size_target(r, &r->view_target, 1, TARGET_DEPTH, error) ||
            !renderer_drawing(r, &drawing, error))
            return false;
        if (r->settings->view == VIEW_DEPTH)
            return view_depth_buffer(&drawing, &r->view_target, picture, legend, error);
        const Drawing *plain = renderer_plain_drawing(r, &drawing, &storage);
        return view_layers(plain ? plain : &drawing, &r->view_target, picture, legend, error);
    }
}

GLuint renderer_picture(Renderer *r, const Exact *exact, Legend *legend, Message *error)
{
    *legend = (Legend){0};
    if (r->settings->view == VIEW_COLOR || (view_needs_exact(r->settings->view) && !exact))
        return r->last_drawn->color;
    if (!make_view(r, exact, &r->view, legend, error))
        return 0;
    texture_store(&r->view_texture, r->width, r->height, BYTES_OF(GL_RGBA), r->view.pixels);
    return r->view_texture;
}

bool renderer_measure(Renderer *r, Exact *exact, Message *error)
{
    Drawing drawing, storage;
    return renderer_drawing(r, &drawing, error) &&
           exact_compute(&drawing, renderer_plain_drawing(r, &drawing, &storage), exact, error);
}

bool renderer_probe(Renderer *r, Probe *probe, int x, int y, Message *error)
{
    Drawing drawing, storage;
    return renderer_drawing(r, &drawing, error) &&
           probe_pixel(probe, &drawing, renderer_plain_drawing(r, &drawing, &storage), x, y, error);
}

GLuint renderer_finished_picture(Renderer *r, Message *error)
{
    Exact exact = {0};
    bool ready = renderer_draw(r, NULL, error) &&
                 (!view_needs_exact(r->settings->view) || renderer_measure(r, &exact, error));
    GLuint picture = ready ? renderer_picture(r, &exact, &(Legend){0}, error) : 0;
    exact_free(&exact);
    return picture;
}

bool renderer_screenshot(Renderer *r, Image *picture, Message *error)
{
    GLuint texture = renderer_finished_picture(r, error);
    if (!texture || !size_target(r, &r->screenshot_target, 1, 0, error))
        return false;
    Rect area = {0, 0, r->width, r->height};
    present_picture(&r->presenter, r->settings, r->screenshot_target.framebuffer, area, texture);
    read_pixels(area, picture);
    image_flip(picture);
    return true;
}

void renderer_finish(const Renderer *r)
{
    /* Not glFinish: in a browser that returns at once. */
    glBindFramebuffer(GL_FRAMEBUFFER, r->last_drawn->framebuffer);
    read_pixel(0, 0);
}
