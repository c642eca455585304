file(GLOB sources CONFIGURE_DEPENDS capture/*.c explain/*.c)
add_library(blendlab_inspector STATIC ${sources})
target_include_directories(blendlab_inspector PUBLIC ..)
target_link_libraries(blendlab_inspector PUBLIC blendlab_common)

file(GLOB shaders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} capture/*.frag)
list(TRANSFORM shaders REPLACE ".+" "\\0=${CMAKE_CURRENT_SOURCE_DIR}/\\0")
embed(blendlab_inspector inspector_files ${shaders})
