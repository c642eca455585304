#include "inspector/record/canvases.h"

#include "inspector/record/recorder.h"
#include "load/allocate.h"

static Canvas *canvases;
static int numbered;
static long turns;

Canvas *canvas_for(uintptr_t surface)
{
    Canvas **place = &canvases;
    while (*place && (*place)->surface != surface)
        place = &(*place)->next;
    if (!*place) {
        *place = allocate(1, sizeof **place);
        **place = (Canvas){.surface = surface};
    }
    return *place;
}

Canvas *first_canvas(void)
{
    return canvases;
}

int canvas_count(void)
{
    return numbered;
}

long frames_so_far(void)
{
    return turns;
}

void canvas_count_frame(Canvas *canvas)
{
    if (!canvas->number)
        canvas->number = ++numbered;
    canvas->frames++;
    canvas->turn_before = canvas->last_turn;
    canvas->last_turn = ++turns;
}

void canvas_forget_progress(Canvas *canvas)
{
    recorded_frame_free(canvas->progress.recorded);
    canvas->progress = (Progress){0};
}

static bool belongs_to_its_window(const Canvas *canvas)
{
    const Progress *progress = &canvas->progress;
    if (progress->recorded)
        return progress->recorded->screen.color.type != GL_NONE;
    return progress->has_begun && (canvas->number || progress->is_shown);
}

void canvas_hand_over(Canvas *from, Canvas *to)
{
    if (!from || from == to || to->progress.has_begun || belongs_to_its_window(from))
        return;
    canvas_forget_progress(to);
    to->progress = from->progress;
    from->progress = (Progress){0};
}
