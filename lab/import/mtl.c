#include "lab/import/mtl.h"

#include "lab/import/words.h"
#include "lab/system/file.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

int material_named(Material **materials, const char *name)
{
    if (shgeti(*materials, name) < 0)
        shputs(*materials, ((Material){.key = (char *)name, .color = {{1, 1, 1, 1}}}));
    return (int)shgeti(*materials, name);
}

/* u, and perhaps v and w. */
static void read_uv_option(Words *words, vec2s *uv)
{
    double number;
    for (int i = 0; i < 3 && words_number(words, &number); i++)
        if (i < 2)
            uv->raw[i] = (float)number;
}

/* False if the next word is no option, and so begins the file's name. */
static bool read_map_option(Words *words, ColorMap *map, Model *model)
{
    static const struct {
        const char *name;
        int values;
    } unused[] = {{"-blendu", 1}, {"-blendv", 1},    {"-bm", 1},      {"-boost", 1},
                  {"-cc", 1},     {"-mm", 2},        {"-imfchan", 1}, {"-type", 1},
                  {"-texres", 1}, {"-colorspace", 1}};
    Words before = *words;
    Message option = words_word(words);
    if (strcmp(option.text, "-clamp") == 0) {
        map->clamps = strcmp(words_word(words).text, "on") == 0;
        return true;
    }
    if (strcmp(option.text, "-s") == 0 || strcmp(option.text, "-o") == 0) {
        read_uv_option(words, option.text[1] == 's' ? &map->scale : &map->offset);
        return true;
    }
    if (strcmp(option.text, "-t") == 0) {
        read_uv_option(words, &(vec2s){0});
        model_leave_out(model, "some options of map_Kd");
        return true;
    }
    for (int i = 0; i < COUNT(unused); i++)
        if (strcmp(option.text, unused[i].name) == 0) {
            for (int k = 0; k < unused[i].values; k++)
                words_word(words);
            model_leave_out(model, "some options of map_Kd");
            return true;
        }
    *words = before;
    return false;
}

static void read_color_map(Words *words, ColorMap *map, Model *model)
{
    free(map->name);
    *map = (ColorMap){.scale = {{1, 1}}};
    while (read_map_option(words, map, model))
        continue;
    Message name = words_rest(words);
    if (name.text[0])
        map->name = copy_text(name.text, strlen(name.text));
}

/* One number is a grey. Some exporters add a fourth, which MTL gives no meaning. */
static bool read_color(Words *words, vec4s *color, Message *error)
{
    double numbers[4];
    int count = words_numbers(words, numbers, COUNT(numbers));
    if (count != 1 && count < 3)
        return words_expected(words, "red, green and blue", error);
    for (int i = 0; i < 3; i++)
        color->raw[i] = glm_clamp_zo((float)numbers[i % count]);
    return true;
}

static bool read_share(Words *words, float *share, Message *error)
{
    double number;
    if (words_numbers(words, &number, 1) != 1)
        return words_expected(words, "one number", error);
    *share = glm_clamp_zo((float)number);
    return true;
}

static bool is_map(const char *keyword)
{
    static const char *const others[] = {"bump", "norm", "disp", "decal", "refl"};
    for (int i = 0; i < COUNT(others); i++)
        if (same_ignoring_case(keyword, others[i]))
            return true;
    return same_ignoring_case(message("%.4s", keyword).text, "map_");
}

/* Tr is 1 - d, and counts only in a material that has no d. */
static bool read_setting(Reading *reading, Words *words, Material *material, bool *has_d,
                         Message *error)
{
    if (words_take(words, "Kd"))
        return read_color(words, &material->color, error);
    if (words_take(words, "d")) {
        *has_d = true;
        return read_share(words, &material->color.w, error);
    }
    if (words_take(words, "Tr")) {
        float transparency = 0;
        bool read = read_share(words, &transparency, error);
        if (!*has_d)
            material->color.w = 1 - transparency;
        return read;
    }

    Message keyword = words_word(words);
    reading->names_maps |= is_map(keyword.text);
    if (same_ignoring_case(keyword.text, "map_Kd"))
        read_color_map(words, &material->map, &reading->model);
    else if (is_map(keyword.text))
        model_leave_out(&reading->model, "maps other than the colour");
    else
        model_leave_out(&reading->model, "materials' settings other than colour and opacity");
    return true;
}

static void read_lines(Reading *reading, const char *name, Words *words, Material **materials)
{
    int current = -1;
    bool has_d = false, has_complained = false;
    do {
        Message error;
        if (words_take(words, "newmtl")) {
            current = material_named(materials, words_rest(words).text);
            (*materials)[current].is_defined = true;
            has_d = false;
        } else if (current >= 0 && !words_ended(words)) {
            bool read = read_setting(reading, words, &(*materials)[current], &has_d, &error);
            if (!read && !has_complained)
                model_leave_out(
                    &reading->model,
                    message("a setting in %s (%s)", printable(name).text, error.text).text);
            has_complained |= !read;
        }
    } while (words_next_line(words));
}

void read_mtl(Reading *reading, const char *name, Material **materials)
{
    Bytes file = {0};
    Words words;
    Message error;
    bool found = read_beside(reading, name, &file, &error);
    const char *second = strstr(name, ".mtl ");
    if (!found && second) { /* not one file with a space in its name, but several */
        read_mtl(reading, message("%.*s", (int)(second + 4 - name), name).text, materials);
        read_mtl(reading, second + 5, materials);
    } else if (found && words_start(&words, file, &error)) {
        read_lines(reading, name, &words, materials);
    } else {
        model_leave_out(&reading->model, message("its materials (%s)", error.text).text);
    }
    file_free(file);
}
