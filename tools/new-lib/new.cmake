# The program behind tools/new. Where there is no shell:
#     cmake -DDIR=my-glass -DDEMO=teapot [-DMODEL=vase.obj] -P tools/new-lib/new.cmake
cmake_minimum_required(VERSION 3.20)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
include(${root}/cmake/named_files.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/model.cmake)

macro(refuse why)
    message("tools/new: ${why}")
    message(FATAL_ERROR "Nothing was written.")
endmacro()

# Copies each NAME=PATH to that name in the folder.
function(copy_named files folder)
    foreach(entry ${files})
        string(REGEX MATCH "^([^=]*)=(.*)" entry "${entry}")
        configure_file("${CMAKE_MATCH_2}" "${folder}/${CMAKE_MATCH_1}" COPYONLY NO_SOURCE_PERMISSIONS)
    endforeach()
endfunction()

if("${DIR}" STREQUAL "" OR DIR MATCHES "[][;*?]")
    refuse("name a folder, without any of [ ] * ? or a semicolon, which CMake cannot build in")
endif()
get_filename_component(folder "${DIR}" ABSOLUTE)
file(GLOB contents "${folder}/*")
if(contents OR (EXISTS "${folder}" AND NOT IS_DIRECTORY "${folder}"))
    refuse("${DIR} is not an empty folder")
endif()

if(MODEL AND NOT DEMO)
    set(DEMO teapot)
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
if(MODEL)
    get_filename_component(model "${MODEL}" ABSOLUTE)
    check_model("${model}" ${source})
endif()

file(COPY ${source} ${root}/common ${root}/LICENSE DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
file(GLOB parts ${root}/demos/${DEMO}/*.c)
if(parts)
    file(COPY ${root}/demos/${DEMO} DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
endif()
foreach(kind shaders assets)
    file(MAKE_DIRECTORY "${folder}/${kind}")
    files_named_in(files "${source};${parts}" ${root}/${kind})
    copy_named("${files}" "${folder}/${kind}")
endforeach()
if(MODEL)
    copy_model("${model}" "${folder}")
    copy_loaders("${folder}")
    set(ADD_LOADERS "\nadd_subdirectory(loaders)")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/CMakeLists.txt.in "${folder}/CMakeLists.txt" @ONLY)
file(WRITE "${folder}/.gitignore" "/build/\n")

message("Wrote ${DIR}. The demo is ${DEMO}.c, and common/main.c runs it. In that folder:

    cmake -B build && cmake --build build
    build/${DEMO}

For the panel and the inspector, add to the first command: -DBLENDLAB_LAB=\"${root}\"")
