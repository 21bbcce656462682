pkg_check_modules(TAIL_LIBRARIES REQUIRED IMPORTED_TARGET libuv>=1.41 libzip libutf8proc)

glob_for_platform(sources *.c)
add_library(tail STATIC ${sources})
target_link_libraries(tail PUBLIC core PkgConfig::TAIL_LIBRARIES Threads::Threads)
