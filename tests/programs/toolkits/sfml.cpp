/* SFML makes hidden contexts of its own before the window's. */
#include <SFML/OpenGL.hpp>
#include <SFML/Window.hpp>

#include "panes.h"

int main()
{
    sf::Window window(sf::VideoMode(SIDE, SIDE), "panes", sf::Style::Default,
                      sf::ContextSettings(24));
    while (window.isOpen()) {
        draw_faulty_panes();
        window.display();
    }
}
