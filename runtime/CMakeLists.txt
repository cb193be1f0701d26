add_installed_library(base base claim game formats)
if(fmt_LINKS)
  target_link_libraries(vecgame_base PRIVATE fmt::fmt)
endif()
# The installed headers use its integers of any size.
target_include_directories(vecgame_base SYSTEM PUBLIC $<INSTALL_INTERFACE:${boost_INCLUDE_DIR}>)
target_compile_features(vecgame_base PUBLIC cxx_std_20)
target_include_directories(vecgame_base PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

# With the base, all that a proof must trust.
add_installed_library(checker proof/automata proof/checker proof/checker/periods)
target_link_libraries(vecgame_checker PUBLIC vecgame_base)

add_installed_library(runtime
  engines/honest engines/search engines/leap engines/plan engines/sweep engines/heaps proof/finder
  proof/finder/loops solve tools/play tools/repair tools/shrink tools/coins)
target_link_libraries(vecgame_runtime PUBLIC vecgame_checker
                      PRIVATE $<TARGET_NAME_IF_EXISTS:Threads::Threads> $<TARGET_NAME_IF_EXISTS:hwy::hwy>)
# This sees every position of a box, and its loops are written to be vectorised.
set_source_files_properties(solve/stream.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
# Highway includes these files again for each instruction set.
set_source_files_properties(engines/sweep/kernel.cpp tools/coins/scan.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
