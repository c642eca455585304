#include "app/values.h"

#include "choices.h"
#include "load/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool is_file(const Control *control)
{
    return control->kind == CONTROL_IMAGE || control->kind == CONTROL_MODEL;
}

static size_t value_size(const Control *control)
{
    if (control->kind == CONTROL_TOGGLE)
        return sizeof(bool);
    if (control->kind == CONTROL_CHOICE || control->kind == CONTROL_INTEGER)
        return sizeof(int);
    return (size_t)control->components * sizeof(float);
}

Value value_get(const Control *control)
{
    Value value = {0};
    if (!is_file(control))
        memcpy(value.bytes, control->toggle, value_size(control));
    return value;
}

void value_set(const Control *control, Value value)
{
    if (!is_file(control))
        memcpy(control->toggle, value.bytes, value_size(control));
}

bool value_equal(Value a, Value b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

Message number_text(float number)
{
    for (int decimals = 0; decimals <= 9; decimals++) {
        Message text = message("%.*f", decimals, number);
        if (strtof(text.text, NULL) == number)
            return text;
    }
    return message("%.9g", number);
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
    memcpy(control->numbers, numbers, value_size(control));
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

Message value_text(const Control *control)
{
    if (control->kind == CONTROL_TOGGLE)
        return message("%s", *control->toggle ? "on" : "off");
    if (control->kind == CONTROL_CHOICE) {
        const char *name = choice_name(control->choices, *control->choice);
        return message("%s", name ? name : "?");
    }
    if (control->kind == CONTROL_INTEGER)
        return *control->integer == ALL ? message("all") : message("%d", *control->integer);
    Message text = {""};
    for (int i = 0; i < control->components; i++)
        message_add(&text, "%s%s", i ? "," : "", number_text(control->numbers[i]).text);
    return text;
}

static void step_choice(const Control *control, int direction)
{
    int count = 0, at = 0;
    for (; control->choices[count].name; count++)
        if (control->choices[count].value == *control->choice)
            at = count;
    if (count > 0)
        *control->choice = control->choices[(at + direction + count) % count].value;
}

/* The neighbour in the series 1, 3, 10, 30, 100... */
static double next_round_number(double number, int direction)
{
    double below = 0, rung = 1;
    for (int i = 0; direction > 0 ? rung <= number : rung < number; i++) {
        below = rung;
        rung = i % 2 ? rung / 3 * 10 : rung * 3;
    }
    return direction > 0 ? rung : below;
}

static double stepped(const Control *control, double number, int direction)
{
    if (direction > 0 ? number >= control->max : number <= control->min)
        return direction > 0 ? control->min : control->max;
    double next = control->step == 0 ? next_round_number(number, direction)
                                     : round((number + direction * control->step) * 1e4) / 1e4;
    return fmin(fmax(next, control->min), control->max) + 0.0;
}

static void step_integer(const Control *control, int direction)
{
    int *value = control->integer, end = (int)(direction > 0 ? control->max : control->min);
    if (*value == ALL)
        *value = (int)(direction > 0 ? control->min : control->max);
    else if (control->allows_all && *value == end)
        *value = ALL;
    else
        *value = (int)stepped(control, *value, direction);
}

void value_step(const Control *control, int component, int direction)
{
    if (control->kind == CONTROL_TOGGLE)
        *control->toggle = !*control->toggle;
    else if (control->kind == CONTROL_CHOICE)
        step_choice(control, direction);
    else if (control->kind == CONTROL_INTEGER)
        step_integer(control, direction);
    else if (!is_file(control))
        control->numbers[component] =
            (float)stepped(control, control->numbers[component], direction);
}
