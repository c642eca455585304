/* Single-buffered. It draws its one frame with a flush after each pane, and never swaps. */
#include <GL/glut.h>

#include "panes.h"

static void draw(void)
{
    begin_panes();
    draw_near_pane();
    glFlush();
    draw_far_pane();
    glFlush();
}

int main(int count, char **arguments)
{
    glutInit(&count, arguments);
    glutInitDisplayMode(GLUT_SINGLE | GLUT_DEPTH);
    glutInitWindowSize(SIDE, SIDE);
    glutCreateWindow("panes");
    glutDisplayFunc(draw);
    glutMainLoop();
    return 0;
}
