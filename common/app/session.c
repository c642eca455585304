#include "app/session.h"

#include "app/files.h"
#include "app/options.h"
#include "app/present.h"

#include <string.h>

static int width, height;
static unsigned shader_revision;

static Target frame_target, antialiased_target, view_target;
static const Target *last_drawn = &frame_target;
static Moment frame_target_moment;

void session_start(void)
{
    demo.setup();
    files_hand_over();
    session_reload_shaders();
    session_resize(options.width, options.height);
}

void session_resize(int new_width, int new_height)
{
    width = new_width;
    height = new_height;
}

bool session_reload_shaders(void)
{
    bool changed = options.shaders && shader_reload(options.shaders);
    shader_revision += changed;
    return changed;
}

Moment session_moment(void)
{
    /* Found by comparing, so that no code has to remember to say what it changed. */
    static struct Inputs {
        Value values[MAX_CONTROLS];
        int width, height, draws;
        unsigned files, shaders;
    } last;
    static unsigned revision;

    struct Inputs now = {.width = width, height, settings.draws, files_revision(), shader_revision};
    for (int i = 0; i < demo.control_count; i++)
        now.values[i] = value_get(&controls[i]);
    if (memcmp(&now, &last, sizeof now) != 0) {
        last = now;
        revision++;
    }
    return (Moment){revision, settings.yaw, settings.pitch, settings.distance, settings.time};
}

bool moment_equal(Moment a, Moment b)
{
    return a.revision == b.revision && a.yaw == b.yaw && a.pitch == b.pitch &&
           a.distance == b.distance && a.time == b.time;
}

static bool make_scene(Scene *scene, int samples, Message *error)
{
    static unsigned prepared_revision;
    static int prepared_samples;
    static const char *unavailable;
    unsigned revision = session_moment().revision;
    if (demo.prepare && (revision != prepared_revision || samples != prepared_samples))
        unavailable = demo.prepare(width * samples, height * samples);
    prepared_revision = revision;
    prepared_samples = samples;

    Camera camera = demo.camera;
    camera.yaw = settings.yaw;
    camera.pitch = settings.pitch;
    camera.distance = settings.distance;
    *scene =
        (Scene){demo.draw, camera_frame(&camera, width * samples, height * samples, settings.time),
                settings.draws};
    return !unavailable || fail(error, "%s", unavailable);
}

bool session_scene(Scene *scene, Message *error)
{
    return make_scene(scene, 1, error);
}

static void draw_plainly(const Frame *frame)
{
    Snapshot chosen = settings_save();
    settings_apply(demo.plain_settings(), &(Message){""});
    demo.draw(frame);
    settings_restore(&chosen);
}

const Scene *session_plain_scene(const Scene *scene, Scene *storage)
{
    if (!demo.plain_settings || !demo.plain_settings())
        return NULL;
    *storage = (Scene){draw_plainly, scene->frame, ALL};
    return storage;
}

static bool size_target(Target *target, int samples, unsigned flags, Message *error)
{
    return target_resize(target, width * samples, height * samples, flags) ||
           fail(error, "this GL cannot draw a picture of %dx%d%s; its sides end at %d pixels",
                width * samples, height * samples, samples > 1 ? " (for antialiasing)" : "",
                gl_features.max_target_size);
}

static bool draw_into(Target *target, int samples, CallList *calls, Message *error)
{
    Scene scene;
    if (!size_target(target, samples, TARGET_DEPTH, error) || !make_scene(&scene, samples, error))
        return false;
    if (calls)
        calls_record(calls, &scene, target, settings.syntax);
    else
        scene_draw(&scene, target);
    if (target == &frame_target)
        frame_target_moment = session_moment();
    return true;
}

bool session_draw(CallList *calls, Message *error)
{
    bool antialias = settings_antialiased();
    Target *target = antialias ? &antialiased_target : &frame_target;
    last_drawn = target;
    return draw_into(target, antialias ? 2 : 1, calls, error);
}

bool session_bind_frame(Message *error)
{
    if (!moment_equal(frame_target_moment, session_moment()) &&
        !draw_into(&frame_target, 1, NULL, error))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, frame_target.framebuffer);
    return true;
}

static bool make_view(const Exact *exact, Image *picture, Legend *legend, Message *error)
{
    Scene scene, storage;
    switch (settings.view) {
    case VIEW_ALPHA:
        if (!session_bind_frame(error))
            return false;
        read_pixels((Rect){0, 0, width, height}, picture);
        view_alpha(picture, legend);
        return true;
    case VIEW_EXACT:
        view_exact(exact, picture, legend);
        return true;
    case VIEW_ERROR:
        view_error(exact, picture, legend);
        return true;
    default:
        if (!size_target(&view_target, 1, TARGET_DEPTH, error) || !session_scene(&scene, error))
            return false;
        if (settings.view == VIEW_DEPTH)
            return view_depth_buffer(&scene, &view_target, picture, legend, error);
        const Scene *plain = session_plain_scene(&scene, &storage);
        return view_layers(plain ? plain : &scene, &view_target, picture, legend, error);
    }
}

GLuint session_picture(const Exact *exact, Legend *legend, Message *error)
{
    static Image picture;
    static GLuint texture;
    *legend = (Legend){0};
    if (settings.view == VIEW_COLOR || (view_needs_exact(settings.view) && !exact))
        return last_drawn->color;
    if (!make_view(exact, &picture, legend, error))
        return 0;
    texture_store(&texture, width, height, BYTES_OF(GL_RGBA), picture.pixels);
    return texture;
}

bool session_measure(Exact *exact, Message *error)
{
    Scene scene, storage;
    return session_scene(&scene, error) &&
           exact_compute(&scene, session_plain_scene(&scene, &storage), exact, error);
}

bool session_probe(Probe *probe, int x, int y, Message *error)
{
    Scene scene, storage;
    return session_scene(&scene, error) &&
           probe_pixel(probe, &scene, session_plain_scene(&scene, &storage), x, y, error);
}

GLuint session_finished_picture(Message *error)
{
    Exact exact = {0};
    bool ready = session_draw(NULL, error) &&
                 (!view_needs_exact(settings.view) || session_measure(&exact, error));
    GLuint picture = ready ? session_picture(&exact, &(Legend){0}, error) : 0;
    exact_free(&exact);
    return picture;
}

bool session_screenshot(Image *picture, Message *error)
{
    static Target shown;
    GLuint texture = session_finished_picture(error);
    if (!texture || !size_target(&shown, 1, 0, error))
        return false;
    Rect area = {0, 0, width, height};
    present_picture(shown.framebuffer, area, texture);
    read_pixels(area, picture);
    image_flip(picture);
    return true;
}

void session_finish(void)
{
    /* Not glFinish: in a browser that returns at once. */
    glBindFramebuffer(GL_FRAMEBUFFER, last_drawn->framebuffer);
    read_pixel(0, 0);
}
