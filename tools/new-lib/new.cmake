# The program behind tools/new. Where there is no shell:
#     cmake -DDIR=my-glass -DDEMO=teapot -P tools/new-lib/new.cmake
cmake_minimum_required(VERSION 3.20)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
include(${root}/cmake/named_files.cmake)

macro(refuse why)
    message("tools/new: ${why}")
    message(FATAL_ERROR "Nothing was written.")
endmacro()

if("${DIR}" STREQUAL "" OR DIR MATCHES "[][;*?]")
    refuse("name a folder, without any of [ ] * ? or a semicolon, which CMake cannot build in")
endif()
get_filename_component(folder "${DIR}" ABSOLUTE)
file(GLOB contents "${folder}/*")
if(contents OR (EXISTS "${folder}" AND NOT IS_DIRECTORY "${folder}"))
    refuse("${DIR} is not an empty folder")
endif()

set(source ${root}/demos/${DEMO}.c)
if("${DEMO}" STREQUAL "" OR DEMO STREQUAL "starter")
    set(DEMO starter)
    set(source ${CMAKE_CURRENT_LIST_DIR}/starter.c)
elseif(NOT EXISTS ${source} OR DEMO MATCHES "[/.]")
    file(GLOB demos RELATIVE ${root}/demos ${root}/demos/*.c)
    string(REPLACE ".c" "" demos "${demos}")
    list(JOIN demos " " demos)
    refuse("there is no demo '${DEMO}'; choose from: ${demos}")
endif()

file(COPY ${source} ${root}/common ${root}/LICENSE DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
file(GLOB parts ${root}/demos/${DEMO}/*.c)
if(parts)
    file(COPY ${root}/demos/${DEMO} DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
endif()
foreach(kind shaders assets)
    file(MAKE_DIRECTORY "${folder}/${kind}")
    files_named_in(files "${source};${parts}" ${root}/${kind})
    foreach(entry IN LISTS files)
        string(REGEX MATCH "^[^=]*" name "${entry}")
        configure_file(${root}/${kind}/${name} "${folder}/${kind}/${name}" COPYONLY NO_SOURCE_PERMISSIONS)
    endforeach()
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/CMakeLists.txt.in "${folder}/CMakeLists.txt" @ONLY)
file(WRITE "${folder}/.gitignore" "/build/\n")

message("Wrote ${DIR}. The demo is ${DEMO}.c, and common/main.c runs it. In that folder:

    cmake -B build && cmake --build build
    build/${DEMO}

For the panel and the inspector, add to the first command: -DBLENDLAB_LAB=\"${root}\"")
