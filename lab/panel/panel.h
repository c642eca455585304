/* The side panel in a window: scrolling, selection, and what is where. */
#pragma once

#include "lab/panel/painter.h"
#include "lab/viewer/viewer.h"

/* Zero it before its first use. */
typedef struct {
    Items items;
    Bitmap bitmap;
    Spot *spots, selected;
    Spot list;                /* the field whose list is open, if it has a control */
    int anchor_y;             /* where the selected row must stay, while `anchored` */
    int probed_at, probe_top; /* which pixel, and how far down the contents its section is */
    const Control *hovered;
    int scroll, visible_height;
    unsigned files; /* the revision of the inputs that it last showed */
    bool reveal_selected, anchored, showed_help;
} Panel;

const Image *panel_paint(Panel *panel, const Viewer *viewer, int width, int height);

/* Positions are from the panel's top left. The spot is zeroed where there is nothing. */
Spot panel_spot_at(const Panel *panel, int x, int y);
void panel_hover(Panel *panel, Viewer *viewer, int x, int y);

/* Says which key the click stands for, if any. */
int panel_click(Panel *panel, Viewer *viewer, int x, int y);

/* Says whether what was pressed is a slider. */
bool panel_slide(Panel *panel, Viewer *viewer, Spot pressed, int x);

void panel_scroll(Panel *panel, Viewer *viewer, int pixels);

/* F and X. */
void panel_select_next(Panel *panel, Viewer *viewer, int direction);
void panel_change_selected(const Panel *panel, Viewer *viewer, int direction);
