/* A fix as raw GL calls. They are written in C, and respelled for WebGL. */
#include "inspector/fixes/objects.h"
#include "inspector/fixes/writer.h"
#include "inspector/simulate/names.h"

#include <stb_ds.h>
#include <string.h>

enum { MOST_DRAWS_NAMED = 3 };

/* Each line of the text. p5.js calls its context drawingContext. */
static void write_calls(Writer *writer, const char *text)
{
    for (const char *line = text; *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        Message spelled = respelled(message("%.*s", length, line).text, writer->syntax),
                result = {""};
        for (const char *at = spelled.text; *at; at++) {
            bool names_context = writer->library == LIBRARY_P5 && strncmp(at, "gl.", 3) == 0;
            message_add(&result, "%.*s", names_context ? 16 : 1,
                        names_context ? "drawingContext" : at);
            at += names_context;
        }
        write_line(writer, "%s", result.text);
        line += length;
    }
}

/* What to type around a draw. All that is changed is put back, so that no other draw changes. */
typedef struct {
    Message before, after;
} Around;

static void add_switch(Around *around, const char *capability, bool old, bool new)
{
    if (old == new)
        return;
    message_add(&around->before, "gl%s(%s);\n", new ? "Enable" : "Disable", capability);
    message_add(&around->after, "gl%s(%s);\n", old ? "Enable" : "Disable", capability);
}

static void add_blend_function(Message *to, const Blend *blend)
{
    message_add(to, "glBlendFuncSeparate(%s, %s, %s, %s);\n", enum_words('F', blend->src_rgb).text,
                enum_words('F', blend->dst_rgb).text, enum_words('F', blend->src_alpha).text,
                enum_words('F', blend->dst_alpha).text);
}

static bool is_still_in_use(const Writer *writer, const Blend *function)
{
    FOR_EACH_ACTION (action, writer->after)
        if (action->blend.enabled && !blend_function_differs(&action->blend, function))
            return true;
    return false;
}

static void add_blend(const Writer *writer, Around *around, const Blend *old, const Blend *new)
{
    add_switch(around, "GL_BLEND", old->enabled, new->enabled);
    if (blend_function_differs(old, new)) {
        add_blend_function(&around->before, new);
        if (is_still_in_use(writer, old))
            add_blend_function(&around->after, old);
    }
    if (old->equation_rgb != new->equation_rgb || old->equation_alpha != new->equation_alpha)
        message_add(&around->before, "glBlendEquation(GL_FUNC_ADD);\n");
    if (old->writes[3] != new->writes[3]) {
        message_add(&around->before, "glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);\n");
        message_add(&around->after, "glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);\n");
    }
}

static void add_depth(const Writer *writer, Around *around, const Action *old, const Action *new)
{
    add_switch(around, "GL_DEPTH_TEST", old->depth.test, new->depth.test);
    if (old->depth.write != new->depth.write) {
        message_add(&around->before, "glDepthMask(%s);\n",
                    new->depth.write ? "GL_TRUE" : "GL_FALSE");
        message_add(&around->after, "glDepthMask(%s);\n",
                    old->depth.write ? "GL_TRUE" : "GL_FALSE");
    }
    if (old->depth.func != new->depth.func) {
        message_add(&around->before, "glDepthFunc(%s);\n", enum_words('e', new->depth.func).text);
        message_add(&around->after, "glDepthFunc(%s);\n", enum_words('e', old->depth.func).text);
    }
    if (new->depth_offset) {
        int units = offset_units(writer, new);
        add_switch(around, "GL_POLYGON_OFFSET_FILL", old->event->traits & USES_POLYGON_OFFSET,
                   true);
        message_add(&around->before, "glPolygonOffset(%d, %d);\n", units < 0 ? -1 : 1, units);
    }
}

static Around calls_around(const Writer *writer, Changed draw)
{
    Around around = {0};
    add_blend(writer, &around, &draw.old->blend, &draw.new->blend);
    add_depth(writer, &around, draw.old, draw.new);
    if (draw.new->faces != BOTH_FACES) {
        message_add(&around.before, "glEnable(GL_CULL_FACE);\nglCullFace(GL_FRONT);\n");
        around.after = message("glCullFace(GL_BACK);\n// Make the same draw again here, for its "
                               "front faces.\nglDisable(GL_CULL_FACE);\n%s",
                               around.after.text);
    }
    return around;
}

/* What is typed once, in the shader or where the texture is made. */
static Message set_up_for(const Writer *writer, Changed draw)
{
    Message text = {""};
    if (draw.new->cutoff > 0)
        message_add(&text,
                    "// At the end of its fragment shader, with the name of that shader's output:\n"
                    "if (gl_FragColor.a < %.2f) discard;\n",
                    draw.new->cutoff);
    if (!draw.new->unfringed)
        return text;
    message_add(&text, "// Before its texture is uploaded:\n%s",
                writer->before->capture->source == FROM_WEBGL
                    ? "glPixelStorei(GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL, GL_TRUE);\n"
                    : "for (int i = 0; i < 4 * width * height; i++)\n"
                      "    if (i % 4 != 3) pixels[i] = (pixels[i] * pixels[i | 3] + 127) / 255;\n");
    if (draw.old->blend.src_rgb == GL_ONE)
        message_add(&text,
                    "// In its shader, no longer multiply the colour by the texel's alpha.\n");
    else if (draw.old->summary.most_alpha < 1 - CLEAR_ALPHA)
        message_add(
            &text,
            "// If its shader multiplies alpha by an opacity, multiply the colour by that too.\n");
    return text;
}

/* "draw 2 (blue glass) and draw 3 (red glass)", or "each of the 40 draws 2, 3, 4, ..." */
static Message list_draws(const Action *const *draws)
{
    int count = (int)arrlen(draws);
    Message text = count > MOST_DRAWS_NAMED
                       ? message("each of the %s draws ", grouped((size_t)count).text)
                       : (Message){""};
    for (int i = 0; i < min_int(count, 4 * MOST_OBJECTS_LISTED); i++)
        message_add(&text, "%s%s",
                    i == 0           ? ""
                    : i == count - 1 ? " and "
                                     : ", ",
                    count > MOST_DRAWS_NAMED ? message("%d", draws[i]->event->draw).text
                                             : action_words(draws[i]).text);
    if (count > 4 * MOST_OBJECTS_LISTED)
        message_add(&text, ", ...");
    if (count > MOST_DRAWS_NAMED && draws[0]->origin)
        message_add(&text, " (the first is at %s)", draws[0]->origin);
    return text;
}

/* Draws that need the same lines. */
typedef struct {
    Around around;
    Message set_up;
    const Action **draws; /* an stb_ds array */
} Group;

static void add_to_group(const Writer *writer, Group **groups, Changed draw)
{
    Group own = {.around = calls_around(writer, draw), .set_up = set_up_for(writer, draw)};
    int at = 0;
    for (; at < arrlen(*groups); at++) {
        const Group *group = &(*groups)[at];
        if (strcmp(group->around.before.text, own.around.before.text) == 0 &&
            strcmp(group->around.after.text, own.around.after.text) == 0 &&
            strcmp(group->set_up.text, own.set_up.text) == 0)
            break;
    }
    if (at == arrlen(*groups))
        arrput(*groups, own);
    const Action ***draws = &(*groups)[at].draws;
    if (!*draws || arrlast(*draws)->event->draw !=
                       draw.old->event->draw) /* a demo's long draw comes in parts */
        arrput(*draws, draw.old);
}

static void write_group(Writer *writer, const Group *group)
{
    write_line(writer, "// For %s:", list_draws(group->draws).text);
    write_calls(writer, group->set_up.text);
    if (group->around.before.text[0])
        write_line(writer, "// Just before the draw:");
    write_calls(writer, group->around.before.text);
    if (group->around.after.text[0])
        write_line(writer, "// Just after it:");
    write_calls(writer, group->around.after.text);
}

static void write_order(Writer *writer, const Change *order)
{
    const Script *script = writer->before;
    int count = count_objects(script, order->events);
    if (count > MOST_OBJECTS_LISTED) {
        write_line(writer,
                   "// Draw everything opaque first. Then draw the %s transparent objects from the "
                   "farthest to the nearest.",
                   grouped((size_t)count).text);
        write_line(writer, "// Sort them in every frame, by their distance from the camera.");
        return;
    }
    write_line(writer, count == 1 ? "// Draw this after the rest of the scene:"
                                  : "// Draw these after the rest of the scene, in this order:");
    for (int i = 0, last = 0; i < arrlen(order->events); i++) {
        const Action *action = script_action(script, order->events[i]);
        if (action->event->draw != last)
            write_line(writer, "//   %s", action_words(action).text);
        last = action->event->draw;
    }
    if (count > 1)
        write_line(
            writer,
            "// If the camera or the objects move, sort them from far to near in every frame.");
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
        write_calls(writer, "// At the start of each frame:\nglClear(GL_DEPTH_BUFFER_BIT);");
}

void write_gl(Writer *writer)
{
    const Fix *fix = writer->fix;
    Script after_remedy = script_copy(writer->before);
    Writer rest = *writer;
    if (fix->remedy && fix->remedy->code) {
        write_calls(writer, fix->remedy->code(writer->before));
        fix->changes[0].apply(&fix->changes[0], &after_remedy);
        rest.before = &after_remedy;
    }
    if (change_named(fix->changes, "depth-test"))
        write_what_depth_test_needs(writer);

    Changed *draws = changed_draws(&rest);
    Group *groups = NULL;
    for (int i = 0; i < arrlen(draws); i++)
        add_to_group(writer, &groups, draws[i]);
    for (int i = 0; i < arrlen(groups); i++) {
        write_group(writer, &groups[i]);
        arrfree(groups[i].draws);
    }
    const Change *order = change_named(fix->changes, "reorder");
    if (order)
        write_order(writer, order);
    arrfree(groups);
    arrfree(draws);
    script_free(&after_remedy);
}
