cmake_minimum_required(VERSION 3.22)
project(vecgame LANGUAGES CXX DESCRIPTION "Compiler, solver and prover for vector addition games")
# A version given to project() would also become that of a parent project which has none.
set(VECGAME_VERSION 1.0.0)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# These settings hold for a whole build, so under add_subdirectory they are left to the parent.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  option(BUILD_TESTING "Build the tests" ON)
endif()

option(VECGAME_INSTALL "Install the command, the libraries and the manual" ${PROJECT_IS_TOP_LEVEL})
option(VECGAME_CAIRO "Let the command plot, if Cairo, Fontconfig and zlib are found" ON)
option(VECGAME_UNITY "Compile each folder as one unit" ON)
option(VECGAME_WERROR "Treat warnings as errors" $ENV{VECGAME_WERROR})
option(VECGAME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(VECGAME_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(VECGAME_FUZZ "Add the coverage that libFuzzer needs; takes VECGAME_SANITIZE and clang" OFF)

add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ 12 warns falsely inside std::string (its bug 105329), and inside Boost's cpp_int.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
else()
  # As in g++, where -Wconversion leaves signs alone.
  add_compile_options(-Wno-sign-conversion)
endif()
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  # Indices are computed in 64 bits, and what they index has been allocated.
  add_compile_options(-Wno-conversion)
endif()
if(VECGAME_WERROR)
  add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
else()
  # The libraries may go into a shared object. The command gets the same flags, since it shares their
  # precompiled header. The second flag keeps the inlining that the first would forbid.
  add_compile_options(-fPIC -fno-semantic-interposition)
endif()

if(VECGAME_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(VECGAME_SANITIZE_THREADS)
  add_compile_options(-O1 -fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
if(VECGAME_FUZZ)
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

include(cmake/dependencies.cmake)
include(cmake/parts.cmake)

add_subdirectory(runtime)
add_subdirectory(compiler)
if(VECGAME_INSTALL)
  include(cmake/install.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
elseif(NOT VECGAME_INSTALL)
  # A parent project builds only the parts that it uses.
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
