set(BLENDLAB_REFERENCE "" CACHE PATH "Frames of the original pages and other people's models, if any")
set(bin ${PROJECT_BINARY_DIR}/bin)

find_library(CMOCKA_LIBRARY cmocka REQUIRED)
add_library(test_support STATIC support/check.c support/harness.c support/spec.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC blendlab_lab ${CMOCKA_LIBRARY})

# GCC 12's leak check sometimes crashes on Mesa's thread-local memory, unless it leaves that alone.
set(common_environment
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0:intercept_tls_get_addr=0
    BLENDLAB_REFERENCE=${BLENDLAB_REFERENCE}
    BLENDLAB_DATA=${CMAKE_CURRENT_SOURCE_DIR}/data
    BLENDLAB_ASSETS=${PROJECT_SOURCE_DIR}/assets)

set(removed OES_depth24 OES_packed_depth_stencil OES_element_index_uint
    OES_depth_texture OES_texture_half_float OES_texture_float EXT_color_buffer_half_float
    OES_rgb8_rgba8 OES_standard_derivatives EXT_blend_minmax EXT_draw_buffers OES_vertex_array_object)
list(TRANSFORM removed PREPEND -GL_)
list(JOIN removed " " removed)
set(environment_es "")
set(environment_bare ASAN_OPTIONS=detect_leaks=0 MESA_GLES_VERSION_OVERRIDE=2.0 "MESA_EXTENSION_OVERRIDE=${removed}")
set(environment_no-depth-textures BLENDLAB_TEST_NO_DEPTH_TEXTURES=1)
set(environment_gl21 MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLSL_VERSION_OVERRIDE=120 BLENDLAB_TEST_API=gl)

function(register name environment)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "${common_environment};${environment_${environment}}" SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

# A cmocka program linked with a demo, or with none if the source defines its own.
function(add_program name source demo)
    add_executable(test-${name} ${source})
    target_link_libraries(test-${name} PRIVATE ${demo} test_support)
    foreach(environment ${ARGN})
        register(${name}/${environment} ${environment} test-${name})
    endforeach()
endfunction()

add_library(every_demo OBJECT every_demo.c careless.c)
target_link_libraries(every_demo PRIVATE test_support)

add_custom_target(pixel-tests) # for tests/gpu.sh
get_property(demos GLOBAL PROPERTY BLENDLAB_DEMOS)
foreach(demo ${demos})
    add_program(every-${demo} $<TARGET_OBJECTS:every_demo> demo-${demo} es)
    register(steps-${demo}/bare bare test-every-${demo} every_step*)
    register(steps-${demo}/gl21 gl21 test-every-${demo} every_step*)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/pixels/${demo}.c)
        add_program(pixels-${demo} pixels/${demo}.c demo-${demo} es bare gl21)
        add_dependencies(pixel-tests test-pixels-${demo})
    endif()
endforeach()

add_program(inspector inspector.c "" es gl21 no-depth-textures)
register(probe-sprites/no-depth-textures no-depth-textures test-every-sprites the_probe*)
add_program(sort sort.c "" es)
add_program(models models.c "" es)
add_program(import import.c "" es)
add_program(images images.c demo-quads es bare)
add_program(options options.c demo-workbench es)
add_program(lecture lecture.c demo-sorted es)
add_program(viewer viewer.c demo-teapot es)

add_library(interrupt MODULE interrupt.c)
register(command-line es ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh ${bin} $<TARGET_FILE:interrupt>)
register(files es ${CMAKE_CURRENT_SOURCE_DIR}/files.sh ${bin} $<TARGET_FILE_DIR:make-knot>)
register(reference es ${CMAKE_CURRENT_SOURCE_DIR}/reference.sh ${bin})
# GLFW unloads the driver at exit, after which its leaks cannot be told from ours by name.
set(environment_window ASAN_OPTIONS=detect_leaks=0)
register(window window xvfb-run -a -s "-screen 0 2400x1300x24" ${CMAKE_CURRENT_SOURCE_DIR}/window.sh ${bin})
add_library(upright MODULE upright.c)
target_link_libraries(upright PRIVATE glfw GLESv2 ${CMAKE_DL_LIBS})
register(plain window xvfb-run -a -s "-screen 0 2400x1300x24" ${CMAKE_CURRENT_SOURCE_DIR}/plain.sh ${bin}
    $<TARGET_FILE:upright> ${demos})
add_subdirectory(programs)
register(inspect window xvfb-run -a -s "-screen 0 640x480x24 -noreset" ${CMAKE_CURRENT_SOURCE_DIR}/inspect.sh ${bin})
register(recorder window xvfb-run -a -s "-screen 0 640x480x24 -noreset" ${CMAKE_CURRENT_SOURCE_DIR}/recorder.sh ${bin})
register(toolkits window xvfb-run -a -s "-screen 0 640x480x24 -noreset" ${CMAKE_CURRENT_SOURCE_DIR}/toolkits.sh ${bin})
register(two-lines window xvfb-run -a -s "-screen 0 640x480x24 -noreset" ${CMAKE_CURRENT_SOURCE_DIR}/two_lines.sh ${bin})
add_program(capture capture.c "" es)
register(includes es ${CMAKE_CURRENT_SOURCE_DIR}/includes.sh ${bin})

# Compiled here for the warnings and for clang-tidy; new.sh runs them.
add_library(other_demos OBJECT data/demo-1.0.0.c data/demo-2.0.0.c ../tools/new-lib/starter.c)
target_link_libraries(other_demos PRIVATE blendlab_common)
set_tests_properties(plain every-gamma/es every-lantern/es every-oit/es PROPERTIES COST 30) # slow, so first
