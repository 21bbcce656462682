# What `cmake --install` lays out, and how CPack makes that a Debian package or a Windows zip.
install(TARGETS pokerhud DESTINATION ${program_folder})
install(DIRECTORY layouts DESTINATION ${data_folder})
install(FILES README.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

if(WIN32)
  install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
  install(FILES ${bundled_fonts} DESTINATION fonts)
  if(WINDOWS_LIBRARIES)
    install(DIRECTORY ${WINDOWS_LIBRARIES}/licences DESTINATION . PATTERN cmocka.txt EXCLUDE)
  endif()
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME pokerhud-${PROJECT_VERSION}-windows-x64)
else()
  add_executable(write_manual packaging/linux/manual.c)
  target_link_libraries(write_manual PRIVATE hud)
  add_custom_command(OUTPUT pokerhud.1.gz DEPENDS write_manual
                     COMMAND write_manual ${PROJECT_VERSION} > pokerhud.1
                     COMMAND gzip -9nf pokerhud.1)
  add_custom_target(manual DEPENDS pokerhud.1.gz)
  add_dependencies(pokerhud manual)

  install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)
  install(FILES ${PROJECT_BINARY_DIR}/pokerhud.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES packaging/linux/pokerhud.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/icon/pokerhud.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

  set(CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-inter)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, xdg-utils")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "It reads the hand histories that a poker client writes for \
its player,\nand shows each opponent's statistics beside their seat.")
  set(CPACK_PACKAGE_CONTACT "The pokerhud authors")
  set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                  GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endif()

set(CPACK_STRIP_FILES ON)
include(CPack)
