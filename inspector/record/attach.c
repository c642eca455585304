/* The linked recorder: the functions of blendlab_inspect.h. */
#include "inspector/record/blendlab_inspect.h"
#include "inspector/record/follow.h"

static BlendlabLoader real_load;

static BlendlabFunction load_watched(const char *name)
{
    return watched_gl(name, real_load(name));
}

BlendlabLoader blendlab_attach(BlendlabLoader load, void (*get_size)(int *width, int *height))
{
    if (!real_load) {
        real_load = load;
        follow_bind((Binding){.context = &real_load, .load = load, .get_size = get_size});
    }
    return load_watched;
}

void blendlab_end_frame(void)
{
    if (real_load)
        follow_swap(0);
}

void blendlab_capture_next_frame(void)
{
    follow_capture_next_frame();
}
