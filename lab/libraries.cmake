# What the lab needs beyond common/ and inspector/: a font, installed or fetched.

find_file(BLENDLAB_FONT DejaVuSans.ttf NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
set(font ${BLENDLAB_FONT})
set(BLENDLAB_FONT_LICENCE /usr/share/doc/fonts-dejavu-core/copyright CACHE INTERNAL "")
if(NOT font OR BLENDLAB_FETCH)
    message(STATUS "Fetching DejaVu Sans 2.37")
    if(POLICY CMP0135)
        cmake_policy(SET CMP0135 NEW)
    endif()
    FetchContent_Declare(dejavu
        URL https://github.com/dejavu-fonts/dejavu-fonts/releases/download/version_2_37/dejavu-fonts-ttf-2.37.zip
        URL_HASH SHA256=7576310b219e04159d35ff61dd4a4ec4cdba4f35c00e002a136f00e96a908b0a)
    FetchContent_MakeAvailable(dejavu)
    set(font ${dejavu_SOURCE_DIR}/ttf/DejaVuSans.ttf)
    set(BLENDLAB_FONT_LICENCE ${dejavu_SOURCE_DIR}/LICENSE CACHE INTERNAL "")
endif()

add_library(blendlab_lab_libraries STATIC system/libraries.c)
target_link_libraries(blendlab_lab_libraries PUBLIC blendlab_libraries)
target_compile_options(blendlab_lab_libraries PRIVATE -w $<$<BOOL:${BLENDLAB_SANITIZE}>:-fno-sanitize=undefined>)
set_target_properties(blendlab_lab_libraries PROPERTIES C_EXTENSIONS ON)

if(NOT EMSCRIPTEN)
    target_link_libraries(blendlab_lab_libraries PRIVATE blendlab_zlib)
endif()
