add_executable(vecgame_module module.cpp)
set_target_properties(vecgame_module PROPERTIES OUTPUT_NAME vecgame SUFFIX .mjs)
set_target_properties(vecgame PROPERTIES OUTPUT_NAME command EXCLUDE_FROM_ALL ON)
target_link_libraries(vecgame_module PRIVATE vecgame_playground vecgame_headers embind)
target_link_options(vecgame_module PRIVATE
  -O1  # -O2 needs a newer wasm-opt than conda-forge's Emscripten has
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB
  # The stack lies below the data, so running off it traps and corrupts nothing.
  -Wl,--stack-first)
