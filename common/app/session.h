/* The demo running on a GL context: from settings to scenes, frames and the picture shown. */
#pragma once

#include "app/settings.h"
#include "inspect/probe.h"

/* Two frames with equal moments have the same pixels. */
typedef struct {
    unsigned revision; /* rises with all but the camera and the clock */
    float yaw, pitch, distance, time;
} Moment;

/* Runs the demo's set-up, hands it its files and reads the user's shaders, if any. */
void session_start(void);

void session_resize(int width, int height);

/* Says whether any shader in the --shaders folder changed. */
bool session_reload_shaders(void);

Moment session_moment(void);
bool moment_equal(Moment a, Moment b);

/* The current frame, at one sample a pixel. Fails if the demo cannot draw with these settings. */
bool session_scene(Scene *scene, Message *error);

/* The same geometry as the demo's plain settings draw it, or NULL if the scene is plain itself. */
const Scene *session_plain_scene(const Scene *scene, Scene *storage);

/* Draws the frame, antialiased if that is on and can be seen. With a list, records the calls. */
bool session_draw(CallList *calls, Message *error);

/* Binds a target that holds the current frame at one sample a pixel, drawing it if need be. */
bool session_bind_frame(Message *error);

/* The texture to show for the current view, after session_draw; 0 on failure. The exact and error
 * views are made from `exact`, and show the frame itself while that is NULL. */
GLuint session_picture(const Exact *exact, Legend *legend, Message *error);

bool session_measure(Exact *exact, Message *error);
bool session_probe(Probe *probe, int x, int y, Message *error);

/* Draws the frame and makes the current view of it, waiting for the exact picture if need be. */
GLuint session_finished_picture(Message *error);

/* The picture as the window would show it, top row first. */
bool session_screenshot(Image *picture, Message *error);

/* Returns once GL has drawn all that it was asked to. */
void session_finish(void);
