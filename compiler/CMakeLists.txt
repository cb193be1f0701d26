file(GLOB sources CONFIGURE_DEPENDS *.cpp syntax/*.cpp structured/*.cpp machine/*.cpp encode/*.cpp)
add_library(vecgame_compiler STATIC ${sources})
add_library(vecgame::compiler ALIAS vecgame_compiler)
set_target_properties(vecgame_compiler PROPERTIES EXPORT_NAME compiler)
target_include_directories(vecgame_compiler PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(vecgame_compiler PUBLIC vecgame_runtime)

file(GLOB driver_sources CONFIGURE_DEPENDS driver/*.cpp)
add_executable(vecgame ${driver_sources})
target_compile_definitions(vecgame PRIVATE VECGAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(vecgame PRIVATE vecgame_compiler CLI11::CLI11)
target_precompile_headers(vecgame PRIVATE <fmt/format.h> <nlohmann/json.hpp>)
