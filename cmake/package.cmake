# `cmake --install` and `cpack`. The programs hold all they need; the rest is for reading and editing.

install(FILES README.md LICENSE NOTICE.md TYPE DOC)
install(DIRECTORY docs demos common TYPE DOC)
install(DIRECTORY shaders DESTINATION ${CMAKE_INSTALL_DATADIR}/blendlab)
install(FILES ${BLENDLAB_FONT_LICENCE} TYPE DOC RENAME LICENSE-DejaVu OPTIONAL)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB TGZ)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The blendlab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Drivers are opened at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl-mesa0 | libegl-vendor, libgl1-mesa-dri, libgl1, libgles2")
# blendlab-inspect needs these for pages, and for programs where there is no display.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "chromium | chromium-browser | google-chrome-stable, nodejs (>= 18), xvfb")
include(CPack)
