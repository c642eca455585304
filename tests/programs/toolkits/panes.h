/* The frame that each toolkit's program draws. Include GL first. */
#pragma once

enum { SIDE = 100 };

static inline void draw_pane(float x, float depth, float red, float blue)
{
    const float corners[] = {x - 0.4f, -0.4f, depth, x + 0.4f, -0.4f, depth,
                             x - 0.4f, 0.4f,  depth, x + 0.4f, 0.4f,  depth};
    glColor4f(red, 0, blue, 0.5f);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, 0, corners);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static inline void begin_panes(void)
{
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static inline void draw_near_pane(void)
{
    draw_pane(-0.2f, -0.5f, 1, 0);
}

static inline void draw_far_pane(void)
{
    draw_pane(0.2f, 0.5f, 0, 1);
}

/* The near pane is first, so it hides 20 by 40 pixels of the far one. */
static inline void draw_faulty_panes(void)
{
    begin_panes();
    draw_near_pane();
    draw_far_pane();
}
