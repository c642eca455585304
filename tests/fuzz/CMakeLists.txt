# See "Fuzzing" in docs/testing.md.
add_executable(fuzz-model model.c)
target_link_libraries(fuzz-model PRIVATE blendlab_lab -fsanitize=fuzzer)

add_executable(fuzz-options options.c)
target_link_libraries(fuzz-options PRIVATE demo-workbench blendlab_lab -fsanitize=fuzzer)

add_executable(fuzz-capture capture.c)
target_link_libraries(fuzz-capture PRIVATE blendlab_inspector -fsanitize=fuzzer)
