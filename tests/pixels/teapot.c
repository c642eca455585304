#include "support/harness.h"

static const Color black = {{0, 0, 0, 1}}, glaze = {{0.8, 0.4, 0.2, 0.3}};
static const Point belly = {WIDTH / 2 + 3, HEIGHT / 2 + 10};

TEST(the_body_is_two_layers)
{
    use_flat_texture((Pixel){204, 102, 51, 153});
    use("solids=off");
    Color twice = over(glaze, over(glaze, black));
    EXPECT(belly, twice);
    use("solids=off faces=front");
    EXPECT(belly, over(glaze, black));
    use("solids=off surface=yellow blend=off");
    EXPECT(belly, RGBA(1, 1, 0, 0.5));
    use("solids=off canvas-alpha=off");
    EXPECT(belly, RGBA(twice.v[0], twice.v[1], twice.v[2], 1));
}

TEST(its_faces_all_point_outwards)
{
    use("solids=off surface=yellow blend=off faces=both");
    Image whole = image_copy(frame());
    use("solids=off surface=yellow blend=off faces=front");
    assert_true(count_different(&whole, frame(), 0) < 100); /* the gap round the lid */
    image_free(&whole);
}

/* More vertices than 16 bits can count, with the only triangle that shows at the very end. */
TEST(a_model_of_70000_vertices_draws)
{
    Geometry model = {0};
    Vertex *last = geometry_add_vertices(&model, 70000) + 69997;
    last[0].position = (vec3s){{-1, -1, 0}};
    last[1].position = (vec3s){{1, -1, 0}};
    last[2].position = (vec3s){{0, 1, 0}};
    uint32_t *indices = geometry_add_indices(&model, 3);
    for (int i = 0; i < 3; i++)
        indices[i] = 69997 + i;
    control_named(&lab.settings, "model")->use_model(&model);
    use("solids=off surface=yellow");
    EXPECT(belly, over(RGBA(1, 1, 0, 0.5), black));
    geometry_free(&model);
}

RUN_WITH_GL(cmocka_unit_test(the_body_is_two_layers),
            cmocka_unit_test(its_faces_all_point_outwards),
            cmocka_unit_test(a_model_of_70000_vertices_draws))
