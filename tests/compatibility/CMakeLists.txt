# .ci/compatibility builds and runs these. Here they are named for clang-tidy.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
add_library(released_programs OBJECT EXCLUDE_FROM_ALL ${programs})
target_link_libraries(released_programs PRIVATE raum::raum raum_warnings)
