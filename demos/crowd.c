/* Sorting at scale: up to a million transparent squares, put far to near in every frame. */
#include "demo.h"

#include "crowd/cloud.h"

/* A rasteriser holds on to all it has been sent until it is drawn: llvmpipe takes 300 MB for a
 * million squares. So beyond this many, we wait for it to catch up. */
enum { LARGEST_DRAW = 500000 };

static int count = 10000;
static bool sort = true;
static unsigned by_radix = true;
static unsigned as_points = true;
static bool batch = true;
static bool blend = true;
static bool depth_test = false;
static float alpha = 0.5f;

static GLuint program, vertex_buffer, index_buffer;
static GLenum index_type;
static float largest_point;
static Speck *specks;
static SortItem *order;

static void upload_far_to_near(const Frame *frame, int corners)
{
    /* 1. Sort 8-byte keys, not the squares themselves. */
    for (int i = 0; i < count; i++)
        order[i] = (SortItem){view_depth(frame, specks[i].center), i};
    if (sort)
        (by_radix ? sort_by_radix : sort_by_comparing)(order, count);

    /* 2. GL blends the triangles of one draw in the order they come, so write the vertices out in
     *    that order, a cacheful at a time. The indices never change. */
    static Speck run[8192];
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    for (int first = 0; first < count; first += COUNT(run) / corners) {
        int length = min_int(count - first, COUNT(run) / corners);
        for (int i = 0; i < length; i++)
            for (int corner = 0; corner < corners; corner++) {
                run[i * corners + corner] = specks[order[first + i].index];
                run[i * corners + corner].corner = corner;
            }
        glBufferSubData(GL_ARRAY_BUFFER, first * corners * sizeof *run,
                        length * corners * sizeof *run, run);
    }
    point_at_specks();
}

static void draw(const Frame *frame)
{
    /* A point is a square with one vertex and not four, but GL limits its size in pixels. */
    float pixels = speck_side(count) * frame->projection.m11 * frame->height / 2;
    float nearest = fmaxf(view_depth(frame, GLMS_VEC3_ZERO) - 1, 1);
    bool points = as_points && (pixels / nearest <= largest_point || !index_type);
    upload_far_to_near(frame, points ? 1 : 4);

    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (depth_test)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
    if (blend)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    name_draws("squares");
    glUseProgram(program);
    set_matrices(program, frame, GLMS_MAT4_IDENTITY);
    glUniform1f(uniform(program, "side"), points ? 0 : speck_side(count));
    glUniform1f(uniform(program, "pixels"), pixels);
    glUniform1f(uniform(program, "alpha"), alpha);

    /* 3. Every draw call has a cost of its own. One call for all gives the same picture. */
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    size_t bytes_each = 6 * (index_type == GL_UNSIGNED_INT ? sizeof(GLuint) : sizeof(GLushort));
    int per_draw = batch ? LARGEST_DRAW : 1;
    for (int first = 0; first < count; first += per_draw) {
        if (first > 0 && first % LARGEST_DRAW == 0)
            glFinish();
        if (points)
            glDrawArrays(GL_POINTS, first, min_int(per_draw, count - first));
        else
            glDrawElements(GL_TRIANGLES, 6 * min_int(per_draw, count - first), index_type,
                           (const void *)(first * bytes_each));
    }
}

static const char *prepare(int width, int height)
{
    (void)width, (void)height;
    static int prepared_count, prepared_corners;
    int corners = as_points && 4 * count > UINT16_MAX ? 1 : 4;
    if (count != prepared_count || corners != prepared_corners) {
        prepared_count = count;
        prepared_corners = corners;
        specks = reallocate(specks, count, sizeof *specks);
        order = reallocate(order, count, sizeof *order);
        scatter_specks(specks, count);
        glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
        glBufferData(GL_ARRAY_BUFFER, corners * count * sizeof(Speck), NULL, GL_DYNAMIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
        index_type = corners == 4 ? upload_square_indices(count) : 0;
    }
    return index_type || as_points
               ? NULL
               : "over 16,383 squares need 32-bit indices (OES_element_index_uint), "
                 "which this GL lacks";
}

static void setup(void)
{
    program = shader_program("crowd.vert", "color.frag");
    float sizes[2];
    glGetFloatv(GL_ALIASED_POINT_SIZE_RANGE, sizes);
    largest_point = sizes[1];
    glGenBuffers(1, &vertex_buffer);
    glGenBuffers(1, &index_buffer);
}

static const Choice shapes[] = {{"points", true}, {"quads", false}, {0}};
static const Choice sorters[] = {{"radix", true}, {"qsort", false}, {0}};

static const Control controls[] = {
    {"count", 'Q', "How many squares", INTEGER(&count, 1, 1000000, 0)},
    {"sort", 'O', "Draw the farthest square first", TOGGLE(&sort)},
    {"sorter", 'Y', "Deal into buckets, or compare", CHOICE(&by_radix, sorters),
     .needs = "sort=on"},
    {"shape", 'S', "One vertex for each square, or four", CHOICE(&as_points, shapes)},
    {"batch", 'G', "One draw call for all, instead of one each", TOGGLE(&batch)},
    {"blend", 'B', "Mix each fragment with the pixel behind it", TOGGLE(&blend)},
    {"depth-test", 'D', "Test and write depth", TOGGLE(&depth_test)},
    {"alpha", 'A', "How much each square covers", NUMBER(&alpha, 0, 1, 0.1f)},
};

static const Step steps[] = {
    {"Unsorted. Each side of the cloud has its own colour, but near and far are jumbled together.",
     "sort=off"},
    {"Sorted far to near in every frame: the near side lies on top, and the cloud has depth.", ""},
    {"The obvious way, at 100,000: qsort, and one draw call for each square. Note the frame time.",
     "count=100000 sorter=qsort batch=off"},
    {"One draw call for all: the same picture, in less time.", "count=100000 sorter=qsort"},
    {"A radix sort needs three passes and no comparing. Sorting now costs little next to drawing.",
     "count=100000"},
};

const Demo demo = {
    .title = "Sorting a crowd of transparent squares",
    .camera = {.fov = 45, .distance = 3, .pitch = 20, .yaw_per_second = 15},
    .clock = CLOCK_PLAYING,
    .measured = true,
    CONTROLS(controls),
    STEPS(steps),
    .setup = setup,
    .prepare = prepare,
    .draw = draw,
};
