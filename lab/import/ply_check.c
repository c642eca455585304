/* assimp makes up whatever is missing from a PLY file that is cut short. So walk the file once, to
 * see that it holds as many values as its header promises. */
#include "lab/import/formats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PROPERTIES = 128 };

typedef struct {
    const char *at, *end;
    bool ascii, big_endian;
} Cursor;

typedef struct {
    int count_size; /* of a list's length; 0 for a single value */
    int size;
} Property;

static int type_size(const char *type)
{
    if (strstr(type, "char") || strchr(type, '8'))
        return 1;
    if (strstr(type, "short") || strstr(type, "16"))
        return 2;
    return strstr(type, "double") || strstr(type, "64") ? 8 : 4;
}

/* Passes one value, which is read as if it were a list's length. */
static bool take(Cursor *cursor, int size, unsigned long *value)
{
    if (cursor->ascii) {
        cursor->at += strspn(cursor->at, " \t\r\n");
        size = (int)strcspn(cursor->at, " \t\r\n");
    }
    if (size == 0 || cursor->end - cursor->at < size)
        return false;
    if (value) {
        *value = cursor->ascii ? strtoul(cursor->at, NULL, 10) : 0;
        for (int i = 0; i < size && !cursor->ascii; i++)
            *value = *value << 8 | (uint8_t)cursor->at[cursor->big_endian ? i : size - 1 - i];
    }
    cursor->at += size;
    return true;
}

static bool take_element(Cursor *cursor, const Property *properties, int count)
{
    for (int i = 0; i < count; i++) {
        unsigned long length = 1;
        if (properties[i].count_size && !take(cursor, properties[i].count_size, &length))
            return false;
        for (; length > 0; length--)
            if (!take(cursor, properties[i].size, NULL))
                return false;
    }
    return true;
}

bool ply_is_whole(Bytes file, Message *error)
{
    const char *header_end = strstr(file.data, "end_header");
    if (!header_end || !strchr(header_end, '\n'))
        return fail(error, "this is no PLY file, or it is cut short in its header");
    Cursor cursor = {strchr(header_end, '\n') + 1, file.data + file.size, false, false};

    Property properties[MAX_PROPERTIES];
    int property_count = 0;
    unsigned long promised = 0;
    Message name = {""};
    for (const char *line = file.data; line <= header_end; line = strchr(line, '\n') + 1) {
        char words[4][32] = {""};
        sscanf(message("%.*s", (int)strcspn(line, "\n"), line).text, "%31s %31s %31s %31s",
               words[0], words[1], words[2], words[3]);
        if (strcmp(words[0], "format") == 0) {
            cursor.ascii = strcmp(words[1], "ascii") == 0;
            cursor.big_endian = strstr(words[1], "big") != NULL;
        } else if (strcmp(words[0], "property") == 0 && property_count < MAX_PROPERTIES) {
            properties[property_count++] =
                strcmp(words[1], "list") == 0 ? (Property){type_size(words[2]), type_size(words[3])}
                                              : (Property){0, type_size(words[1])};
        } else if (strcmp(words[0], "element") == 0 || strcmp(words[0], "end_header") == 0) {
            for (unsigned long i = 0; i < promised && property_count > 0; i++)
                if (!take_element(&cursor, properties, property_count))
                    return fail(error, "the file is cut short in %s %lu of %lu", name.text, i + 1,
                                promised);
            name = printable(words[1]);
            promised = strtoul(words[2], NULL, 10);
            property_count = 0;
        }
    }
    return true;
}
