#include "inspector/fixes/recipes.h"

#include "inspector/fixes/objects.h"
#include "inspector/simulate/names.h"

#include <stb_ds.h>
#include <string.h>

enum { MOST_DRAWS_NAMED = 3 };

/* p5.js calls its context drawingContext. */
static Message with_p5_context(const char *text)
{
    Message result = {""};
    for (const char *found; (found = strstr(text, "gl.")); text = found + strlen("gl."))
        message_add(&result, "%.*sdrawingContext.", (int)(found - text), text);
    message_add(&result, "%s", text);
    return result;
}

/* Writes each line of the text in the user's language, under the heading if there is one. */
static void write_calls(Writer *writer, const char *heading, const char *text)
{
    if (heading && *text)
        write_line(writer, "%s", heading);
    while (*text) {
        int length = (int)strcspn(text, "\n");
        Message line = respelled(message("%.*s", length, text).text, writer->syntax);
        if (writer->library == LIBRARY_P5)
            line = with_p5_context(line.text);
        write_line(writer, "%s", line.text);
        text += text[length] ? length + 1 : length;
    }
}

/* "draw 2 (blue glass) and draw 3 (red glass)", or "each of these 40 draws: 2, 3, 4, ..." */
static Message list_draws(const Action *const *draws)
{
    int count = (int)arrlen(draws), listed = min_int(count, 4 * MOST_OBJECTS_LISTED);
    bool is_long = count > MOST_DRAWS_NAMED;
    Message text = {""};
    if (is_long)
        text = message("each of the %s draws with the numbers ", grouped((size_t)count).text);
    for (int i = 0; i < listed; i++) {
        if (i > 0)
            message_add(&text, i == count - 1 ? " and " : ", ");
        if (is_long)
            message_add(&text, "%d", draws[i]->event->draw);
        else
            message_add(&text, "%s", action_words(draws[i]).text);
    }
    if (listed < count)
        message_add(&text, ", ...");
    if (is_long && draws[0]->origin)
        message_add(&text, " (the first is at %s)", draws[0]->origin);
    return text;
}

/* Draws that need the same lines. */
typedef struct {
    Recipe recipe;
    const Action **draws; /* an stb_ds array */
} Group;

static bool recipes_equal(const Recipe *a, const Recipe *b)
{
    return strcmp(a->set_up.text, b->set_up.text) == 0 &&
           strcmp(a->before.text, b->before.text) == 0 && strcmp(a->after.text, b->after.text) == 0;
}

static void add_to_group(Group **groups, const Recipe *recipe, const Action *draw)
{
    int at = 0;
    while (at < arrlen(*groups) && !recipes_equal(&(*groups)[at].recipe, recipe))
        at++;
    if (at == arrlen(*groups))
        arrput(*groups, ((Group){.recipe = *recipe}));
    Group *group = &(*groups)[at];

    /* A demo's long draw comes in parts. */
    if (!group->draws || arrlast(group->draws)->event->draw != draw->event->draw)
        arrput(group->draws, draw);
}

static void write_groups(Writer *writer, const Writer *comparing, RecipeMaker make_recipe)
{
    Changed *draws = changed_draws(comparing);
    Group *groups = NULL;
    for (int i = 0; i < arrlen(draws); i++) {
        if (i > 0 && shape_of(comparing->before, draws[i].old) == draws[i - 1].old)
            continue;
        Recipe recipe = make_recipe(comparing, draws[i]);
        add_to_group(&groups, &recipe, draws[i].old);
    }
    for (int i = 0; i < arrlen(groups); i++) {
        const Recipe *recipe = &groups[i].recipe;
        write_line(writer, "// For %s:", list_draws(groups[i].draws).text);
        write_calls(writer, NULL, recipe->set_up.text);
        write_calls(writer, "// Just before the draw:", recipe->before.text);
        write_calls(writer, "// Just after the draw:", recipe->after.text);
        arrfree(groups[i].draws);
    }
    arrfree(groups);
    arrfree(draws);
}

/* `anchor` is the draw that they must move past, or NULL. */
static void write_order_heading(Writer *writer, const Action *anchor, int count)
{
    const char *what = count == 1 ? "this draw" : "these draws";
    const char *with = writer->library == LIBRARY_P5 ? "place and style" : "state";
    if (anchor)
        write_line(writer, "// Move %s to just after %s.", what, action_words(anchor).text);
    if (count == 1)
        write_line(writer, "// Take along the calls that set its %s:", with);
    else
        write_line(writer,
                   "// Make the draws in this order, each with the calls that set its %s:", with);
}

static bool any_comes_before(const Change *order, const Action *anchor)
{
    for (int i = 0; anchor && i < arrlen(order->events); i++)
        if (order->events[i] < anchor->index)
            return true;
    return false;
}

static void write_listed_order(Writer *writer, const Change *order, int count)
{
    const Action *anchor = NULL;
    int last_listed = 0;
    FOR_EACH_ACTION (action, writer->after) {
        if (!change_includes(order, action)) {
            anchor = is_draw(action) ? shape_of(writer->before, action) : NULL;
            last_listed = 0;
            continue;
        }
        if (!last_listed)
            write_order_heading(writer, any_comes_before(order, anchor) ? anchor : NULL, count);
        const Action *shape = shape_of(writer->before, action);
        if (shape->event->draw != last_listed)
            write_line(writer, "//   %s", action_words(shape).text);
        last_listed = shape->event->draw;
    }
}

static void write_order(Writer *writer, const Change *order)
{
    int count = count_objects(writer->before, order->events);
    if (count > MOST_OBJECTS_LISTED) {
        write_line(writer,
                   "// Draw everything opaque first. Then draw the %s transparent objects from the "
                   "farthest to the nearest.",
                   grouped((size_t)count).text);
        write_line(writer, "// Sort them in every frame, by their distance from the camera.");
        return;
    }
    write_listed_order(writer, order, count);
    if (count > 1)
        write_line(writer, "// If the camera or the objects move, sort them from far to near in "
                           "every frame.");
}

/* A depth test is of use only with a depth buffer that is cleared. */
static void write_what_depth_test_needs(Writer *writer)
{
    const Script *script = writer->before;
    bool is_cleared = script->pass->traits & STARTS_CLEARED || script->first_depths;
    FOR_EACH_ACTION (action, script)
        is_cleared |= !is_draw(action) && action->event->buffers & GL_DEPTH_BUFFER_BIT;
    if (!script->has_depth)
        write_line(writer, "// The target has no depth buffer. Ask for one with the window, or "
                           "attach one to the framebuffer.");
    if (!is_cleared)
        write_calls(writer, "// At the start of each frame:", "glClear(GL_DEPTH_BUFFER_BIT);");
}

void write_recipes(Writer *writer, RecipeMaker make_recipe)
{
    /* A remedy with code of its own leaves only the later changes to be written. */
    const Fix *fix = writer->fix;
    Script after_remedy = script_copy(writer->before);
    Writer comparing = *writer;
    comparing.before = &after_remedy;
    if (fix->remedy && fix->remedy->code) {
        write_calls(writer, NULL, fix->remedy->code(writer->before));
        fix->changes[0].apply(&fix->changes[0], &after_remedy);
    }
    if (change_named(fix->changes, "depth-test"))
        write_what_depth_test_needs(writer);
    write_groups(writer, &comparing, make_recipe);
    const Change *order = change_named(fix->changes, "reorder");
    if (order)
        write_order(writer, order);
    script_free(&after_remedy);
}
