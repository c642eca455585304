/* The linked recorder: the functions of blendlab_inspect.h. */
#include "inspector/record/blendlab_inspect.h"
#include "inspector/record/follow.h"
#include "inspector/record/linked_gl.h"

#include <stdio.h>

static BlendlabLoader real_load;

static BlendlabFunction load_watched(const char *name)
{
    return watched_gl(name, real_load(name));
}

BlendlabLoader blendlab_attach(BlendlabLoader load, void (*get_size)(int *width, int *height))
{
    if (!real_load) {
        real_load = load;
        follow_bind((Binding){
            .context = &real_load, .load = load, .get_size = get_size, .is_by_two_lines = true});
#ifdef _WIN32
        watch_imported_gl();
#endif
    }
    return load_watched;
}

void blendlab_end_frame(void)
{
    static bool has_warned;
    if (real_load)
        follow_swap(0);
    else if (!has_warned)
        fputs("blendlab: no GL call passed through the inspector, as blendlab_loader was not "
              "called\n",
              stderr);
    has_warned = true;
}

void blendlab_capture_next_frame(void)
{
    follow_capture_next_frame();
}
