/* Usage: qt widget|window. A widget is drawn into a texture, which another context then shows. */
#include <QApplication>
#include <QOpenGLWidget>
#include <QOpenGLWindow>

#include "panes.h"

template <class Base> struct Panes : Base {
    void paintGL() override
    {
        draw_faulty_panes();
    }
};

template <class Base> static int run()
{
    Panes<Base> panes;
    panes.resize(SIDE, SIDE);
    panes.show();
    return QApplication::exec();
}

int main(int count, char **arguments)
{
    QSurfaceFormat format;
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
    QApplication application(count, arguments);
    return QApplication::arguments().contains("widget") ? run<QOpenGLWidget>()
                                                        : run<QOpenGLWindow>();
}
