#include "lab/import/mtl.h"

#include "lab/import/words.h"
#include "lab/system/file.h"
#include "load/allocate.h"

#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>

static void read_texture_name(Words *words, Material *material, Model *model)
{
    Message name = words_rest(words);
    const char *file = name.text;
    if (*file == '-' && strchr(file, ' ')) {
        file = strrchr(file, ' ') + 1;
        model_leave_out(model, "the options of map_Kd");
    }
    free(material->texture);
    material->texture = *file ? copy_text(file, strlen(file)) : NULL;
}

static bool read_lines(Words *words, Material **materials, Model *model, Message *error)
{
    Material *material = NULL;
    bool has_d = false; /* Tr is 1 - d, and counts only without it */
    do {
        double v[3];
        if (words_take(words, "newmtl")) {
            Message name = words_rest(words);
            if (shgeti(*materials, name.text) < 0)
                shputs(*materials, ((Material){name.text, {{1, 1, 1, 1}}, NULL}));
            material = shgetp(*materials, name.text);
            has_d = false;
        } else if (material && words_take(words, "Kd")) {
            int count = words_numbers(words, v, 3);
            if (count != 1 && count != 3)
                return words_expected(words, "red, green and blue", error);
            for (int i = 0; i < 3; i++)
                material->color.raw[i] = glm_clamp_zo((float)v[i % count]);
        } else if (material && (words_take(words, "d") || words_take(words, "Tr"))) {
            bool is_d = words->at[-1] == 'd';
            if (words_numbers(words, v, 1) != 1)
                return words_expected(words, "one number", error);
            if (is_d || !has_d)
                material->color.w = glm_clamp_zo((float)(is_d ? v[0] : 1 - v[0]));
            has_d |= is_d;
        } else if (material && words_take(words, "map_Kd")) {
            read_texture_name(words, material, model);
        } else if (!words_ended(words)) {
            model_leave_out(model, strncmp(words->at, "map_", 4) == 0
                                       ? "maps other than the colour"
                                       : "materials' settings other than colour and opacity");
        }
    } while (words_next_line(words));
    return true;
}

bool read_mtl(Reading *reading, const char *name, Material **materials, Message *error)
{
    Bytes file;
    if (!read_beside(reading, name, &file, error)) {
        /* The line names one file with a space in its name, or several. */
        const char *second = strstr(name, ".mtl ");
        if (second)
            return read_mtl(reading, message("%.*s", (int)(second + 4 - name), name).text,
                            materials, error) &&
                   read_mtl(reading, second + 5, materials, error);
        model_leave_out(&reading->model, message("its materials (%s)", error->text).text);
        return true;
    }
    Words words;
    bool read =
        words_start(&words, file, error) && read_lines(&words, materials, &reading->model, error);
    file_free(file);
    return read || fail(error, "%s: %s", printable(name).text, error->text);
}
