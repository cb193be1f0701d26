find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp runtime/*.cpp compiler/*.cpp)
add_executable(vecgame_tests ${sources} fuzz/corpus_test.cpp)
target_link_libraries(vecgame_tests PRIVATE vecgame_compiler fuzz_readers hwy::hwy Catch2::Catch2WithMain)
target_compile_definitions(vecgame_tests PRIVATE
  VECGAME_ROOT="${PROJECT_SOURCE_DIR}" VECGAME_COMMAND="$<TARGET_FILE:vecgame>")
# The time goes in the libraries, so the tests themselves are built for a quick compile.
target_compile_options(vecgame_tests PRIVATE -O0)
target_precompile_headers(vecgame_tests PRIVATE support/catch.hpp)
add_dependencies(vecgame_tests vecgame)

include(Catch)
catch_discover_tests(vecgame_tests)

# A program that is not built with the sanitizers cannot link to a library that is.
if(NOT VECGAME_SANITIZE)
  add_test(NAME "the manual's program builds against the installed library"
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/check.sh ${PROJECT_SOURCE_DIR}
                   ${PROJECT_BINARY_DIR})
endif()

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
