#include "careless.h"

#include "support/harness.h"

#include <malloc.h>
#include <stdlib.h>

enum { WINDOW_WIDTH = 640, WINDOW_HEIGHT = 400 };

void extreme_values_draw_without_errors(void **state)
{
    (void)state;
    Probe probe = {0};
    FOR_EACH_CONTROL (control, &lab.settings)
        for (int high = 0; high <= 1 && control->max > control->min; high++) {
            use("%s", "");
            float extreme = high ? control->max : control->min;
            if (control->kind == CONTROL_INTEGER)
                *control->integer = (int)extreme;
            for (int i = 0; i < control->components; i++)
                control->numbers[i] = extreme;
            keep_scene_small();
            assert_true(study_pixel(&probe, &lab.renderer, WIDTH / 2, HEIGHT / 2, &(Message){""}));
            screenshot();
        }
    probe_free(&probe);
}

static void drop_something(void)
{
    static const char *const names[] = {"leaf.png", "logo.png", "teapot.json", "absent.json", ""};
    Message path = message("%s/%s", getenv("BLENDLAB_ASSETS"), names[random_below(COUNT(names))]);
    input_drop(&lab.viewer, 1, (const char *[]){path.text});
}

static void do_something(void)
{
    static const char keys[] = "ABCDEFFFGHIJKLMNOQRSTUVWXXXYZ0123456789 \1\2\3\4\5\6";
    static const int sizes[][2] = {{1, 1},     {0, 0},     {381, 2},   {3, 300},
                                   {300, 400}, {500, 300}, {640, 400}, {640, 400}};
    int kind = random_below(100);
    if (kind < 50) {
        screen_key(&lab.screen, keys[random_below(sizeof keys - 1)], !random_below(4),
                   !random_below(10));
    } else if (kind < 70) {
        screen_move(&lab.screen, random_below(WINDOW_WIDTH + 40) - 20,
                    random_below(WINDOW_HEIGHT + 40) - 20);
    } else if (kind < 90) {
        screen_button(&lab.screen, !random_below(5), random_below(2));
    } else if (kind < 95) {
        screen_scroll(&lab.screen, random_between(-30, 30));
    } else if (kind < 98) {
        const int *size = sizes[random_below(COUNT(sizes))];
        screen_resize(&lab.screen, size[0], size[1], random_below(4) ? 1 : 1.5f);
    } else if (kind < 99) {
        drop_something();
    } else {
        file_free(viewer_screenshot(&lab.viewer));
    }
    keep_scene_small();
}

/* Drivers hand out names in rising order or reuse low ones, so a new one is near the highest. */
static int count_gl_objects(void)
{
    GLuint texture, program = glCreateProgram();
    glGenTextures(1, &texture);
    glDeleteTextures(1, &texture);
    glDeleteProgram(program);
    int count = 0;
    for (GLuint name = 1; name < texture + program + 1000; name++)
        count += glIsTexture(name) + glIsBuffer(name) + glIsFramebuffer(name) +
                 glIsRenderbuffer(name) + glIsProgram(name) + glIsShader(name);
    return count;
}

static size_t allocated_bytes(void)
{
#ifdef __SANITIZE_ADDRESS__
    size_t __sanitizer_get_current_allocated_bytes(void);
    return __sanitizer_get_current_allocated_bytes();
#else
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#endif
}

static void play(int events, GLuint window)
{
    random_seed(8);
    use("%s", "");
    screen_resize(&lab.screen, WINDOW_WIDTH, WINDOW_HEIGHT, 1);
    screen_draw(&lab.screen, window);
    for (int i = 0; i < events; i++) {
        do_something();
        if (random_below(2)) {
            screen_draw(&lab.screen, window);
            screen_work(&lab.screen);
        }
        CHECK(glGetError() == GL_NO_ERROR, "GL error after event %d", i);
        CHECK(factors_allowed(&(Message){""}), "event %d chose what WebGL refuses", i);
    }
}

/* Makes every object that is only made on first use. */
static void use_everything(GLuint window)
{
    screen_resize(&lab.screen, WINDOW_WIDTH, WINDOW_HEIGHT, 1);
    lab.viewer.pacer.probe_mode = PROBE_PINNED;
    for (int step = 1; step <= demo.step_count; step++) {
        use("%s antialias=on page=white", demo.steps[step - 1].settings);
        keep_scene_small();
        for (lab.settings.view = VIEW_COLOR; lab.settings.view <= VIEW_EXACT; lab.settings.view++)
            if (is_thorough() || lab.settings.view == (step == 1 ? VIEW_COLOR : VIEW_EXACT)) {
                screen_draw(&lab.screen, window);
                file_free(viewer_screenshot(&lab.viewer));
            }
        screen_work(&lab.screen);
    }
}

void careless_input_breaks_nothing(void **state)
{
    (void)state;
    const char *asked = getenv("BLENDLAB_EVENTS");
    int events = asked ? (int)strtol(asked, NULL, 10) : is_thorough() ? 1000 : 150;
    Target window = {0};
    assert_true(target_resize(&window, WINDOW_WIDTH, WINDOW_HEIGHT, 0));

    use_everything(window.framebuffer);
    int objects = count_gl_objects();

    /* The driver's caches fill in the first rounds. A leak grows in every one. */
    size_t before, after = 0;
    int rounds = 0;
    do {
        before = after;
        play(events, window.framebuffer);
        use_everything(window.framebuffer);
        after = allocated_bytes();
        CHECK(++rounds < 6, "memory keeps growing, lately from %zu to %zu", before, after);
    } while (after > before + (4 << 20));
    assert_int_equal(count_gl_objects(), objects);
}
