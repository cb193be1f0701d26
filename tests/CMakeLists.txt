find_package(Catch2 REQUIRED)

# Catch2 2 is a header, and its ready-made main() would tie the tests to one standard library.
add_library(test_main STATIC support/main/main.cpp)
target_link_libraries(test_main PUBLIC
  $<IF:$<VERSION_LESS:${Catch2_VERSION},3>,Catch2::Catch2,Catch2::Catch2WithMain>)
target_compile_options(test_main PRIVATE -O0)

add_library(test_settings INTERFACE)
target_link_libraries(test_settings INTERFACE
  vecgame_headers vecgame_compiler test_main $<TARGET_NAME_IF_EXISTS:hwy::hwy>)
set(paths VECGAME_ROOT="${PROJECT_SOURCE_DIR}" VECGAME_COMMAND="${PROJECT_BINARY_DIR}/vecgame")
target_compile_definitions(test_settings INTERFACE ${paths})
# The time goes in the libraries, so the tests themselves are built for a quick compile.
target_compile_options(test_settings INTERFACE -O0)
target_precompile_headers(test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/support/catch.hpp
  <boost/multiprecision/cpp_int.hpp> <boost/unordered/unordered_flat_map.hpp> <fmt/ranges.h>)

add_executable(vecgame_tests fuzz/corpus_test.cpp)
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     runtime/*.cpp compiler/*.cpp interface/*.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
add_folders(vecgame_tests support ${folders})
target_link_libraries(vecgame_tests PRIVATE test_settings vecgame_playground fuzz_readers)
add_dependencies(vecgame_tests vecgame replay)

# The folders that have tests with threads, for a quick build under ThreadSanitizer.
add_executable(thread_tests EXCLUDE_FROM_ALL)
add_folders(thread_tests support runtime/solve runtime/engines/leap runtime/engines/sweep
                         runtime/engines/heaps runtime/tools/shrink)
target_link_libraries(thread_tests PRIVATE test_settings)

include(Catch)
catch_discover_tests(vecgame_tests)

add_executable(replay support/replay/replay.cpp support/shell.cpp)
target_link_libraries(replay PRIVATE vecgame_headers)
target_compile_definitions(replay PRIVATE ${paths})
target_compile_options(replay PRIVATE -O0)

# Each page with a `console` block is a test, named by its path.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB_RECURSE transcripts CONFIGURE_DEPENDS *.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
foreach(page IN LISTS transcripts manual)
  file(STRINGS ${page} blocks REGEX "^```console$")
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${page})
  if(name MATCHES "^tests/compiler/export/lean/")
    add_test(NAME ${name} COMMAND replay ${page} CONFIGURATIONS Lean)
    set_tests_properties(${name} PROPERTIES LABELS lean)
  elseif(blocks)
    add_test(NAME ${name} COMMAND replay ${page})
  endif()
endforeach()
# These need Lean, so only `./run lean` asks for them.
add_test(NAME "Lean accepts random compilations" COMMAND vecgame_tests [lean] CONFIGURATIONS Lean)
set_tests_properties("Lean accepts random compilations" PROPERTIES LABELS lean)

# A program that is not built with the sanitizers cannot link to a library that is.
if(NOT VECGAME_SANITIZE AND NOT VECGAME_SANITIZE_THREADS)
  add_test(NAME "the manual's program builds against the installed library"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/check.sh ${PROJECT_SOURCE_DIR}
                   ${PROJECT_BINARY_DIR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                   -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})
endif()

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
