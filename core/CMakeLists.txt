pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET sqlite3>=3.35 libzstd libxxhash
                  expat jansson libutf8proc)

glob_for_platform(sources *.c)
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(core PUBLIC PkgConfig::CORE_LIBRARIES m)

set(statistics words preflop postflop other_trackers more_preflop more_postflop tables)
list(TRANSFORM statistics REPLACE ".+" "statistics_\\0=statistics/\\0.ini")
embed_files(statistics ${statistics})
target_link_libraries(core PRIVATE statistics)
