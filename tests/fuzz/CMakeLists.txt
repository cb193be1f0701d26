# These link only with clang and -DVECGAME_FUZZ=ON; see docs/architecture.md.
add_library(fuzz_readers STATIC readers.cpp)
target_link_libraries(fuzz_readers PUBLIC vecgame_compiler vecgame_headers)

add_custom_target(fuzzers)
foreach(reader program expression tuples fractran certificate)
  add_executable(fuzz_${reader} fuzzer.cpp)
  target_compile_definitions(fuzz_${reader} PRIVATE VECGAME_READER="${reader}")
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_readers -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${reader})
endforeach()
