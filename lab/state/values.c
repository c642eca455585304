#include "lab/state/values.h"

#include "lab/system/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool value_equal(Value a, Value b)
{
    bool equal = a.whole == b.whole;
    for (int i = 0; i < COUNT(a.numbers); i++)
        equal &= a.numbers[i] == b.numbers[i];
    return equal;
}

bool values_equal(const Value a[MAX_CONTROLS], const Value b[MAX_CONTROLS])
{
    for (int i = 0; i < MAX_CONTROLS; i++)
        if (!value_equal(a[i], b[i]))
            return false;
    return true;
}

Message value_range(const Control *control)
{
    Message range =
        message("%s..%s", number_text(control->min).text, number_text(control->max).text);
    switch (control->kind) {
    case CONTROL_TOGGLE:
        return message("on|off");
    case CONTROL_CHOICE:
        range.text[0] = '\0';
        for (const Choice *choice = control->choices; choice->name; choice++)
            message_add(&range, "%s%s", range.text[0] ? "|" : "", choice->name);
        return range;
    case CONTROL_NUMBER:
    case CONTROL_INTEGER:
        return message("%s%s", range.text, control->allows_all ? "|all" : "");
    case CONTROL_VECTOR:
        return message("x,y,z in %s", range.text);
    case CONTROL_COLOR:
        return message("r,g,b%s in %s", control->components == 4 ? "[,a]" : "", range.text);
    default:
        return message("FILE");
    }
}

static bool parse_toggle(const char *text, bool *value)
{
    if (!same_ignoring_case(text, "on") && !same_ignoring_case(text, "off"))
        return false;
    *value = same_ignoring_case(text, "on");
    return true;
}

static bool parse_choice(const Control *control, const char *text)
{
    if (tolower((unsigned char)text[0]) == 'g' && tolower((unsigned char)text[1]) == 'l' &&
        (text[2] == '_' || text[2] == '.'))
        text += 3;
    for (const Choice *choice = control->choices; choice->name; choice++)
        if (same_ignoring_case(text, choice->name)) {
            *control->choice = choice->value;
            return true;
        }
    return false;
}

/* Up to four numbers in range, between commas. Returns how many, or 0 for anything else. */
static int parse_numbers(const Control *control, const char *text, float numbers[4])
{
    if (text[strspn(text, "0123456789+-.eE, ")] != '\0')
        return 0;
    for (int count = 0; count < 4;) {
        char *end;
        float number = strtof(text, &end);
        if (end == text || number < control->min || number > control->max)
            return 0;
        numbers[count++] = number + 0.0f; /* no -0 */
        end += strspn(end, " ");
        if (*end != ',')
            return *end ? 0 : count;
        text = end + 1;
    }
    return 0;
}

static bool parse_integer(const Control *control, const char *text)
{
    float numbers[4];
    if (control->allows_all && same_ignoring_case(text, "all"))
        *control->integer = ALL;
    else if (parse_numbers(control, text, numbers) == 1 && numbers[0] == floorf(numbers[0]))
        *control->integer = (int)numbers[0];
    else
        return false;
    return true;
}

static bool parse_floats(const Control *control, const char *text)
{
    float numbers[4] = {[3] = 1};
    int count = parse_numbers(control, text, numbers);
    bool opaque_color = control->kind == CONTROL_COLOR && count >= 3 && numbers[3] == 1;
    if (count != control->components && !opaque_color)
        return false;
    memcpy(control->numbers, numbers, (size_t)control->components * sizeof *numbers);
    return true;
}

bool value_parse(const Control *control, const char *text, Message *error)
{
    bool parsed = control->kind == CONTROL_TOGGLE    ? parse_toggle(text, control->toggle)
                  : control->kind == CONTROL_CHOICE  ? parse_choice(control, text)
                  : control->kind == CONTROL_INTEGER ? parse_integer(control, text)
                                                     : parse_floats(control, text);
    const char *kind = control->kind == CONTROL_INTEGER  ? "a whole number in "
                       : control->kind == CONTROL_NUMBER ? "a number in "
                                                         : "";
    return parsed || fail(error, "'%s' is not valid; expected %s%s", printable(text).text, kind,
                          value_range(control).text);
}

void control_describe(JsonWriter *json, const Control *control)
{
    static const char *const kinds[] = {"toggle", "choice", "number", "integer", "vector",
                                        "color",  "file",   "file",   "file"};
    static const Choice on_off[] = {{"on", true}, {"off", false}, {0}};
    json_put_text(json, "name", control->name);
    json_put_text(json, "kind", kinds[control->kind]);
    json_put_text(json, "key", control->key ? (char[]){control->key, '\0'} : NULL);
    json_put_text(json, "variable", control->variable);
    json_put_text(json, "help", control->help);
    json_put_text(json, "range", value_range(control).text);
    if (control->max > control->min) {
        json_put_number(json, "min", control->min, 7);
        json_put_number(json, "max", control->max, 7);
        json_put_number(json, "step", control->step, 7);
    }
    const Choice *choice = control->kind == CONTROL_TOGGLE ? on_off : control->choices;
    if (!choice)
        return;
    json_open(json, "values", '[');
    for (; choice->name; choice++)
        json_put_text(json, NULL, choice->name);
    json_close(json, ']');
}
