pkg_check_modules(HUD_LIBRARIES REQUIRED IMPORTED_TARGET
                  sdl2 SDL2_ttf fontconfig inih libpng x11 xext xfixes)

# A library, so that the tests can reach all but main().
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(hud STATIC ${sources})
target_link_libraries(hud PUBLIC tail PkgConfig::HUD_LIBRARIES)

add_executable(pokerhud main.c)
target_link_libraries(pokerhud PRIVATE hud)
target_compile_definitions(pokerhud PRIVATE POKERHUD_VERSION="${PROJECT_VERSION}")
set_target_properties(pokerhud PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its layouts beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/layouts ${PROJECT_BINARY_DIR}/layouts SYMBOLIC)
