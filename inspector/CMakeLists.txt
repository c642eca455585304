file(GLOB sources CONFIGURE_DEPENDS capture/*.c explain/*.c)
add_library(blendlab_inspector STATIC ${sources})
target_include_directories(blendlab_inspector PUBLIC ..)
target_link_libraries(blendlab_inspector PUBLIC blendlab_common)
