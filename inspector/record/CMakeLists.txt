# Shared libraries that show only their public names: the program has a glad and an stb of its own.
set_target_properties(blendlab_libraries blendlab_common blendlab_capture PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

function(add_recorder name kind)
    add_library(${name} ${kind} attach.c bound_target.c callers.c clears.c draws.c foreign_gl.c
        history.c lists.c passes.c recorder.c ${ARGN})
    target_compile_definitions(${name} PRIVATE BLENDLAB_BUILDING_RECORDER)
    target_include_directories(${name} INTERFACE .)
    target_link_libraries(${name} PRIVATE blendlab_capture ${CMAKE_DL_LIBS})
    set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

add_recorder(blendlab-recorder SHARED)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_recorder(blendlab-preload MODULE preload.c)
    set_source_files_properties(preload.c PROPERTIES COMPILE_OPTIONS -O2) # for its tail call
endif()
