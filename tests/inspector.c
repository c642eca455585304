/* The inspector on scenes that no lesson draws: this file is its own demo. */
#include "inspector/explain/report.h"
#include "support/harness.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

const char demo_name[] = "stack";
const EmbeddedFile embedded_assets[] = {{0}};

enum { NONE, NO_BLEND, SWAPPED, BAD_ENUM, NO_DEPTH_CLEAR, CORNER_CLEARED, COVERAGE, DEPTH_FIRST };

static int layers = 3;
static float gap = 0.005f;
static bool extras = false, depth_test = false;
static unsigned mistake;
static GLuint program;
static Mesh strip;

static Color layer_color(int layer)
{
    return RGBA(layer % 3 == 0, layer % 3 == 1, layer % 3 == 2, 0.6);
}

/* Squares from near to far, the wrong way round; then a strip and a line across the middle. */
static void draw(const Frame *view)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | (mistake == NO_DEPTH_CLEAR ? 0 : GL_DEPTH_BUFFER_BIT));
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    if (mistake == COVERAGE)
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    else
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    if (mistake != NO_BLEND && mistake != COVERAGE)
        glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (mistake == SWAPPED)
        glBlendFunc(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA);
    if (mistake == BAD_ENUM)
        glBlendFunc(GL_ALPHA, GL_ONE);
    glUseProgram(program);
    for (int i = 0; i < layers; i++) {
        Color color = layer_color(i);
        glUniform3f(uniform(program, "tint"), color.v[0], color.v[1], color.v[2]);
        set_matrices(program, view,
                     placed((vec3s){{0, 0, -gap * i}}, 0, glms_vec3_broadcast(0.3f)));
        if (mistake == DEPTH_FIRST) {
            glDepthFunc(GL_LEQUAL);
            glColorMask(0, 0, 0, 0);
            mesh_draw(shape_mesh(SHAPE_SQUARE));
            glColorMask(1, 1, 1, 1);
        }
        mesh_draw(shape_mesh(SHAPE_SQUARE));
    }
    if (mistake == CORNER_CLEARED) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 20, 20);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    if (extras) {
        set_matrices(program, view, GLMS_MAT4_IDENTITY);
        mesh_bind(&strip);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDrawArrays(GL_LINES, 4, 2);
    }
}

static void setup(void)
{
    program = shader_program("shape.vert", "color.frag");
    glUseProgram(program);
    glUniform1f(uniform(program, "alpha"), 0.6f); /* set only here, as many programs do */
    static const float places[][2] = {{-1, -1}, {0.5f, -1},   {-1, 1},
                                      {1, 1},   {-1, 0.003f}, {1, 0.003f}};
    Geometry geometry = {0};
    Vertex *vertices = geometry_add_vertices(&geometry, COUNT(places));
    for (int i = 0; i < COUNT(places); i++)
        vertices[i].position = (vec3s){{places[i][0], places[i][1], 0.5f}};
    mesh_upload(&strip, &geometry);
    geometry_free(&geometry);
}

static const Control stack_controls[] = {
    {"layers", 0, "", INTEGER(&layers, 0, 5000, 1)},
    {"gap", 0, "", NUMBER(&gap, 0, 1, 1)},
    {"mistake", 0, "", INTEGER((int *)&mistake, 0, 9, 1)},
    {"extras", 0, "", TOGGLE(&extras)},
    {"depth-test", 0, "", TOGGLE(&depth_test)},
};
static const Step steps[] = {{"", ""}};
const Demo demo = {.camera = {.fov = 45, .distance = 3},
                   CONTROLS(stack_controls),
                   STEPS(steps),
                   .setup = setup,
                   .draw = draw};

enum { X = WIDTH / 2 + 4, Y = HEIGHT / 2 - 1, AT = (HEIGHT - 1 - Y) * WIDTH + X };

TEST(a_hundred_layers_come_out_far_to_near)
{
    use("layers=100");
    Color expected = RGBA(0, 0, 0, 1);
    for (int i = 99; i >= 0; i--)
        expected = over(layer_color(i), expected);
    const Measured *exact = measure();
    assert_int_equal(exact->totals.max_layers, 100);
    assert_true(is_close(color_of(exact->exact.pixels[AT]), expected, 2));
    assert_true(exact->totals.wrong_pixels > 2000);
    assert_string_equal(diagnosis().text, "out-of-order");
    assert_int_equal(report()->findings->pixels, exact->totals.wrong_pixels);
}

TEST(coplanar_faces_blend_in_draw_order)
{
    use("gap=0 yaw=30");
    const Measured *exact = measure();
    Color expected =
        over(layer_color(2), over(layer_color(1), over(layer_color(0), RGBA(0, 0, 0, 1))));
    assert_true(is_close(color_of(exact->exact.pixels[AT]), expected, 2));
    assert_int_equal(exact->totals.wrong_pixels, 0);
    use("gap=0 yaw=30 depth-test=on"); /* no order of the three gives the first one alone */
    assert_true(measure()->totals.wrong_pixels > 2000);
}

TEST(no_wrong_frame_is_called_right)
{
    static const struct {
        int mistake;
        const char *settings, *expected;
    } cases[] = {
        {NONE, "layers=1", ""},
        {NONE, "layers=1 page=white", "leaks-page"},
        {NONE, "layers=0", "nothing-drawn"},
        {NONE, "layers=2 gap=0.5 depth-test=on", "hidden-by-glass"},
        {NO_BLEND, "layers=1", "alpha-ignored?"},
        {COVERAGE, "layers=1", ""},
        {DEPTH_FIRST, "layers=2 gap=0.5 depth-test=on", ""},
        {SWAPPED, "layers=1", "factors-swapped?"},
        {BAD_ENUM, "layers=1", "gl-error"},
        {CORNER_CLEARED, "layers=2 gap=0.5", "out-of-order"},
        {NO_DEPTH_CLEAR, "layers=1 depth-test=on", "not-cleared"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        use("mistake=%d %s", cases[i].mistake, cases[i].settings);
        assert_string_equal(diagnosis().text, cases[i].expected);
    }
}

static void upload_wrongly(void *context)
{
    (void)context;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

TEST(an_error_in_setting_up_is_found_too)
{
    use("layers=1");
    watch_for_error(upload_wrongly, NULL, &lab.renderer.failed_in_setup);
    assert_string_equal(diagnosis().text, "gl-error");
    assert_non_null(
        strstr(report()->findings->culprits[0].where.text, "GL_LINEAR_MIPMAP_LINEAR);"));
    free(lab.renderer.failed_in_setup.text);
    lab.renderer.failed_in_setup = (CapturedCall){0};
}

/* The farther square comes second. 0.0001 apart, depths differ by some 200 in 2^24. */
TEST(a_tie_is_as_wide_as_the_surface_is_steep)
{
    use("layers=2 gap=0.0001");
    assert_true(measure()->totals.wrong_pixels > 2000);
    use("layers=2 gap=0.00002 yaw=70");
    assert_true(measure()->totals.max_layers == 2 && measure()->totals.wrong_pixels == 0);
}

TEST(past_its_limits_it_says_so)
{
    Message error;
    Probe probe = {0};
    use("layers=4100 gap=0.001");
    assert_false(study_pixel(&probe, &lab.renderer, X, Y, &error));
    assert_non_null(strstr(error.text, "4096"));
    probe_free(&probe);
}

TEST(the_probe_finds_strips_lines_depths_and_distances)
{
    Probe probe = {0};
    use("layers=2 gap=0.5 extras=on depth-test=on");
    assert_true(study_pixel(&probe, &lab.renderer, X, Y, &(Message){""}));
    assert_int_equal(arrlen(probe.fragments), 4);
    const ProbedFragment *f = probe.fragments;
    assert_float_equal(f[0].depth, (1 - 1 / 3.0) * 100 / 99, 1e-5);
    assert_float_equal(f[0].distance, 3, 0.01);
    assert_float_equal(f[1].distance, 3.5, 0.01);
    assert_int_equal(f[1].fate, FATE_DEPTH_FAILED);
    assert_true(f[1].stored_depth == f[0].depth);
    assert_true(f[2].draw == 3 && f[2].primitive == 1 && f[2].front_facing);
    assert_true(f[3].draw == 4 && f[3].mode == GL_LINES);
    probe_free(&probe);
}

TEST(the_views_show_depth_and_layers)
{
    use("layers=2 gap=0.5 view=depth");
    assert_int_equal(screenshot()->pixels[Y * WIDTH + X].r, 0);
    use("layers=2 gap=0.5 yaw=40 view=depth depth-test=on");
    const Pixel *row = screenshot()->pixels + Y * WIDTH;
    assert_true(row[X - 20].r > row[X + 10].r && row[X + 10].r > 0 && row[0].r == 0);
    use("layers=2 gap=0.5 view=layers");
    row = screenshot()->pixels + Y * WIDTH;
    assert_true(row[X].g > row[WIDTH / 2 + 27].g && row[WIDTH / 2 + 27].b > 0 && row[0].b == 0);
}

TEST(the_call_list_folds_runs_and_marks_changes)
{
    CallList before = {.brief = true}, after = {.brief = true};
    use("layers=50");
    assert_true(renderer_draw(&lab.renderer, &before, &(Message){""}));
    assert_int_equal(before.draws, 50);
    assert_string_equal(arrlast(before.lines).text, "// ... and 44 more draws");
    use("layers=50 depth-test=on");
    assert_true(renderer_draw(&lab.renderer, &after, &(Message){""}));
    calls_mark_changes(&after, &before);
    for (int i = 0; i < arrlen(after.lines); i++)
        assert_int_equal(after.lines[i].change == LINE_CHANGED,
                         strcmp(after.lines[i].text, "glEnable(GL_DEPTH_TEST);") == 0);
    assert_int_equal(arrlen(after.lines), arrlen(before.lines) + 1);
    before.brief = false;
    assert_true(renderer_draw(&lab.renderer, &before, &(Message){""}));
    assert_true(arrlen(before.lines) > 10 * 50);
    calls_free(&before);
    calls_free(&after);
}

RUN_WITH_GL(cmocka_unit_test(a_hundred_layers_come_out_far_to_near),
            cmocka_unit_test(coplanar_faces_blend_in_draw_order),
            cmocka_unit_test(no_wrong_frame_is_called_right),
            cmocka_unit_test(an_error_in_setting_up_is_found_too),
            cmocka_unit_test(a_tie_is_as_wide_as_the_surface_is_steep),
            cmocka_unit_test(past_its_limits_it_says_so),
            cmocka_unit_test(the_probe_finds_strips_lines_depths_and_distances),
            cmocka_unit_test(the_views_show_depth_and_layers),
            cmocka_unit_test(the_call_list_folds_runs_and_marks_changes))
