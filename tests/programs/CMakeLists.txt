# Other people's programs, for tests/inspect.sh. They share nothing with blendlab.
function(add_foreign name source)
    add_executable(${name} ${source} libraries.c)
    target_include_directories(${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/headers)
    target_link_libraries(${name} PRIVATE glfw ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/programs)
endfunction()

add_foreign(glass-loaded glass.c)
add_foreign(glass-linked glass.c GLESv2)
add_foreign(glass-two-lines glass.c blendlab-recorder)
add_foreign(immediate immediate.c GL)
target_compile_definitions(glass-linked PRIVATE LINKED)
target_compile_definitions(glass-two-lines PRIVATE TWO_LINES)
