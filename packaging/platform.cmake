# What differs between systems. Sources in a folder named win32 are for Windows alone, and those in
# unix or x11 are for the others.
include(GNUInstallDirs)

function(glob_for_platform variable)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  list(FILTER found EXCLUDE REGEX "(^|/)(${foreign_folders})/")
  list(TRANSFORM found PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# On Windows, SDL's pkg-config file would rename main() and take the console away.
function(keep_own_main target)
  foreach(kind COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
    get_property(values TARGET ${target} PROPERTY INTERFACE_${kind})
    list(FILTER values EXCLUDE REGEX "SDL_main|SDL2main|mingw32\\.a$|^-mwindows$")
    set_property(TARGET ${target} PROPERTY INTERFACE_${kind} ${values})
  endforeach()
endfunction()

add_library(platform_resources INTERFACE)

if(NOT WIN32)
  set(foreign_folders win32)
  add_compile_definitions(PRINTF_DIALECT=printf)
  set(program_folder ${CMAKE_INSTALL_BINDIR})
  set(data_folder ${CMAKE_INSTALL_DATADIR}/pokerhud)
  set(doc_folder ${CMAKE_INSTALL_DOCDIR})
  file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR}
       ${CMAKE_INSTALL_FULL_DATADIR}/pokerhud)
  return()
endif()

set(foreign_folders "unix|x11")
add_compile_definitions(_WIN32_WINNT=0x0A00 _POSIX_C_SOURCE=200809L WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED
                        __USE_MINGW_ANSI_STDIO=1 PRINTF_DIALECT=__MINGW_PRINTF_FORMAT)
add_link_options(-Wl,--stack,8388608) # as on Linux, for every thread
set(program_folder .)
set(data_folder .)
set(doc_folder .)
set(data_from_program .)

set(POKERHUD_INTER /usr/share/fonts/opentype/inter CACHE PATH "The folder of the font to bundle")
file(GLOB bundled_fonts ${POKERHUD_INTER}/Inter-Medium.otf ${POKERHUD_INTER}/Inter-Bold.otf)

# The icon, the version and the manifest. Tests need the last as much as the program does.
enable_language(RC)
configure_file(packaging/windows/pokerhud.rc.in pokerhud.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/pokerhud.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
set_property(SOURCE ${PROJECT_BINARY_DIR}/pokerhud.rc PROPERTY OBJECT_DEPENDS
             ${PROJECT_SOURCE_DIR}/packaging/windows/pokerhud.manifest
             ${PROJECT_SOURCE_DIR}/assets/icon/pokerhud.ico)
target_link_libraries(platform_resources INTERFACE $<TARGET_OBJECTS:resources>)
add_dependencies(platform_resources resources)
