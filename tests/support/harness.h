/* Runs the linked demo inside the test, on a context with no display. */
#pragma once

#include "inspector/simulate/blend.h"
#include "lab/platform/lab.h"
#include "lab/system/file.h"
#include "support/check.h"
#include "support/spec.h"

enum { WIDTH = 320, HEIGHT = 240 };

extern Lab lab;

void resize(int width, int height);

/* A cmocka group set-up. BLENDLAB_TEST_API=gl asks for desktop GL. */
int harness_start(void **state);

#define RUN_WITH_GL(...)                                                                           \
    int main(int count, char **arguments)                                                          \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        cmocka_set_test_filter(count > 1 ? arguments[1] : NULL);                                   \
        return cmocka_run_group_tests(tests, harness_start, NULL);                                 \
    }

/* Goes back to the defaults and lays these settings over them. */
LIKE_PRINTF(1) void use(const char *format, ...);

/* Hands the demo a texture of one colour. */
void use_flat_texture(Pixel color);

/* The framebuffer for the current settings, top row first. It lasts until the next call. */
const Image *frame(void);

/* What a screenshot would hold; likewise. */
const Image *screenshot(void);

/* What the inspector makes of it; likewise. Where it cannot work, the test is skipped. */
bool can_inspect(void);
const Report *report(void);
typedef struct {
    Totals totals;
    Image exact;
} Measured;
const Measured *measure(void);

/* The kinds of its findings, and with a question mark of its hints: "out-of-order dark-fringe?". */
Message diagnosis(void);

/* The pixels of its finding or note of this kind; 0 if it has none. */
int pixels_of_kind(const char *kind);

int count_different(const Image *a, const Image *b, int beyond);
Color color_of(Pixel pixel);
Color color_of_vector(vec4s vector);
bool is_close(Color found, Color expected, double in_255ths);
Message describe(Color color);

/* Draws the frame, and compares one pixel to within 2/255, alpha included. */
#define EXPECT(point, color) expect_pixel(__FILE__, __LINE__, point, color)
void expect_pixel(const char *file, int line, Point point, Color expected);

/* Every control but the files gets a random value that WebGL allows. */
void randomize_settings(void);

/* tools/test --all asks for the longer forms of some tests. */
bool is_thorough(void);

/* Keeps the demos that can draw a million things to a few thousand. */
void keep_scene_small(void);
