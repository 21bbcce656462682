pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET libuv>=1.41)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tail STATIC ${sources})
target_link_libraries(tail PUBLIC core PkgConfig::LIBUV Threads::Threads)
