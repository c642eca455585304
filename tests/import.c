/* Models in every format, against what the file says. data/faults has one file for each way in
 * which readers go wrong. */
#include "lab/import/import.h"
#include "support/check.h"

#include <glad/gles2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ImportedModel model;
static Message error;

static bool open_path(const char *path)
{
    imported_model_free(&model);
    return import_model(path, true, &model, &error);
}

static void load_fault(const char *name)
{
    CHECK(open_path(message("%s/faults/%s", getenv("BLENDLAB_DATA"), name).text), "%s: %s", name,
          error.text);
}

static void save(const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

/* Tests write ' for ". */
static bool open_text(const char *name, const char *text)
{
    Message copy = message("%s", text);
    for (char *c = copy.text; *c; c++)
        *c = *c == '\'' ? '"' : *c;
    save(name, copy.text, strlen(copy.text));
    bool opened = open_path(name);
    remove(name);
    return opened;
}

static const Vertex *corner(int index)
{
    assert_true(index < model.geometry.index_count);
    return &model.geometry.vertices[model.geometry.indices[index]];
}

static vec3s face_normal(int face)
{
    vec3s a = corner(3 * face)->position;
    return glms_cross(glms_vec3_sub(corner(3 * face + 1)->position, a),
                      glms_vec3_sub(corner(3 * face + 2)->position, a));
}

/* Overlaps count twice. */
static float area(void)
{
    float sum = 0;
    for (int face = 0; face < model.geometry.index_count / 3; face++)
        sum += glms_vec3_norm(face_normal(face)) / 2;
    return sum;
}

static void expect_color(int index, float r, float g, float b, float a)
{
    vec4s found = corner(index)->color;
    CHECK(glms_vec4_distance(found, (vec4s){{r, g, b, a}}) < 1e-3f, "corner %d is %g %g %g %g",
          index, found.x, found.y, found.z, found.w);
}

TEST(colours_and_opacities_come_through)
{
    static const struct {
        const char *name;
        int corner;
        float r, g, b, a;
    } cases[] = {
        {"rgb-colors.gltf", 1, 0, 1, 0, 1},
        {"opacity.obj", 0, 1, 0, 0, 0.25f},
        {"opacity.gltf", 0, 1, 0, 0, 0.25f},
        {"hard-edge.ply", 1, 1, 0, 0, 1},
        {"hard-edge.ply", 6, 0, 0, 1, 1},
        {"some-colors.obj", 1, 1, 1, 1, 1},
        {"some-colors.obj", 6, 0, 0, 1, 1},
        {"frontcolors.json", 2, 1, 0, 0, 1},
        {"colors-255.obj", 0, 200 / 255.0f, 50 / 255.0f, 50 / 255.0f, 1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        load_fault(cases[i].name);
        expect_color(cases[i].corner, cases[i].r, cases[i].g, cases[i].b, cases[i].a);
    }

    static const char materials[] =
        "\xEF\xBB\xBFnewmtl thin glass\r\n Tr 0.75\r\nnewmtl b\r\nd .5\r\nTr 0.1\r\nKd 0.5\r\n";
    save("two words.mtl", materials, strlen(materials));
    assert_true(open_text("a.obj", "mtllib two words.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                   "usemtl thin glass\nf 1 2 3\nusemtl b\nf -3 -2 -1"));
    expect_color(0, 1, 1, 1, 0.25f);
    expect_color(3, 0.5f, 0.5f, 0.5f, 0.5f);
    assert_string_equal(model.left_out.text, "");
    remove("two words.mtl");
}

#define TRIANGLE_GLTF(nodes, more)                                                                 \
    "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[" nodes "],"                     \
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'material':0}]}],"                      \
    "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'}],"                 \
    "'bufferViews':[{'buffer':0,'byteLength':36}],'buffers':[{'uri':'data:application/"            \
    "octet-stream;"                                                                                \
    "base64,zcxMPgAAgL8AAAAAAAAAQAAAgL8AAAAAAACAPwAAgD8AAAAA'}]" more "}"
#define IN_MODE(mode)                                                                              \
    TRIANGLE_GLTF("{'mesh':0}", ",'materials':[{" mode                                             \
                                "'pbrMetallicRoughness':{'baseColorFactor':[0,1,0,0.4]}}]")

TEST(gltfs_alpha_mode_says_what_alpha_means)
{
    assert_true(open_text("a.gltf", IN_MODE("")));
    expect_color(0, 0, 1, 0, 1);
    assert_true(open_text("a.gltf", IN_MODE("'alphaMode':'MASK',")));
    expect_color(0, 0, 1, 0, 0);
    assert_true(open_text("a.gltf", IN_MODE("'alphaMode':'MASK','alphaCutoff':0.3,")));
    expect_color(0, 0, 1, 0, 1);
}

TEST(gltfs_colours_are_linear_and_its_joints_place_a_skin)
{
    load_fault("grey-linear.gltf");
    expect_color(0, 0.5f, 0.5f, 0.5f, 1); /* 1.055 * 0.214^(1/2.4) - 0.055 */

    /* The bar lies along z, and its joint's parent turns z to y. */
    load_fault("skinned-z-up.gltf");
    for (int i = 0; i < 6; i++)
        assert_true(fabsf(corner(i)->position.y) > 0.9f && fabsf(corner(i)->position.z) < 1e-5f);
}

TEST(each_part_has_its_own_image_and_modes)
{
    load_fault("atlas-opaque-then-mask.gltf");
    assert_true(model.parts.count == 2 && model.parts.image_count == 1);
    const ModelPart *parts = model.parts.list;
    assert_true(parts[0].alpha_mode == ALPHA_MODE_OPAQUE && parts[0].cutoff == 0);
    assert_true(parts[1].alpha_mode == ALPHA_MODE_MASK && parts[1].cutoff == 0.5f);
    assert_true(parts[1].first_index == 6 && parts[1].index_count == 6);

    /* As exporters write them: a Windows name in the wrong case, options, and Maya's black Kd. */
    Message materials = message("newmtl a\nKd 0 0 0\nmap_Kd -s 2 3 1 -o 0.5 -clamp on my leaf.png\n"
                                "newmtl b\nKd 1 0 0 1\nmap_Kd %s\\Faults\\RED-over-blue.PNG\n",
                                getenv("BLENDLAB_DATA"));
    save("maps.mtl", materials.text, strlen(materials.text));
    static const char one_pixel[] = "P6 1 1 255 rgb";
    save("my leaf.png", one_pixel, strlen(one_pixel));
    assert_true(open_text("maps.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nusemtl a\nf 1/1 2/1 3/1\n"
                                      "usemtl b\nf 1 2 3\nusemtl a\nf 1 2 3\nmtllib maps.mtl"));
    remove("maps.mtl");
    remove("my leaf.png");
    assert_string_equal(model.left_out.text, "");
    assert_true(model.parts.count == 3 && model.parts.image_count == 2);
    parts = model.parts.list;
    assert_true(parts[0].image == 0 && parts[1].image == 1 && parts[2].image == 0);
    assert_true(parts[0].wrap_s == GL_CLAMP_TO_EDGE && parts[1].wrap_s == GL_REPEAT);
    assert_true(corner(0)->uv.x == 2.5f && corner(0)->uv.y == 1 - 3);
    expect_color(0, 1, 1, 1, 1);
    expect_color(3, 1, 0, 0, 1);
}

TEST(a_normal_that_is_no_number_is_worked_out)
{
    static const char *const spellings[] = {"NaN", "-nan(ind)", "-1.#IND00", "1.#QNAN", "inf"};
    for (int i = 0; i <= COUNT(spellings); i++) {
        if (i == COUNT(spellings))
            load_fault("nan-normal.ply");
        else
            assert_true(open_text("a.obj", message("v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 1 %s 0\n"
                                                   "f 1//1 2//1 3//1",
                                                   spellings[i])
                                               .text));
        assert_true(glms_vec3_eqv_eps(corner(1)->normal, GLMS_ZUP));
    }
}

TEST(shapes_have_their_area)
{
    /* Fitted, each is divided by the square of its farthest corner's distance. */
    static const struct {
        const char *name;
        float area;
    } cases[] = {
        {"bom.obj", 4 / 2.0f},
        {"bare-point.obj", 1.5f / 1.5625f},
        {"indented.obj", 4 / 2.0f},
        {"comment.obj", 4 / 2.0f},
        {"quantized.gltf", 24 / 3.0f},
        {"skinned.gltf", 24 / 3.0f},
        {"concave.json", 2.5f / 2},
        {"elements.json", 6 / 4.0f},
        {"buffergeometry.json", 4 / 2.0f},
        {"assimp2json-nodes.json", 8 / 10.0f},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        load_fault(cases[i].name);
        CHECK(fabsf(area() - cases[i].area) < 1e-4f, "%s: %g", cases[i].name, area());
    }
    load_fault("no-normals.gltf");
    for (int i = 0; i < 36; i++)
        assert_true(glms_dot(corner(i)->normal, glms_normalize(face_normal(i / 3))) > 0.999f);
}

TEST(random_star_shaped_faces_are_covered_exactly_once)
{
    random_seed(12);
    for (int round = 0; round < 200; round++) {
        int count = 4 + random_below(20);
        Message text = {""};
        for (int i = 0; i < count; i++) {
            float angle = 2 * GLM_PIf * (float)i / (float)count, radius = random_between(1, 9);
            message_add(&text, "v %.2f 1 %.2f\n", radius * sinf(angle), radius * cosf(angle));
        }
        message_add(&text, "f");
        for (int i = 1; i <= count; i++)
            message_add(&text, " %d", i);
        assert_true(open_text("a.obj", text.text));
        assert_int_equal(model.geometry.index_count, 3 * (count - 2));
        for (int face = 0; face < count - 2; face++) /* an overlap would have to wind backwards */
            assert_true(face_normal(face).y > -1e-6f);
    }
}

TEST(the_top_of_the_image_is_up_in_every_format)
{
    static const char *const names[] = {"uv-reference.obj", "assimp2json-uv.json", "byte-uvs.gltf"};
    for (int i = 0; i <= COUNT(names); i++) {
        if (i < COUNT(names))
            load_fault(names[i]);
        else
            assert_true(open_text("out-of-range.json",
                                  "{'data':{'attributes':{'position':{'itemSize':3,'array':[-1,-1,"
                                  "0,1,-1,0,1,1,0]},'uv':{'itemSize':2,'array':[0,0,1,0,1,1]}}}}"));
        assert_true(corner(0)->uv.x == 0 && corner(0)->uv.y == 1); /* the bottom left */
        assert_true(corner(2)->uv.x == 1 && corner(2)->uv.y == 0);
    }
}

TEST(a_model_far_from_the_origin_keeps_its_shape)
{
    static const char *const cases[][2] = {
        {"a.json", "{'vertices':[1e9,0,0, 1000000000.3,0,0, 1e9,0.4,0]}"},
        {"out-of-range.obj", "v 1e9 0 0\nv 1000000000.3 0 0\nv 1e9 0.4 0\nf 1 2 3"},
        {"a.stl",
         "solid\nvertex 1e9 0 0\nvertex 1000000000.3 0 0\nvertex 1e9 0.4 0\nendloop\nendsolid"},
        {"a.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty double x\nproperty double "
                  "y\nproperty double z\n"
                  "element face 1\nproperty list uchar int vertex_index\nend_header\n1e9 0 "
                  "0\n1000000000.3 0 0\n1e9 0.4 0\n3 0 1 2"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        CHECK(open_text(cases[i][0], cases[i][1]), "%s", error.text);
        assert_float_equal(area(), 0.06 / 0.0625, 1e-4);
    }
    assert_true(open_text("a.gltf", TRIANGLE_GLTF("{'mesh':0,'translation':[1e9,1e9,0]}", "")));
    assert_float_equal(area(), 1.8 / 1.81, 1e-4);
}

TEST(binary_stl_and_sparse_accessors_are_read)
{
    struct {
        char header[80];
        uint32_t count;
        float normal[3], corners[9];
        uint16_t color;
    } stl = {"solid, though binary", 1, {0, 0, 1}, {0, 0, 5, 3, 0, 5, 0, 4, 5}, 0};
    save("a.stl", &stl, 84 + 50);
    CHECK(open_path("a.stl"), "%s", error.text);
    remove("a.stl");
    assert_float_equal(face_normal(0).z, 12 / 6.25, 1e-4);

    /* Of three zeroed positions, the second becomes 3,0,0 and the third 0,4,0. */
    assert_true(open_text(
        "a.gltf",
        "{'asset':{'version':'2.0'},'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
        "'accessors':[{'componentType':5126,'count':3,'type':'VEC3','sparse':{'count':2,"
        "'indices':{'bufferView':0,'componentType':5123},'values':{'bufferView':0,'byteOffset':4}}}"
        "],"
        "'bufferViews':[{'buffer':0,'byteLength':28}],"
        "'buffers':[{'uri':'data:;base64,AQACAAAAQEAAAAAAAAAAAAAAAAAAAIBAAAAAAA=='}]}"));
    assert_float_equal(face_normal(0).z, 12 / 6.25, 1e-4);
}

#define POSITIONS "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
#define TEN(n) "{'children':[" n "," n "," n "," n "," n "," n "," n "," n "," n "," n "]},"

TEST(what_cannot_be_read_right_is_refused_by_name)
{
    static const char *const cases[][3] = {
        {"a.json", "{'vertices':[0 0 0,,,1 0 0,,,0x1 1. 0,,],}", "not valid JSON"},
        {"a.json", "{'vertices':[0,0,0,1,0,0,0,1,0,]}", "no comma before"},
        {"a.json", "{'vertices':[0,0,0,1,0,0,0,1,0],'tris':[0,2,1]}", "\"tris\""},
        {"a.json", "{'vertices':[0,0,0,0,0,1,1,0,0,0,0,1,0,1,0,0,0,1],'indices':[0,1,2]}",
         "interleaved"},
        {"a.json", "{'vertices':[{'values':[0]}]}", "MeshLab"},
        {"a.obj", POSITIONS "f 1 2 4", "line 4: expected a vertex from 1 to 3, but found '4'"},
        {"a.obj", POSITIONS "f 1 2", "cut short"},
        {"a.obj", POSITIONS "f 1/1 2/1 3/1", "a vt"},
        {"a.obj", "v 0,5 0 0\n", "found '0,5'"},
        {"a.obj",
         "v\xC2\xA0"
         "0 0 0\n",
         "an OBJ keyword"},
        {"a.obj", POSITIONS "l 1 2", "no triangles; left out: points and lines"},
        {"a.gltf", TRIANGLE_GLTF("{'children':[0]}", ""), "loop"},
        {"a.gltf",
         TRIANGLE_GLTF("{'mesh':0}", ",'extensionsRequired':['KHR_draco_mesh_compression']"),
         "KHR_draco"},
        {"a.gltf",
         TRIANGLE_GLTF(TEN("1") TEN("2") TEN("3") TEN("4") TEN("5") TEN("6") TEN("7") "{'mesh':0}",
                       ""),
         "limit of 5,000,000"},
        {"a.ply", "ply\nelement face 5000001\n", "limit of 5,000,000"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        CHECK(!open_text(cases[i][0], cases[i][1]) && strstr(error.text, cases[i][2]),
              "case %d gave '%s'", i, error.text);
}

TEST(what_is_left_out_is_said)
{
    assert_true(open_text("a.obj", "mtllib gone.mtl\n" POSITIONS "f 1 2 3\np 1"));
    assert_non_null(strstr(model.left_out.text, "its materials (gone.mtl: No such file"));
    assert_non_null(strstr(model.left_out.text, ", points and lines"));
    assert_true(
        open_text("a.json", "{'vertices':[0,0,0,1,0,0,0,1,0],'indices':[0,1,2],'tangents':[1]}"));
    assert_string_equal(model.left_out.text, "\"tangents\"");
    load_fault("backcolors.json");
    assert_string_equal(model.left_out.text, "\"vertexBackcolors\"");

    static const char materials[] = "newmtl m\nKd spectral sun.rfl\nd 0\n";
    save("odd.mtl", materials, strlen(materials));
    assert_true(open_text("a.obj", "mtllib odd.mtl\nusemtl m\n" POSITIONS "f 1 2 3"));
    remove("odd.mtl");
    assert_non_null(strstr(model.left_out.text, "odd.mtl (line 2: "));
    assert_non_null(strstr(model.left_out.text, "invisible"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_and_opacities_come_through),
        cmocka_unit_test(gltfs_alpha_mode_says_what_alpha_means),
        cmocka_unit_test(gltfs_colours_are_linear_and_its_joints_place_a_skin),
        cmocka_unit_test(each_part_has_its_own_image_and_modes),
        cmocka_unit_test(a_normal_that_is_no_number_is_worked_out),
        cmocka_unit_test(shapes_have_their_area),
        cmocka_unit_test(random_star_shaped_faces_are_covered_exactly_once),
        cmocka_unit_test(the_top_of_the_image_is_up_in_every_format),
        cmocka_unit_test(a_model_far_from_the_origin_keeps_its_shape),
        cmocka_unit_test(binary_stl_and_sparse_accessors_are_read),
        cmocka_unit_test(what_cannot_be_read_right_is_refused_by_name),
        cmocka_unit_test(what_is_left_out_is_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
