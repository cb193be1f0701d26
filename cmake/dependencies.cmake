# Only headers are needed, so any compiler, standard library and word size will do. Built libraries
# are used where they fit. CMAKE_PREFIX_PATH names other places to look.
add_library(vecgame_headers INTERFACE)
foreach(header boost/unordered/unordered_flat_map.hpp fmt/format.h hwy/highway.h nlohmann/json.hpp
               tao/pegtl.hpp CLI/CLI.hpp)
  string(REGEX MATCH "^[A-Za-z]+" library ${header})
  find_path(${library}_INCLUDE_DIR ${header} REQUIRED)
  target_include_directories(vecgame_headers SYSTEM INTERFACE ${${library}_INCLUDE_DIR})
endforeach()
target_include_directories(vecgame_headers INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime/include ${PROJECT_SOURCE_DIR}/compiler/include)

find_package(Threads REQUIRED)

# fmt's library saves seconds in every unit, but may be built for another standard library.
find_package(fmt QUIET)
if(fmt_FOUND)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES fmt::fmt)
  check_cxx_source_compiles("#include <fmt/format.h>\nint main() { return fmt::format(\"{}\", 1)[1]; }"
                            fmt_LINKS)
  unset(CMAKE_REQUIRED_LIBRARIES)
endif()
if(fmt_LINKS)
  target_link_libraries(vecgame_headers INTERFACE fmt::fmt)
else()
  target_compile_definitions(vecgame_headers INTERFACE FMT_HEADER_ONLY)
endif()

# Without Highway's library, the kernel is built only for the compiler's own instruction set.
find_package(hwy QUIET)
if(NOT hwy_FOUND)
  target_compile_definitions(vecgame_headers INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()

find_package(PkgConfig QUIET)
if(VECGAME_CAIRO AND PkgConfig_FOUND)
  pkg_check_modules(drawing IMPORTED_TARGET cairo cairo-pdf zlib)
endif()
