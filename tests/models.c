#include "lab/import/reading.h"
#include "load/allocate.h"
#include "load/model_json.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

/* Tests write ' for ", and get a copy of exactly the right size so that ASan sees any overrun. */
static char *as_json(const char *text)
{
    char *json = copy_text(text, strlen(text));
    for (char *c = json; *c; c++)
        *c = *c == '\'' ? '"' : *c;
    return json;
}

static bool parse_plainly(const char *text, Geometry *geometry, Message *error)
{
    char *json = as_json(text);
    bool parsed = model_parse((Bytes){json, strlen(json)}, geometry, error);
    free(json);
    return parsed;
}

static bool parse(const char *text, Geometry *geometry, Message *error)
{
    char *json = as_json(text);
    Reading reading = {0};
    bool parsed = model_finish(read_json_model(&reading, (Bytes){json, strlen(json)}, error),
                               &reading.model, error);
    *geometry = reading.model.geometry;
    free(json);
    return parsed;
}

/* One square, 6 by 8, away from the origin. */
#define FLAT "[1,1,2, 7,1,2, 7,9,2, 1,9,2]"
#define NESTED "[[1,1,2],[7,1,2],[7,9,2],[1,9,2]]"
#define UVS "[0,0, 1,0, 1,2, 0,2]"
#define INDICES "[0,1,2, 0,2,3]"
#define UP "[0,0,2, 0,0,2, 0,0,2, 0,0,2]"

static const char *const forms[] = {
    "{'vertexPositions':" FLAT ",'vertexNormals':" UP ",'vertexTextureCoords':" UVS
    ",'indices':" INDICES "}",
    "{'vertexIndices':" INDICES ",'vertexTextureCoordinates':" UVS ",'vertices':" FLAT "}",
    "{'positions':" NESTED ",'cells':[[0,1,2],[0,2,3]],'uvs':[[0,0],[1,0],[1,2],[0,2]]}",
    "{'vertices':" FLAT ",'faces':[[0,1,2,3]],'uvs':" UVS ",'normals':[],'colors':null}",
    "{'x':{'vertices':[1],'y':['}']},'vertices':" FLAT ",'triangles':[0,1,2.0,0,2,3e0],'uvs':" UVS
    "}",
    "\xEF\xBB\xBF\r\n{ 'vertices' : [1e0,10E-1,0.2e+1,\r\n7.000,1,2, 7,9,2, "
    "1,9,2.00000000000000000001]"
    ",\r\n'faces' : " INDICES ", 'uvs' : " UVS " }\r\n",
    "{'vertices':[1,1,2, 7,1,2, 7,9,2, 1,1,2, 7,9,2, 1,9,2],'uvs':[0,0, 1,0, 1,2, 0,0, 1,2, 0,2]}",
    "{'meshes':[{'vertices':" FLAT ",'normals':" UP ",'texturecoords':[" UVS
    "],'faces':[[0,1,2],[0,2,3]]}]}",
    "{'meshes':[{'vertices':[1,1,2,7,1,2,7,9,2],'texturecoords':[[0,0,0,1,0,0,1,2,0]],'faces':[[0,"
    "1,2]]},"
    "{'vertices':[1,9,2,1,1,2,7,9,2],'uvs':[0,2,0,0,1,2],'faces':[[1,2,0]]}]}",
};

TEST(every_form_gives_the_same_fitted_triangles)
{
    static const float corners[6][4] = {{-0.6f, -0.8f, 0, 0}, {0.6f, -0.8f, 1, 0},
                                        {0.6f, 0.8f, 1, 2},   {-0.6f, -0.8f, 0, 0},
                                        {0.6f, 0.8f, 1, 2},   {-0.6f, 0.8f, 0, 2}};
    for (int form = 0; form < COUNT(forms); form++) {
        Geometry model;
        Message error;
        CHECK(parse(forms[form], &model, &error), "form %d: %s", form, error.text);
        assert_int_equal(model.index_count, 6);
        for (int i = 0; i < 6; i++) {
            const float *c = corners[i];
            Vertex expected = {{{c[0], c[1], 0}}, {{0, 0, 1}}, {{c[2], c[3]}}, {{1, 1, 1, 1}}};
            const Vertex *found = &model.vertices[model.indices[i]];
            CHECK(glms_vec3_eqv_eps(found->position, expected.position) &&
                      glms_vec3_eqv(found->normal, expected.normal) &&
                      found->uv.x == expected.uv.x && found->uv.y == expected.uv.y &&
                      glms_vec4_eqv(found->color, expected.color),
                  "form %d, corner %d", form, i);
        }
        geometry_free(&model);
    }
}

#define TRIANGLE "{'vertices':[0,0,0,1,0,0,0,1,0],"

TEST(colours_are_rgb_or_rgba)
{
    static const char *const texts[] = {
        TRIANGLE "'colors':[0,0,0, 0.25,0.5,0.75, 1,1,1]}",
        TRIANGLE "'scalars':[0,0,0,1, 0.25,0.5,0.75,1, 1,1,1,1]}",
        TRIANGLE "'vertexColors':[[0,0,0],[0.25,0.5,0.75],[1,1,1]]}",
        TRIANGLE "'colors':[[0,0,0,1, 0.25,0.5,0.75,1, 1,1,1,1]]}",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        Geometry model;
        assert_true(parse(texts[i], &model, &(Message){""}));
        assert_true(glms_vec4_eqv(model.vertices[1].color, (vec4s){{0.25f, 0.5f, 0.75f, 1}}));
        assert_true(isfinite(model.vertices[1].uv.x));
        geometry_free(&model);
    }
}

#define EIGHT(text) text text text text text text text text

TEST(what_would_be_misread_is_refused_with_cause_and_place)
{
    static const char *const cases[][2] = {
        {TRIANGLE "\n'indices':[0,1,3]}", "line 2, column 16: \"indices\" holds index 3"},
        {TRIANGLE "'indices':[0,1,-1]}", "out of range"},
        {TRIANGLE "'indices':[0,1,1.5]}", "out of range"},
        {TRIANGLE "'indices':[0,1]}", "whole number of triangles"},
        {TRIANGLE "'cells':[[0,1,2],[0,1]]}", "tuple of 3"},
        {TRIANGLE "'normals':[0,0,1]}", "lengths disagree"},
        {TRIANGLE "'uvs':[0,0,0,0,0,0,0,0,0]}", "lengths disagree"},
        {TRIANGLE "'colors':[255,0,0,0,0,0,0,0,0]}", "0 to 1"},
        {TRIANGLE "'metadata':{},'faces':[0,0,1,2,0,0]}", "three.js"},
        {TRIANGLE "'indices':{'0':0}}", "not an array"},
        {TRIANGLE "'indices':[0,1", "cut short"},
        {TRIANGLE "'indices':[0,1,2]} x", "column"},
        {"{'vertices':[0,0,0,1,0,0,0,1]}", "not 3 for each vertex"},
        {"{'vertices':[[0,0,0],[1,0],[0,1,0]]}", "tuple of 3"},
        {"{'vertices':[0,0,0,1,0,0,0,1,NaN]}", "not a finite number"},
        {"{'vertices':[0,0,0,1,0,0,0,1,-Infinity]}", "not a finite number"},
        {"{'vertices':[0,0,0,1,0,0,0,1,1e39]}", "not a finite number"},
        {"{'vertices':[0,0,0,1,0,0,0,1,null]}", "not a finite number"},
        {"{'vertices':[0,0,0,1,0,0,0,1,'1']}", "text and not a number"},
        {"{'vertices':[1,1,1,1,1,1,1,1,1]}", "one point"},
        {"{'name':'teapot'}", "no positions"},
        {"{'meshes':[]}", "no triangles"},
        {"var teapot = {'vertices':[]};", "JavaScript"},
        {"{vertices:[0]}", "double quotes"},
        {"<!DOCTYPE html>", "web page"},
        {"\xFF\xFE{", "UTF-16"},
        {"{'a':" EIGHT(EIGHT("[")) "}", "limit of 64"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Geometry model;
        Message error = {""};
        CHECK(!parse(cases[i][0], &model, &error) && strstr(error.text, cases[i][1]),
              "%s gave '%s'", cases[i][0], error.text);
    }
}

#define PLAIN "{'vertexPositions':[0,0,0,1,0,0,0,1,0],"

TEST(the_plain_loader_reads_the_tutorials_layout_and_says_what_else_to_do)
{
    Geometry model;
    Message error;
    CHECK(parse_plainly(forms[0], &model, &error), "%s", error.text);
    const Vertex *last = &model.vertices[model.indices[5]];
    assert_true(glms_vec3_eqv_eps(last->position, (vec3s){{-0.6f, 0.8f, 0}}));
    assert_true(last->normal.z == 1 && last->uv.x == 0 && last->uv.y == 2);
    geometry_free(&model);

    static const char *const cases[][2] = {
        {"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "--model FILE"},
        {TRIANGLE "'indices':[0,1,2]}", "--model FILE"},
        {PLAIN "'indices':[0,1,", "cut short"},
        {PLAIN "'indices':[0,1]}", "three numbers for each triangle"},
        {PLAIN "'indices':[0,1,3]}", "element 2 of \"indices\""},
        {PLAIN "'indices':[0,[1],2]}", "element 1 of \"indices\""},
        {PLAIN "'indices':[0,1,2],'vertexNormals':[0,0,1]}", "3 numbers for each vertex"},
        {PLAIN "'indices':[0,1,2],'vertexTextureCoords':[0,0,0,0,0,null]}", "not a finite number"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        CHECK(!parse_plainly(cases[i][0], &model, &error) && strstr(error.text, cases[i][1]),
              "%s gave '%s'", cases[i][0], error.text);
}

TEST(numbers_read_as_strtod_reads_them)
{
    random_seed(3);
    for (int round = 0; round < 2000; round++) {
        Message number = message(random_below(4) ? "%.*f" : "%.*e", random_below(18),
                                 random_between(-1, 1) * pow(10, random_below(8)));
        Geometry model;
        assert_true(parse(message(TRIANGLE "'uvs':[%s,0,0,0,0,0]}", number.text).text, &model,
                          &(Message){""}));
        CHECK(model.vertices[0].uv.x == (float)strtod(number.text, NULL), "%s", number.text);
        geometry_free(&model);
    }
}

TEST(damaged_files_give_sound_geometry_or_one_line)
{
    random_seed(4);
    int loaded = 0;
    for (int round = 0; round < 20000; round++) {
        Message text = message("%s", forms[random_below(COUNT(forms))]), error = {""};
        static const char likely[] = "[]{},:'-.e0123456789 \n\\";
        for (int hits = 1 + random_below(3), length = (int)strlen(text.text); hits > 0; hits--)
            text.text[random_below(length)] = likely[random_below(sizeof likely)];
        Geometry model;
        if (!parse(text.text, &model, &error)) {
            assert_true(error.text[0] && !strchr(error.text, '\n'));
            continue;
        }
        for (int i = 0; i < model.index_count; i++) {
            assert_true(model.indices[i] < (uint32_t)model.vertex_count);
            assert_true(glms_vec3_norm(model.vertices[model.indices[i]].position) < 1.001f);
        }
        geometry_free(&model);
        loaded++;
    }
    assert_in_range(loaded, 1000, 19000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_fitted_triangles),
        cmocka_unit_test(colours_are_rgb_or_rgba),
        cmocka_unit_test(what_would_be_misread_is_refused_with_cause_and_place),
        cmocka_unit_test(the_plain_loader_reads_the_tutorials_layout_and_says_what_else_to_do),
        cmocka_unit_test(numbers_read_as_strtod_reads_them),
        cmocka_unit_test(damaged_files_give_sound_geometry_or_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
