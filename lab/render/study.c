#include "lab/render/study.h"

#include "lab/system/system.h"

bool is_past(void *deadline)
{
    return system_seconds() >= *(double *)deadline;
}

bool study_inquire(const Study *study, Inquiry *inquiry, double deadline)
{
    return inquiry_advance(inquiry, study->only_for_view ? CONCLUDING : INQUIRY_DONE, is_past,
                           &deadline);
}

const Picture *chosen_page(const Settings *settings)
{
    static Pixel white = {255, 255, 255, 255};
    static const Picture page = {.width = 1, .height = 1, .colors.bytes = &white};
    return settings_choose_page(settings) ? &page : NULL;
}

/* The fragments are large, and are no longer needed once there is a report. */
static void forget_fragments(Study *study)
{
    inquiry_free(&study->inquiry);
    simulation_free(&study->simulation);
    capture_free(&study->judged.capture);
    capture_free(&study->own.capture);
    image_free(&study->pixels);
}

Progress study_advance(Study *study, Renderer *r, double deadline, Message *error)
{
    Progress progress = r->source->study(study, r, deadline, error);
    study->begun = true;
    if (progress != STUDY_WORKING)
        forget_fragments(study);
    return progress;
}

const PixelMap *study_map(const Study *study, View view)
{
    const PixelMap *map = view == VIEW_DEPTH && study->stands_in ? &study->own_depth : &study->map;
    return map->places ? map : NULL;
}

void study_free(Study *study)
{
    forget_fragments(study);
    report_free(&study->report);
    pixel_map_free(&study->map);
    pixel_map_free(&study->own_depth);
    *study = (Study){0};
}

bool study_frame(Study *study, Renderer *r, Message *error)
{
    study_free(study);
    return study_advance(study, r, INFINITY, error) == STUDY_DONE;
}

bool study_pixel(Probe *probe, Renderer *r, int x, int y, Message *error)
{
    if (x >= r->width || y >= r->height)
        return fail(error, "--probe: %d,%d is outside the picture, which ends at %d,%d", x, y,
                    r->width - 1, r->height - 1);
    return r->source->probe(probe, r, x, y, error);
}

bool study_row(Slice *slice, Renderer *r, int x, int y, Message *error)
{
    return r->source->slice(slice, r, x, y, error);
}

GLuint finished_picture(Renderer *r, Message *error)
{
    Study study = {.only_for_view = true};
    View view = r->settings->view;
    bool ready =
        renderer_draw(r, NULL, error) &&
        (!view_needs_survey(view) || study_advance(&study, r, INFINITY, error) == STUDY_DONE);
    GLuint picture = ready ? renderer_picture(r, study_map(&study, view), &r->legend, error) : 0;
    study_free(&study);
    return picture;
}
