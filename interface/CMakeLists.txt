add_installed_library(report report/output report/tables report/explain report/verdicts report/coins
                             report/graphs report/plots)
target_include_directories(vecgame_report PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(vecgame_report PUBLIC vecgame_compiler)
# These see every position of a box, and their loops are written to be vectorised.
optimise_only(vecgame_report -O3 report/plots/cells.cpp report/plots/grid.cpp report/tables/table.cpp)

add_installed_library(requests api)
target_link_libraries(vecgame_requests PUBLIC vecgame_report)
optimise_only(vecgame_requests -O1)

# Only this library needs Cairo.
set(raster report/plots/raster)
add_installed_library(plot api/plot)
target_link_libraries(vecgame_plot PUBLIC vecgame_requests)
if(drawing_FOUND AND VECGAME_CAIRO)
  target_sources(vecgame_plot PRIVATE ${raster}/pdf.cpp ${raster}/pen.cpp ${raster}/picture.cpp
                                      ${raster}/png.cpp)
  target_include_directories(vecgame_plot SYSTEM PRIVATE ${drawing_INCLUDE_DIRS})
  target_link_libraries(vecgame_plot PRIVATE ${drawing_LINK_LIBRARIES})
else()
  target_sources(vecgame_plot PRIVATE ${raster}/no_picture.cpp)
endif()
optimise_only(vecgame_plot -O3 ${raster}/png.cpp)

add_library(vecgame_match STATIC)
add_part(vecgame_match match)
target_link_libraries(vecgame_match PUBLIC vecgame_requests)
optimise_only(vecgame_match -O1)

add_executable(vecgame)
add_part(vecgame cli cli/commands)
target_link_libraries(vecgame PRIVATE vecgame_match vecgame_plot)
file(CONFIGURE OUTPUT version.hpp CONTENT "#define VECGAME_VERSION \"${VECGAME_VERSION}\"\n")
target_include_directories(vecgame PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
optimise_only(vecgame -O1)

# Natively it is only tested and linted.
add_library(vecgame_playground STATIC EXCLUDE_FROM_ALL)
add_part(vecgame_playground playground)
target_link_libraries(vecgame_playground PUBLIC vecgame_match)
optimise_only(vecgame_playground -O1)

if(EMSCRIPTEN)
  add_subdirectory(playground/module)
endif()

if(VECGAME_PYTHON)
  add_subdirectory(python)
endif()
