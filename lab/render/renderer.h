/* The demo running on a GL context: from settings to a frame, and to the picture that is shown. */
#pragma once

#include "lab/import/live_shaders.h"
#include "lab/render/inputs.h"
#include "lab/render/present.h"
#include "lab/render/source.h"

/* All that a frame depends on: two with equal moments have the same pixels. */
typedef struct {
    struct {
        Value values[MAX_CONTROLS]; /* of the demo's own controls */
        int width, height, draws;
        unsigned files, shaders, page;
    } subject;
    float yaw, pitch, distance, time;
} Moment;

bool moment_equal(const Moment *a, const Moment *b);

/* Whether at most the camera and the clock differ. */
bool moment_same_subject(const Moment *a, const Moment *b);

typedef struct Renderer {
    Settings *settings;
    int width, height; /* of the picture */
    const FrameSource *source;
    Inputs inputs;
    LiveShaders shaders;
    unsigned shader_revision;
    Presenter presenter;
    Message driver; /* "OpenGL ES on llvmpipe" */
    const char *api_name, *device_name;

    SavedGl start; /* the state that every frame begins with */
    CapturedCall failed_in_setup;
    Reader reader;

    Moment prepared;
    int prepared_samples;
    const char *unavailable; /* what the demo's prepare() said */

    Target frame_target, antialiased_target, spare_target, screenshot_target, compared_target;
    const Target *last_drawn;
    Moment frame_target_moment;
    Image view;
    Legend legend; /* of the last finished_picture */
    GLuint view_texture, label_texture;
} Renderer;

/* Runs the demo's set-up, and reads the user's shaders, if any. */
void renderer_start(Renderer *r);

/* Says whether any shader in the --shaders folder changed. */
bool renderer_reload_shaders(Renderer *r);

/* A capture keeps its own size. */
void renderer_resize(Renderer *r, int width, int height);

/* A few lines about the frame just drawn. */
Message renderer_readout(const Renderer *r);

Moment renderer_moment(const Renderer *r);

/* The current frame, at one sample a pixel. Fails if the demo cannot draw with these settings. */
bool renderer_drawing(Renderer *r, Drawing *drawing, Message *error);

/* Likewise, with this many samples a side for each pixel. */
bool renderer_sampled_drawing(Renderer *r, Drawing *drawing, int samples, Message *error);

/* The same geometry as the demo's plain settings draw it, or NULL if the frame is plain itself. */
const Drawing *renderer_plain_drawing(Renderer *r, const Drawing *drawing, Drawing *storage);

/* Draws the frame, antialiased if that is on and can be seen. With a list, records the calls. */
bool renderer_draw(Renderer *r, CallList *calls, Message *error);

/* One for the inspector to draw into. NULL on failure. */
const Target *renderer_spare_target(Renderer *r, Message *error);

/* Binds a target that holds the current frame at one sample a pixel, drawing it if need be. */
bool renderer_bind_frame(Renderer *r, Message *error);

/* The texture to show for the current view, after renderer_draw; 0 on failure. The views that need
 * a map show the frame itself while that is NULL. */
GLuint renderer_picture(Renderer *r, const PixelMap *map, Legend *legend, Message *error);

/* Gives a target with no depth the picture's size. */
bool renderer_fit_target(Renderer *r, Target *target, Message *error);

/* Returns once GL has drawn all that it was asked to. */
void renderer_finish(const Renderer *r);
