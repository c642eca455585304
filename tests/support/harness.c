#include "support/harness.h"

#include "extra/read_back.h"
#include "lab/platform/platform.h"

#include <stb_ds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Lab lab;
static Message last_settings;

void resize(int width, int height)
{
    renderer_resize(&lab.renderer, width, height);
}

int harness_start(void **state)
{
    (void)state;
    const char *api = getenv("BLENDLAB_TEST_API");
    const char *arguments[] = {"blendlab", "--api", api ? api : "es"};
    Message error;
    CHECK(!lab_configure(&lab, COUNT(arguments), arguments, &error) && lab_load(&lab, &error) &&
              headless_open(&lab.options, &error),
          "%s", error.text);
    printf("Vendor: %s\nRenderer: %s\nVersion: %s\n", glGetString(GL_VENDOR),
           glGetString(GL_RENDERER), glGetString(GL_VERSION));
    lab_start(&lab);
    resize(WIDTH, HEIGHT);
    renderer_drawing(&lab.renderer, &(Drawing){0}, &error); /* hands the demo its files */
    CHECK(!shader_error(), "%s", shader_error());
    if (getenv("BLENDLAB_TEST_NO_DEPTH_TEXTURES")) /* Mesa cannot remove that one alone */
        gl_features.depth_textures = false;
    if (getenv("MESA_EXTENSION_OVERRIDE"))
        CHECK(!gl_features.large_indices && !gl_features.depth_textures &&
                  target_depth_bits() == 16,
              "the extensions were not removed");
    return 0;
}

void use(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(last_settings.text, sizeof last_settings.text, format, arguments);
    va_end(arguments);
    settings_restore(&lab.settings, &lab.settings.defaults);
    Message error;
    CHECK(settings_apply(&lab.settings, last_settings.text, &error), "%s", error.text);
}

void use_flat_texture(Pixel color)
{
    Pixel texels[] = {color, color, color, color};
    control_named(&lab.settings, "texture")->use_image(&(Image){2, 2, texels});
}

const Image *frame(void)
{
    static Image image;
    Drawing drawing;
    Message error;
    CHECK(renderer_drawing(&lab.renderer, &drawing, &error) &&
              renderer_draw(&lab.renderer, NULL, &error) &&
              renderer_bind_frame(&lab.renderer, &error),
          "%s", error.text);
    read_pixels((Rect){0, 0, drawing.frame.width, drawing.frame.height}, &image);
    image_flip(&image);
    CHECK(glGetError() == GL_NO_ERROR, "GL error with '%s'", last_settings.text);
    return &image;
}

const Image *screenshot(void)
{
    static Image image;
    Message error;
    CHECK(take_screenshot(&lab.renderer, &image, &error), "%s", error.text);
    CHECK(glGetError() == GL_NO_ERROR, "GL error with '%s'", last_settings.text);
    return &image;
}

bool can_inspect(void)
{
    return gl_features.depth_stencil;
}

static Study study;

const Report *report(void)
{
    Message error;
    if (!can_inspect()) {
        CHECK(!study_frame(&study, &lab.renderer, &error) && strstr(error.text, "lacks"),
              "no reason was given");
        skip();
    }
    CHECK(study_frame(&study, &lab.renderer, &error), "%s", error.text);
    CHECK(glGetError() == GL_NO_ERROR, "GL error with '%s'", last_settings.text);
    return &study.report;
}

const Measured *measure(void)
{
    static Measured measured;
    measured.totals = report()->totals;
    measured.exact = study.map.exact;
    return &measured;
}

Message diagnosis(void)
{
    const Report *found = report();
    Message kinds = {""};
    for (int i = 0; i < arrlen(found->findings); i++)
        message_add(&kinds, "%s%s", i ? " " : "", found->findings[i].kind);
    for (int i = 0; i < arrlen(found->hints); i++)
        message_add(&kinds, "%s%s?", kinds.text[0] ? " " : "", found->hints[i].kind);
    return kinds;
}

int pixels_of_kind(const char *kind)
{
    const Report *found = report();
    const Finding *lists[] = {found->findings, found->notes};
    for (int list = 0; list < COUNT(lists); list++)
        for (int i = 0; i < arrlen(lists[list]); i++)
            if (strcmp(lists[list][i].kind, kind) == 0)
                return lists[list][i].pixels;
    return 0;
}

int count_different(const Image *a, const Image *b, int beyond)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++)
        count += pixel_difference(a->pixels[i], b->pixels[i]) > beyond ||
                 abs(a->pixels[i].a - b->pixels[i].a) > beyond;
    return count;
}

Color color_of_vector(vec4s vector)
{
    return color_of(pixel_from_color(vector));
}

Color color_of(Pixel pixel)
{
    return RGBA(pixel.r / 255.0, pixel.g / 255.0, pixel.b / 255.0, pixel.a / 255.0);
}

bool is_close(Color found, Color expected, double in_255ths)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs(round(found.v[i] * 255) - round(expected.v[i] * 255)) <= in_255ths))
            return false;
    return true;
}

Message describe(Color c)
{
    return message("%.1f %.1f %.1f %.1f", c.v[0] * 255, c.v[1] * 255, c.v[2] * 255, c.v[3] * 255);
}

void expect_pixel(const char *file, int line, Point point, Color expected)
{
    const Image *image = frame();
    Color found = color_of(image->pixels[point.y * image->width + point.x]);
    if (!is_close(found, expected, 2))
        check_failed(file, line,
                     message("with '%s', pixel %d,%d is %s and not %s", last_settings.text, point.x,
                             point.y, describe(found).text, describe(expected).text));
}

void keep_scene_small(void)
{
    for (int i = 0; i < demo.control_count; i++)
        if (lab.settings.controls[i].kind == CONTROL_INTEGER && lab.settings.controls[i].max > 1e5f)
            *lab.settings.controls[i].integer = min_int(*lab.settings.controls[i].integer, 1000);
}

void randomize_settings(void)
{
    do {
        use("%s", demo.steps[random_below(demo.step_count)].settings);
        for (int i = 0; i < demo.control_count; i++)
            for (int turns = random_below(3) ? 0 : 1 + random_below(15); turns > 0; turns--)
                value_step(&lab.settings.controls[i],
                           random_below(max_int(lab.settings.controls[i].components, 1)), 1);
    } while (!factors_allowed(&(Message){""}));
    lab.settings.camera.yaw += random_between(-50, 50);
    lab.settings.camera.pitch += random_between(-30, 30);
    lab.settings.time = random_between(0, 20);
    keep_scene_small();
}

bool is_thorough(void)
{
    return getenv("BLENDLAB_THOROUGH");
}
