pkg_check_modules(TAIL_LIBRARIES REQUIRED IMPORTED_TARGET libuv>=1.41 libzip)
find_library(CSV_LIBRARY csv REQUIRED) # it has no pkg-config file

glob_for_platform(sources *.c)
add_library(tail STATIC ${sources})
target_link_libraries(tail PUBLIC core PkgConfig::TAIL_LIBRARIES ${CSV_LIBRARY} Threads::Threads)
