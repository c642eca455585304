#include "inspector/capture/fragments.h"

#include "inspector/capture/programs.h"
#include "mesh.h"
#include "shader.h"
#include "texture.h"

#include <string.h>

uint8_t style_number(Styles *styles, const GlState *state)
{
    for (int i = 1; i <= styles->count; i++) {
        const Style *known = &styles->list[i];
        if (blend_equal(&known->blend, &state->blend) && depth_equal(known->depth, state->depth))
            return (uint8_t)i;
    }
    if (styles->count == MAX_TAG)
        styles->overflowed = true;
    else
        styles->list[++styles->count] = (Style){state->blend, state->depth};
    return (uint8_t)styles->count;
}

/* Two triangles in one plane, or two that meet at an outline, get depths a little apart: the more
 * so the steeper they are. Closer than that, or than the depth buffer can tell, they tie. */
static bool is_behind(Fragment a, Fragment b)
{
    int tolerance =
        max_int(16 << 2 * max_int(a.steepness, b.steepness), target_depth_bits() == 24 ? 0 : 256);
    return (int)a.depth - tolerance > (int)b.depth;
}

static bool covers(Fragment fragment, const Styles *styles)
{
    return blend_covers(&styles->list[fragment.style].blend, fragment.source.a);
}

Cause fragments_diagnose(const Fragment *fragments, int count, const Styles *styles,
                         uint32_t clear_depth)
{
    int front_solid = INT32_MAX; /* nothing behind it belongs in the picture */
    for (int i = 0; i < count; i++)
        if (covers(fragments[i], styles))
            front_solid = min_int(front_solid, fragments[i].depth);

    Cause cause = CAUSE_OTHER;
    uint32_t stored = clear_depth;
    bool stored_by_glass = false;
    Fragment nearest_solid = {.depth = DEPTH_FAR}, nearest_glass = nearest_solid;
    for (int i = 0; i < count; i++) {
        const Depth *rule = &styles->list[fragments[i].style].depth;
        int depth = fragments[i].depth;
        bool solid = covers(fragments[i], styles);
        if (rule->test && !depth_passes(rule->func, fragments[i].depth, stored)) {
            if (stored_by_glass && fragments[i].depth > stored && depth <= front_solid)
                return CAUSE_HIDDEN_BY_GLASS;
            continue;
        }
        if (rule->test && rule->write) {
            stored = fragments[i].depth;
            stored_by_glass = !solid;
        }

        if (solid && depth == front_solid) /* it paints over every earlier mistake */
            cause = CAUSE_OTHER;
        if (is_behind(fragments[i], nearest_solid))
            cause = CAUSE_OVER_SOLID;
        else if (is_behind(fragments[i], nearest_glass) && cause == CAUSE_OTHER)
            cause = CAUSE_OUT_OF_ORDER;
        Fragment *nearest = solid ? &nearest_solid : &nearest_glass;
        if (depth < nearest->depth)
            *nearest = fragments[i];
    }
    return cause;
}

int fragments_sort(Fragment *fragments, int count, const Styles *styles, bool *tied)
{
    for (int i = 1; i < count; i++) {
        Fragment moving = fragments[i];
        int at = i;
        for (; at > 0 && is_behind(moving, fragments[at - 1]); at--)
            fragments[at] = fragments[at - 1];
        fragments[at] = moving;
    }

    *tied = false;
    for (int i = count - 1; i > 0 && !*tied; i--) {
        *tied = !is_behind(fragments[i - 1], fragments[i]);
        if (covers(fragments[i], styles))
            break;
    }

    for (int i = count - 1; i > 0; i--)
        if (blend_equal(&styles->list[fragments[i].style].blend, &gl_state_default.blend)) {
            memmove(fragments, fragments + i, (size_t)(count - i) * sizeof *fragments);
            return count - i;
        }
    return count;
}

void fragments_blend(const Target *target, Rect box, const Pixel *sources,
                     const uint8_t *style_numbers, const Styles *styles)
{
    static GLuint program, source_texture, style_texture;
    if (!program)
        program = screen_program(inspector_files, "capture/layer.frag");
    gl_state_reset(target->framebuffer, box);
    glUseProgram(program);

    texture_store(&source_texture, box.width, box.height, BYTES_OF(GL_RGBA), sources);
    glActiveTexture(GL_TEXTURE1);
    texture_store(&style_texture, box.width, box.height, BYTES_OF(GL_ALPHA), style_numbers);
    glUniform1i(uniform(program, "styles"), 1);

    for (int style = 1; style <= styles->count; style++) {
        if (!memchr(style_numbers, style, (size_t)box.width * (size_t)box.height))
            continue;
        GlState state = gl_state_inside(box);
        state.blend = styles->list[style].blend;
        gl_state_apply(&state);
        glUniform1f(uniform(program, "style"), (float)style);
        mesh_draw(screen_mesh());
    }
    glActiveTexture(GL_TEXTURE0);
}
