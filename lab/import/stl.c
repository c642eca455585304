/* STL, binary or text. Each triangle has three vertices of its own, so it is shaded flat. */
#include "lab/import/binary.h"
#include "lab/import/reading.h"
#include "lab/import/words.h"

enum { HEADER_SIZE = 84, TRIANGLE_SIZE = 50 };

static void add_corner(Model *model, const double position[3])
{
    *geometry_add_indices(&model->geometry, 1) = (uint32_t)model->geometry.vertex_count;
    model_place(model, geometry_add_vertices(&model->geometry, 1), position);
}

static bool read_binary(Model *model, Bytes file, double count, Message *error)
{
    if (HEADER_SIZE + TRIANGLE_SIZE * count > (double)file.size)
        return fail(error, "this is no STL file, or it is cut short: it promises %.0f triangles",
                    count);
    if (!model_size_allowed(count, error))
        return false;
    for (int i = 0; i < 3 * (int)count; i++) {
        const char *triangle = file.data + HEADER_SIZE + i / 3 * TRIANGLE_SIZE;
        double position[3];
        for (int k = 0; k < 3; k++)
            position[k] = binary_number(triangle + 12 * (1 + i % 3) + 4 * k,
                                        (NumberType){4, FLOATING}, false);
        if (!isfinite(position[0] + position[1] + position[2]))
            return fail(error, "triangle %d holds a number that is not finite", i / 3);
        if (i == 0 && (triangle[48] || triangle[49]))
            model_leave_out(model, "its colours, on which STL files do not agree");
        add_corner(model, position);
    }
    return true;
}

static bool read_text(Model *model, Words *words, Message *error)
{
    bool ended = false;
    int corners = 0;
    do {
        double position[3];
        if (words_take(words, "vertex") || words_take(words, "VERTEX")) {
            if (words_numbers(words, position, 3) != 3)
                return words_expected(words, "x y z", error);
            add_corner(model, position);
            corners++;
        } else if (words_take(words, "endloop") || words_take(words, "ENDLOOP")) {
            if (corners != 3)
                return fail(error, "line %d: a facet has %d vertices and not 3", words->line,
                            corners);
            corners = 0;
        } else if (!words_ended(words)) {
            ended = words_take(words, "endsolid") || words_take(words, "ENDSOLID");
        }
    } while (words_next_line(words));
    return ((ended && corners == 0) || fail(error, "the file is cut short: it has no endsolid")) &&
           model_size_allowed(model->geometry.index_count / 3.0, error);
}

bool read_stl(Reading *reading, Bytes file, Message *error)
{
    /* Binary files may begin with "solid" too, but only text has no zero byte. */
    Words words;
    if (words_start(&words, file, error))
        return read_text(&reading->model, &words, error);
    return file.size >= HEADER_SIZE
               ? read_binary(&reading->model, file,
                             binary_number(file.data + 80, (NumberType){4, UNSIGNED}, false), error)
               : fail(error, "this is no STL file, or it is cut short");
}
