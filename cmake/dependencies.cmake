# Only headers are needed, so any compiler, standard library and word size will do. Built libraries
# are used where they fit. CMAKE_PREFIX_PATH names other places to look.
add_library(vecgame_headers INTERFACE)
foreach(header boost/unordered/unordered_flat_map.hpp fmt/format.h hwy/highway.h nlohmann/json.hpp
               tao/pegtl.hpp CLI/CLI.hpp)
  string(REGEX MATCH "^[A-Za-z]+" library ${header})
  find_path(${library}_INCLUDE_DIR ${header} REQUIRED
            PATHS /usr/include /usr/local/include /opt/homebrew/include CMAKE_FIND_ROOT_PATH_BOTH)
  set(folder ${${library}_INCLUDE_DIR})
  # The host's C library lies in the same folder, and Emscripten must not see it.
  if(EMSCRIPTEN)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
    file(CREATE_LINK ${folder}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
    set(folder ${PROJECT_BINARY_DIR}/include)
  endif()
  target_include_directories(vecgame_headers SYSTEM INTERFACE ${folder})
endforeach()
target_include_directories(vecgame_headers INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime/include ${PROJECT_SOURCE_DIR}/compiler/include
  ${PROJECT_SOURCE_DIR}/interface/include)

# A page that is opened from a file has no threads.
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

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

# Without Highway's library, the kernels are built only for the compiler's own instruction set.
find_package(hwy QUIET)
if(NOT hwy_FOUND)
  target_compile_definitions(vecgame_headers INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()

find_package(PkgConfig QUIET)
if(VECGAME_CAIRO AND PkgConfig_FOUND)
  pkg_check_modules(drawing cairo cairo-ft cairo-pdf fontconfig libpng)
endif()
