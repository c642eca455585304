# Other people's programs, for the tests of the recorder. They share nothing with blendlab.
function(add_foreign name source)
    add_executable(${name} ${source} libraries.c)
    target_include_directories(${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/headers)
    target_link_libraries(${name} PRIVATE glfw ${ARGN})
    target_compile_options(${name} PRIVATE -g) # so that the recorder can name their lines
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/programs)
endfunction()

add_foreign(glass-loaded glass.c)
add_foreign(glass-linked glass.c GLESv2)
add_foreign(glass-two-lines glass.c blendlab-recorder)
add_foreign(immediate immediate.c GL)
add_foreign(modern modern.c GL)
add_foreign(player player.c GLESv2)
target_compile_definitions(glass-linked PRIVATE LINKED)
target_compile_definitions(glass-two-lines PRIVATE TWO_LINES)

add_foreign(panes toolkits/glfw.c GL pthread)
add_foreign(panes-glut toolkits/glut.c glut GL)
add_foreign(student-glew student/main.c GLEW GL blendlab::recorder)
target_compile_definitions(student-glew PRIVATE WITH_GLEW)
