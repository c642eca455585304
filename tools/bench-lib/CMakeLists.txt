# What tools/bench measures the demos against.
add_executable(bench-bare-window bare_window.c)
target_link_libraries(bench-bare-window PRIVATE glfw)

add_executable(bench-floor floor.c ${PROJECT_SOURCE_DIR}/demos/crowd/cloud.c)
target_link_libraries(bench-floor PRIVATE blendlab_lab)

add_library(bench-swap-timer MODULE swap_timer.c)
target_link_libraries(bench-swap-timer PRIVATE ${CMAKE_DL_LIBS})
