add_installed_library(compiler . machine syntax structured encode encode/residue induction fractran synthesis export/lean export/solution)
target_include_directories(vecgame_compiler PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(vecgame_compiler PUBLIC vecgame_runtime)
embed_lean_modules(vecgame_compiler)

# Only the interpreters and the choice of residue codes run for long.
optimise_only(vecgame_compiler -O2 machine/interpreter.cpp structured/interpreter.cpp
              encode/residue/answers.cpp encode/residue/placement.cpp)
