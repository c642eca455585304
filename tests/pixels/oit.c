#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

static const Color black = {{0, 0, 0, 1}}, red = {{1, 0, 0, 0.5}}, blue = {{0, 0, 1, 0.5}};

static void use_geometry(Geometry geometry)
{
    static Geometry kept;
    inputs_hand_over(&lab.renderer.inputs, &lab.settings);
    geometry_free(&kept);
    kept = geometry;
    control_named(&lab.settings, "model")->use_model(kept.vertices ? &kept : NULL);
}

TEST(peel_bsp_and_the_inspector_agree_from_any_side)
{
    random_seed(6);
    for (int i = 0; i < 8; i++) {
        use("method=%s yaw=%f pitch=%f", i % 2 ? "bsp" : "peel", random_between(0, 360),
            random_between(-90, 90));
        const Measured *exact = measure();
        double allowed = gl_integer(GL_SUBPIXEL_BITS) < 8 ? 0.004 : 0.0005; /* along the cuts */
        CHECK(exact->totals.wrong_pixels < allowed * exact->totals.pixels, "%d wrong",
              exact->totals.wrong_pixels);
        assert_true(exact->totals.max_layers >= 6);
    }
    use("distance=100"); /* so small that no pixel has a layer */
    resize(20, 16);
    assert_int_equal(measure()->totals.wrong_pixels, 0);
    resize(WIDTH, HEIGHT);
    use("method=unsorted");
    assert_true(measure()->totals.wrong_pixels > 10000);
}

/* Red is in front on the left, and blue on the right. */
static void use_crossed_panes(void)
{
    Geometry panes = {0};
    const vec3s size = {{0.6f, 0.6f, 1}};
    shape_add(&panes, SHAPE_SQUARE, placed(GLMS_VEC3_ZERO, 40, size), (vec4s){{1, 0, 0, 1}});
    shape_add(&panes, SHAPE_SQUARE, placed(GLMS_VEC3_ZERO, -40, size), (vec4s){{0, 0, 1, 1}});
    use_geometry(panes);
}

static const Point left = {WIDTH / 2 - 25, HEIGHT / 2}, right = {WIDTH / 2 + 25, HEIGHT / 2};

/* The roundings of many faint layers add up, and each GPU has its own. */
TEST(faint_layers_are_no_fault)
{
    use("alpha=0.1");
    assert_string_equal(diagnosis().text, "");
}

TEST(crossed_panes_come_out_in_the_right_order_on_both_sides)
{
    use_crossed_panes();
    for (int i = 0; i < 2; i++) {
        use("pitch=0 lighting=off method=%s", i ? "bsp" : "peel");
        EXPECT(left, over(red, over(blue, black)));
        EXPECT(right, over(blue, over(red, black)));
    }
    use("pitch=0 lighting=off layers=1");
    EXPECT(left, over(blue, black));
    use("pitch=0 lighting=off");
    frame();
    assert_non_null(strstr(demo.readout().text, "layers peeled: 2"));
}

TEST(peel_stops_when_only_coincident_faces_are_left)
{
    Geometry stack = {0};
    for (int i = 0; i < 300; i++)
        shape_add(&stack, SHAPE_SQUARE, glms_scale_make(glms_vec3_broadcast(0.1f)), GLMS_VEC4_ONE);
    use_geometry(stack);
    use("%s", "");
    frame();
    assert_string_equal(strstr(demo.readout().text, "peeled"), "peeled: 1");
}

static void use_file(const char *name)
{
    Message error, path = message("%s/faults/%s", getenv("BLENDLAB_DATA"), name);
    CHECK(inputs_replace(&lab.renderer.inputs, &lab.settings, control_named(&lab.settings, "model"),
                         path.text, &error),
          "%s", error.text);
}

TEST(ties_excuse_only_what_some_order_gives)
{
    use_file("touching-boxes.json");
    use("yaw=25");
    assert_in_range(measure()->totals.wrong_pixels, 0, 10);
    use_file("tie.json");
    use("method=unsorted");
    assert_true(measure()->totals.wrong_pixels > 1000);
    use_file("coplanar.json");
    use("blend=off yaw=35");
    assert_non_null(strstr(diagnosis().text, "z-fighting"));
}

TEST(weighted_favours_the_nearer_layer_and_covers_exactly)
{
    use_crossed_panes();
    use("pitch=0 lighting=off method=weighted");
    if (!gl_features.half_float_colors) {
        Message reason;
        assert_false(renderer_draw(&lab.renderer, NULL, &reason));
        assert_non_null(strstr(reason.text, "half-float"));
        return;
    }
    const Pixel *row = frame()->pixels + left.y * WIDTH;
    assert_true(row[left.x].r > row[left.x].b + 30 && row[right.x].b > row[right.x].r + 30);
    assert_in_range(row[left.x].r + row[left.x].b, 0.75 * 255 - 3, 0.75 * 255 + 3);
}

TEST(hashed_is_right_on_average)
{
    use_crossed_panes();
    use("pitch=0 lighting=off method=hashed");
    const Pixel *corner = frame()->pixels + (left.y - 30) * WIDTH + left.x - 10;
    double reds = 0, blues = 0;
    for (int i = 0; i < 25 * 60; i++) {
        Pixel pixel = corner[i / 25 * WIDTH + i % 25];
        reds += pixel.r / 255.0 / (25 * 60);
        blues += pixel.b / 255.0 / (25 * 60);
    }
    assert_float_equal(reds, 0.5, 0.05);
    assert_float_equal(blues, 0.25, 0.05);
}

TEST(bsp_gives_up_on_a_heap_of_crossing_triangles)
{
    random_seed(7);
    Geometry heap = {0};
    Vertex *vertices = geometry_add_vertices(&heap, 3000);
    uint32_t *indices = geometry_add_indices(&heap, 3000);
    for (int i = 0; i < 3000; i++) {
        for (int axis = 0; axis < 3; axis++)
            vertices[i].position.raw[axis] = random_between(-0.5f, 0.5f);
        indices[i] = i;
    }
    use_geometry(heap);
    use("method=bsp");
    Message reason;
    assert_false(renderer_draw(&lab.renderer, NULL, &reason));
    assert_non_null(strstr(reason.text, "peel"));
}

RUN_WITH_GL(cmocka_unit_test(faint_layers_are_no_fault),
            cmocka_unit_test(peel_bsp_and_the_inspector_agree_from_any_side),
            cmocka_unit_test(crossed_panes_come_out_in_the_right_order_on_both_sides),
            cmocka_unit_test(weighted_favours_the_nearer_layer_and_covers_exactly),
            cmocka_unit_test(peel_stops_when_only_coincident_faces_are_left),
            cmocka_unit_test(ties_excuse_only_what_some_order_gives),
            cmocka_unit_test(hashed_is_right_on_average),
            cmocka_unit_test(bsp_gives_up_on_a_heap_of_crossing_triangles))
