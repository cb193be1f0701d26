file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(vecgame_runtime STATIC ${sources})
add_library(vecgame::runtime ALIAS vecgame_runtime)
set_target_properties(vecgame_runtime PROPERTIES EXPORT_NAME runtime)
target_compile_features(vecgame_runtime PUBLIC cxx_std_20)
target_include_directories(vecgame_runtime PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(vecgame_runtime
  PUBLIC absl::flat_hash_map absl::flat_hash_set absl::strings fmt::fmt PkgConfig::gmpxx
         $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:taocpp::pegtl>
  PRIVATE hwy::hwy PkgConfig::cairo Threads::Threads)
