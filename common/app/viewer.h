/* What a window does, whatever its platform. A back end passes on sizes and input (input.h), and
 * loops over viewer_draw and viewer_work. Nothing is drawn while nothing changes. */
#pragma once

#include "app/layout.h"
#include "app/settings.h"

/* What the panel shows, besides the settings and the inspection. */
typedef struct {
    Layout layout;
    CallList calls;
    Legend legend;
    Message readout;
    Message problem; /* why there is no picture */
    Message notice;  /* about the last thing the user did */
    bool notice_is_complaint;
    bool help_open;
} Viewer;

extern Viewer viewer;

/* In framebuffer pixels; 0x0 while minimised. Also call it when the window needs repainting. */
void viewer_resize(int width, int height, float display_scale);

/* Says whether it drew, in which case the back end should show the result. */
bool viewer_draw(GLuint framebuffer);

/* Does a little of the inspector's work. Returns the seconds until there is more to do or draw
 * without new input, or INFINITY. */
double viewer_work(void);

/* Call just before the user changes a control: the next frame then points out the calls that
 * changed, and says so if no pixel did. */
void viewer_expect_change(bool should_show);

void viewer_repaint_panel(void);
void viewer_notify(Message notice);

/* A notice about something that failed; it also goes to standard error and opens the panel. */
void viewer_complain(Message complaint);

/* A PNG of the picture, to be freed; no data, after a complaint, if that fails. */
Bytes viewer_screenshot(void);
