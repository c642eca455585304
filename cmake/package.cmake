# `cmake --install` and `cpack`. The programs hold all they need; the rest is for reading and editing.

install(FILES README.md LICENSE NOTICE.md TYPE DOC)
install(DIRECTORY docs demos TYPE DOC)
install(DIRECTORY shaders DESTINATION ${CMAKE_INSTALL_DATADIR}/blendlab)
set(font_licence /usr/share/doc/fonts-dejavu-core/copyright)
if(EXISTS ${font_licence})
    install(FILES ${font_licence} TYPE DOC RENAME LICENSE-DejaVu)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The blendlab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Drivers are opened at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl-mesa0 | libegl-vendor, libgl1-mesa-dri, libgl1, libgles2")
include(CPack)
