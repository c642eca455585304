#include "inspector/capture/spelling.h"

#include "choices.h"
#include "inspector/capture/hooks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
static const Choice primitives[] = {
    NAMED(POINTS), NAMED(LINES), NAMED(LINE_LOOP), NAMED(LINE_STRIP), NAMED(TRIANGLES),
    NAMED(TRIANGLE_STRIP), NAMED(TRIANGLE_FAN), {"QUADS", 7}, {"QUAD_STRIP", 8}, {"POLYGON", 9}, {0},
};

static const Choice other_enums[] = {
    NAMED(BLEND), NAMED(DEPTH_TEST), NAMED(CULL_FACE), NAMED(SCISSOR_TEST), NAMED(STENCIL_TEST),
    NAMED(DITHER), NAMED(POLYGON_OFFSET_FILL), NAMED(SAMPLE_ALPHA_TO_COVERAGE),
    NAMED(FRONT), NAMED(BACK), NAMED(FRONT_AND_BACK), NAMED(CW), NAMED(CCW),
    NAMED(KEEP), NAMED(REPLACE), NAMED(INCR), NAMED(DECR), NAMED(INVERT), NAMED(INCR_WRAP), NAMED(DECR_WRAP),
    NAMED(BYTE), NAMED(UNSIGNED_BYTE), NAMED(SHORT), NAMED(UNSIGNED_SHORT), NAMED(INT),
    NAMED(UNSIGNED_INT), NAMED(FLOAT), NAMED(ALPHA), NAMED(RGB), NAMED(RGBA), NAMED(LUMINANCE),
    NAMED(DEPTH_COMPONENT), NAMED(DEPTH_COMPONENT16),
    NAMED(ARRAY_BUFFER), NAMED(ELEMENT_ARRAY_BUFFER), NAMED(STATIC_DRAW), NAMED(DYNAMIC_DRAW), NAMED(STREAM_DRAW),
    NAMED(FRAMEBUFFER), NAMED(RENDERBUFFER), NAMED(COLOR_ATTACHMENT0), NAMED(DEPTH_ATTACHMENT),
    NAMED(TEXTURE_2D), NAMED(TEXTURE_CUBE_MAP), NAMED(TEXTURE_MIN_FILTER), NAMED(TEXTURE_MAG_FILTER),
    NAMED(TEXTURE_WRAP_S), NAMED(TEXTURE_WRAP_T), NAMED(UNPACK_ALIGNMENT),
    NAMED(REPEAT), NAMED(MIRRORED_REPEAT), NAMED(CLAMP_TO_EDGE), NAMED(NEAREST), NAMED(LINEAR),
    NAMED(NEAREST_MIPMAP_NEAREST), NAMED(NEAREST_MIPMAP_LINEAR),
    NAMED(LINEAR_MIPMAP_NEAREST), NAMED(LINEAR_MIPMAP_LINEAR),
    NAMED(VERTEX_SHADER), NAMED(FRAGMENT_SHADER), NAMED(COMPILE_STATUS), NAMED(LINK_STATUS),
    NAMED(INVALID_ENUM), NAMED(INVALID_VALUE), NAMED(INVALID_OPERATION), NAMED(OUT_OF_MEMORY),
    NAMED(INVALID_FRAMEBUFFER_OPERATION),
    {"MIN", BLEND_MIN}, {"MAX", BLEND_MAX}, {"RGBA8", 0x8058}, {"UNIFORM_BUFFER", 0x8A11},
    {"READ_FRAMEBUFFER", 0x8CA8}, {"DRAW_FRAMEBUFFER", 0x8CA9}, {"MULTISAMPLE", 0x809D},
    {"UNPACK_FLIP_Y_WEBGL", 0x9240}, {"UNPACK_PREMULTIPLY_ALPHA_WEBGL", 0x9241}, {0},
};

static const Choice clear_bits[] = {
    NAMED(COLOR_BUFFER_BIT), NAMED(DEPTH_BUFFER_BIT), NAMED(STENCIL_BUFFER_BIT), {0},
};
// clang-format on

const char *enum_name(char kind, GLenum value)
{
    /* 0 and 1 mean different things in the first two lists. */
    const Choice *const lists[] = {kind == 'P'                ? primitives
                                   : kind == 'F' || value > 1 ? blend_factors
                                                              : other_enums,
                                   other_enums, depth_functions, blend_equations};
    for (int i = 0; i < COUNT(lists); i++)
        if (choice_name(lists[i], value))
            return choice_name(lists[i], value);
    return "?";
}

Message enum_words(char kind, GLenum value)
{
    if (value >= GL_TEXTURE0 && value <= GL_TEXTURE31)
        return message("GL_TEXTURE%u", value - GL_TEXTURE0);
    const char *name = enum_name(kind, value);
    return *name != '?' ? message("GL_%s", name) : message(value > 9 ? "0x%04X" : "%u", value);
}

static Message spell_argument(char kind, const char *text)
{
    char *end;
    unsigned long value = strtoul(text, &end, 10);
    Message bits = {""};
    if (!isdigit((unsigned char)*text) || *end)
        return printable(text);
    if (kind == 'b')
        return message("%s", value ? "GL_TRUE" : "GL_FALSE");
    if (kind == 'm' && value &&
        !(value &
          ~(unsigned long)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT))) {
        for (const Choice *bit = clear_bits; bit->name; bit++)
            if (value & bit->value)
                message_add(&bits, "%sGL_%s", bits.text[0] ? " | " : "", bit->name);
        return bits;
    }
    /* Where the kind is not known, a large number that has a name probably means it. */
    bool named = kind ? strchr("eFPm", kind) != NULL
                      : value >= GL_TEXTURE_2D && *enum_name('e', (GLenum)value) != '?';
    return named ? enum_words(kind, (GLenum)value) : printable(text);
}

Message call_spelled(const char *call_text, Syntax syntax)
{
    int length = (int)strcspn(call_text, "\t"), count = 0;
    Message name = printable(message("%.*s", length, call_text).text),
            text = message("gl%s(", name.text);
    for (const char *at = call_text; (at = strchr(at, '\t')); at++)
        count++;
    /* WebGL's forms of some calls have other arguments than C's. */
    CallId id = call_named(name.text);
    bool known =
        id < CALL_COUNT && count > 0 && argument_kind(id, count - 1) && !argument_kind(id, count);
    for (int i = 0; i < count; i++) {
        call_text += length + 1;
        length = (int)strcspn(call_text, "\t");
        message_add(&text, "%s%s", i ? ", " : "",
                    spell_argument(known ? argument_kind(id, i) : 0,
                                   message("%.*s", length, call_text).text)
                        .text);
    }
    message_add(&text, ");");
    return respelled(text.text, syntax);
}

Message respelled(const char *text, Syntax syntax)
{
    static const char *const in_js[][2] = {{"GL_TRUE", "true"},
                                           {"GL_FALSE", "false"},
                                           {"GL_", "gl."},
                                           {"glClearDepthf", "gl.clearDepth"},
                                           {"glDepthRangef", "gl.depthRange"}};
    if (syntax == SYNTAX_C)
        return message("%s", text);
    Message result = {""};
    for (const char *at = text; *at;) {
        bool starts_word = at == text || !(isalnum((unsigned char)at[-1]) || at[-1] == '_');
        int i = starts_word ? 0 : COUNT(in_js);
        while (i < COUNT(in_js) && strncmp(at, in_js[i][0], strlen(in_js[i][0])) != 0)
            i++;
        if (i < COUNT(in_js)) {
            message_add(&result, "%s", in_js[i][1]);
            at += strlen(in_js[i][0]);
        } else if (starts_word && at[0] == 'g' && at[1] == 'l' && isupper((unsigned char)at[2])) {
            message_add(&result, "gl.%c", tolower(at[2]));
            at += 3;
        } else {
            message_add(&result, "%c", *at++);
        }
    }
    return result;
}

Message blend_terms(GLenum equation, const char *source, const char *destination, char gap)
{
    if (equation == BLEND_MIN || equation == BLEND_MAX)
        return message("the %s of source and destination",
                       equation == BLEND_MIN ? "lesser" : "greater");
    if (equation == GL_FUNC_REVERSE_SUBTRACT)
        return message("%s%c− %s", destination, gap, source);
    return message("%s%c%s %s", source, gap, equation == GL_FUNC_SUBTRACT ? "−" : "+", destination);
}

static Message term(const char *operand, GLenum factor)
{
    return message("%s × %s", operand, enum_name('F', factor));
}

Message blend_formula(const Blend *blend, bool alpha)
{
    return blend_terms(alpha ? blend->equation_alpha : blend->equation_rgb,
                       term("source", alpha ? blend->src_alpha : blend->src_rgb).text,
                       term("destination", alpha ? blend->dst_alpha : blend->dst_rgb).text, '\n');
}
