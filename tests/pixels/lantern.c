#include "support/harness.h"

#include <stb_ds.h>

/* What a draw must make of the pixel, by its name. */
static Color expected_after(const ProbedFragment *fragment)
{
    Color source = color_of_vector(fragment->source), after = color_of_vector(fragment->before);
    for (int i = 0; i < 3; i++)
        after.v[i] = *fragment->name == 'p' ? after.v[i] * source.v[i]
                     : *fragment->name == 'r'
                         ? fmin(1, after.v[i] + source.v[i])
                         : fmin(1, after.v[i] * (1 - source.v[3]) + source.v[i]);
    return after;
}

TEST(panes_multiply_reflections_add_and_particles_are_premultiplied)
{
    Probe probe = {0};
    int blended = 0;
    use("%s", "");
    if (!can_inspect())
        skip();
    for (int y = 20; y < HEIGHT; y += 20) {
        assert_true(study_pixel(&probe, &lab.renderer, WIDTH / 2 + 3, y, &(Message){""}));
        double last_pane = 1;
        for (const ProbedFragment *f = probe.fragments;
             f < probe.fragments + arrlen(probe.fragments); f++) {
            if (f->fate != FATE_DRAWN || !f->blend.enabled)
                continue;
            blended++;
            CHECK(is_close(color_of_vector(f->after), expected_after(f), 2), "%s in row %d",
                  f->name, y);
            assert_true(*f->name != 'p' || f->depth <= last_pane);
            last_pane = *f->name == 'p' ? f->depth : last_pane;
        }
    }
    assert_true(blended > 20);
    probe_free(&probe);
}

RUN_WITH_GL(cmocka_unit_test(panes_multiply_reflections_add_and_particles_are_premultiplied))
