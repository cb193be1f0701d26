# The layers are checked before anything is compiled.
file(GLOB_RECURSE layered CONFIGURE_DEPENDS runtime/*.[ch]pp compiler/*.[ch]pp interface/*.[ch]pp)
add_custom_command(OUTPUT layers.checked DEPENDS ${layered} cmake/layers.cmake
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/layers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch layers.checked
  COMMENT "Checking the layers")
add_custom_target(vecgame_layers DEPENDS layers.checked)

# Parsing the libraries' headers would otherwise take most of the build.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(vecgame_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(vecgame_precompiled PRIVATE vecgame_headers)
target_precompile_headers(vecgame_precompiled PRIVATE
  <algorithm> <chrono> <filesystem> <functional> <future> <map> <optional> <random> <set> <span>
  <boost/multiprecision/cpp_int.hpp> <boost/unordered/unordered_flat_map.hpp>
  <boost/unordered/unordered_flat_set.hpp> <fmt/ranges.h> <tao/pegtl.hpp>)

# Adds the sources of some folders to a target. Each folder is compiled as one unit, so two of its
# files cannot use one name for different things, even in unnamed namespaces.
function(add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    # The folders of the report are small, and are quicker to compile together.
    string(REGEX REPLACE "^report/.*" report group ${folder})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${VECGAME_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

function(add_part target)
  add_folders(${target} ${ARGN})
  add_dependencies(${target} vecgame_layers)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:vecgame_headers>)
  target_precompile_headers(${target} REUSE_FROM vecgame_precompiled)
endfunction()

# Builds a target at -O1, which takes a third less time, and only the named sources at `level`.
function(optimise_only target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  if(EMSCRIPTEN)
    # Less inlining keeps the page small. -Os would do that too, but not with the precompiled header.
    target_compile_options(${target} PRIVATE "SHELL:-mllvm -inline-threshold=25")
  endif()
  if(NOT VECGAME_SANITIZE AND NOT VECGAME_SANITIZE_THREADS AND ARGN)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()

# A static library that other projects link to as vecgame::NAME.
function(add_installed_library name)
  add_library(vecgame_${name} STATIC)
  add_library(vecgame::${name} ALIAS vecgame_${name})
  set_target_properties(vecgame_${name} PROPERTIES EXPORT_NAME ${name})
  add_part(vecgame_${name} ${ARGN})
endfunction()

# Gives the target <lean_modules.inc>, with the name and the text of each module of Lean.
function(embed_lean_modules target)
  file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/compiler/export/lean/Vecgame/*.lean)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM name)
    file(READ ${path} text)
    string(APPEND entries "{\"Vecgame.${name}\", R\"lean(${text})lean\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/lean_modules.inc CONTENT "@entries@" @ONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
