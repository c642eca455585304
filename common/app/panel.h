/* The side panel as a whole: scrolling, selection, and what is where. */
#pragma once

#include "app/column.h"

/* Paints it at the layout's size. */
const Image *panel_paint(void);

/* Positions are in the window's pixels. The spot is zeroed where there is nothing. */
Spot panel_spot_at(int x, int y);
void panel_hover(int x, int y);

Spot panel_selected(void);
void panel_select(Spot spot);
void panel_select_next(int direction);

void panel_scroll_by(int pixels);
void panel_scroll_to_top(void);

/* Its contents, from panel_lesson.c and panel_inspector.c. */
void paint_contents(Column *column);
void paint_probe(Column *column);
void paint_legend(Column *column);
void paint_report(Column *column);
