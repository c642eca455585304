# For tools/check: all that an exercise is linked with, and the one command that builds one.
add_library(exercise_files STATIC)
target_link_libraries(exercise_files PUBLIC blendlab_libraries)
name_demo(exercise_files exercise)
embed(exercise_files embedded_assets leaf.png=${PROJECT_SOURCE_DIR}/assets/leaf.png)
add_dependencies(exercise_files blendlab_lab_main blendlab_lab blendlab_shaders)

set(ours blendlab_lab blendlab_inspector blendlab_capture blendlab_window blendlab_common exercise_files
    blendlab_shaders blendlab_lab_libraries blendlab_libraries glfw)
list(TRANSFORM ours REPLACE ".+" "'$<TARGET_LINKER_FILE:\\0>'")
list(JOIN ours " " ours)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/build-exercise.sh CONTENT "# Usage: sh build-exercise.sh SOURCE PROGRAM
exec '${CMAKE_C_COMPILER}' -std=c11 -Werror=implicit-function-declaration -I'${PROJECT_SOURCE_DIR}/common' \\
    -isystem '${PROJECT_BINARY_DIR}/headers' -DCGLM_ALL_UNALIGNED -x c \"$1\" -x none -o \"$2\" \\
    '$<TARGET_OBJECTS:blendlab_lab_main>' ${ours} $<$<BOOL:${EGL_LIBRARY}>:${EGL_LIBRARY}> -lz -lm
")

if(BLENDLAB_TESTS) # for the warnings and for clang-tidy
    file(GLOB sources *.c solutions/*.c)
    add_library(exercise_sources OBJECT ${sources})
    target_link_libraries(exercise_sources PRIVATE blendlab_common)
endif()
