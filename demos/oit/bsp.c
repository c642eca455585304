/* Binary space partitioning. Nothing on the far side of a plane can hide anything on the eye's
 * side. So cut the scene by planes once, until every piece has a place of its own, and each frame
 * only has to ask which side of each plane the eye is on. Exact for as long as the glass is rigid.
 */
#include "bsp_tree.h"
#include "method.h"

static BspTree tree;
static Mesh mesh;

static void draw(const Frame *frame)
{
    bsp_order_from(&tree, eye_position(frame));
    mesh_reorder(&mesh, &tree.pieces);

    /* One ordinary blended draw. */
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    draw_glass(glass.program, frame, &mesh);
    glDepthMask(GL_TRUE);
}

static const char *prepare(int width, int height)
{
    (void)width, (void)height;
    static unsigned revision;
    static const char *refusal;
    if (revision != glass.revision) {
        revision = glass.revision;
        refusal = bsp_build(&tree, glass.geometry);
        if (!refusal) /* its indices come with each frame */
            mesh_upload(&mesh,
                        &(Geometry){.vertices = tree.pieces.vertices, tree.pieces.vertex_count});
    }
    return refusal;
}

static Message readout(void)
{
    return message("cut into %s", grouped(tree.pieces.index_count / 3).text);
}

const Method bsp_method = {.prepare = prepare, .draw = draw, .readout = readout};
