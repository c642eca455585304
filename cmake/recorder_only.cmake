# What add_subdirectory and FetchContent give: the target blendlab::recorder. It leaves the other
# project's build type, GLFW and packaging as they are.

set(BLENDLAB_RECORDER_ONLY ON)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

# Unoptimized, reading a frame is very slow. The other project's warnings are for its own code.
if(MSVC)
    add_compile_options(/w) # it refuses /O2 beside a Debug build's /RTC1
else()
    add_compile_options(-O2 -w)
endif()

# Windows looks for a DLL beside the program, which is most often at the top of the build folder.
if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endif()

add_subdirectory(common EXCLUDE_FROM_ALL)
add_subdirectory(inspector EXCLUDE_FROM_ALL)
add_subdirectory(inspector/record)
