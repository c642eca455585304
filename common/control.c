#include "control.h"

#include <stdlib.h>

const Choice switches[] = {{"auto", SWITCH_AUTO}, {"on", SWITCH_ON}, {"off", SWITCH_OFF}, {0}};

const char *choice_name(const Choice *choices, unsigned value)
{
    while (choices->name && choices->value != value)
        choices++;
    return choices->name;
}

bool is_file(const Control *control)
{
    return control->kind >= CONTROL_IMAGE;
}

Value value_get(const Control *control)
{
    Value value = {0};
    if (control->kind == CONTROL_TOGGLE)
        value.whole = *control->toggle;
    else if (control->kind == CONTROL_CHOICE)
        value.whole = (int)*control->choice;
    else if (control->kind == CONTROL_INTEGER)
        value.whole = *control->integer;
    for (int i = 0; i < control->components; i++)
        value.numbers[i] = control->numbers[i];
    return value;
}

void value_set(const Control *control, Value value)
{
    if (control->kind == CONTROL_TOGGLE)
        *control->toggle = value.whole;
    else if (control->kind == CONTROL_CHOICE)
        *control->choice = (unsigned)value.whole;
    else if (control->kind == CONTROL_INTEGER)
        *control->integer = value.whole;
    for (int i = 0; i < control->components; i++)
        control->numbers[i] = value.numbers[i];
}

bool control_in_force(const Control *control)
{
    return in_force(*control->choice, !*control->opposite_of);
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
