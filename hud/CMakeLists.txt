if(WIN32)
  pkg_check_modules(HUD_LIBRARIES REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf libpng zlib)
  keep_own_main(PkgConfig::HUD_LIBRARIES)
  target_link_libraries(PkgConfig::HUD_LIBRARIES INTERFACE dwmapi)
else()
  pkg_check_modules(HUD_LIBRARIES REQUIRED IMPORTED_TARGET
                    sdl2 SDL2_ttf libpng zlib fontconfig x11 xext xfixes xrandr)
endif()

find_library(CIVETWEB_LIBRARY civetweb REQUIRED) # it has no pkg-config file
find_file(CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# A library, so that the tests can reach all but main().
glob_for_platform(sources *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(hud STATIC ${sources})
target_link_libraries(hud PUBLIC ${CIVETWEB_LIBRARY} tail PkgConfig::HUD_LIBRARIES platform_resources)
target_compile_definitions(hud PUBLIC POKERHUD_VERSION="${PROJECT_VERSION}")
set_source_files_properties(base/paths.c PROPERTIES COMPILE_DEFINITIONS
                            INSTALLED_DATA_FROM_PROGRAM="${data_from_program}")

add_executable(pokerhud main.c)
target_link_libraries(pokerhud PRIVATE hud)
set_target_properties(pokerhud PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its files beside itself. Windows lets few users make links.
if(WIN32)
  add_custom_target(shipped_files ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/layouts
                                  ${PROJECT_BINARY_DIR}/layouts)
  add_dependencies(pokerhud shipped_files)
  file(COPY ${bundled_fonts} DESTINATION ${PROJECT_BINARY_DIR}/fonts)
else()
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/layouts ${PROJECT_BINARY_DIR}/layouts SYMBOLIC)
endif()

# The app's page. Its scripts share one scope, and run in this order.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/web/parts/*.js)
file(GLOB views CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/web/views/*.js)
file(GLOB styles CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/web/styles/*.css)
string(JOIN "," scripts web/dom.js web/api.js web/router.js ${parts} ${views} web/main.js)
string(JOIN "," styles ${styles})
embed_files(page page_template=web/page.html page_style=${styles} page_charts=${CHART_JS}
            page_scripts=${scripts}
            page_ranges=ranges/shove.jsonl,ranges/call.jsonl,ranges/call_icm.jsonl)
target_link_libraries(hud PRIVATE page)
