# The programs that tests/drivers.sh runs. They need no cmocka, so that they cross-compile easily.
add_library(driver_steps OBJECT steps.c)
target_link_libraries(driver_steps PUBLIC blendlab_lab)

add_custom_target(driver-programs)
get_property(demos GLOBAL PROPERTY BLENDLAB_DEMOS)
foreach(demo ${demos})
    link_demo(steps-${demo} demo-${demo} driver_steps steps ${demo} EXCLUDE_FROM_ALL)
    set_target_properties(steps-${demo} PROPERTIES ENABLE_EXPORTS ON) # for its poll()
    add_dependencies(driver-programs steps-${demo})
endforeach()
