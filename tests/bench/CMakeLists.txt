add_executable(plain_solver plain_solver.cpp)
add_executable(plain_loop plain_loop.cpp)
add_executable(plain_coins plain_coins.cpp)
add_executable(plain_heaps plain_heaps.cpp)

add_executable(bench_parts parts.cpp)
target_link_libraries(bench_parts PRIVATE vecgame_runtime vecgame_headers)

add_executable(survey survey.cpp)
target_link_libraries(survey PRIVATE vecgame_runtime)

add_custom_target(benchmarks
  DEPENDS vecgame plain_solver plain_loop plain_heaps plain_coins bench_parts survey)
