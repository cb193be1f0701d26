add_library(vecgame_report STATIC)
add_part(vecgame_report report/output report/tables report/explain report/verdicts report/match
                        report/graphs report/plots api)
target_link_libraries(vecgame_report PUBLIC vecgame_compiler)
# These see every position of a box, and their loops are written to be vectorised.
optimise_only(vecgame_report -O3
  report/plots/cells.cpp report/tables/counts.cpp report/plots/grid.cpp report/tables/table.cpp)

# Natively it is only tested and linted.
add_library(vecgame_playground STATIC EXCLUDE_FROM_ALL)
add_part(vecgame_playground playground)
target_link_libraries(vecgame_playground PUBLIC vecgame_report)
optimise_only(vecgame_playground -O2)

add_executable(vecgame)
add_part(vecgame cli cli/commands)
target_link_libraries(vecgame PRIVATE vecgame_report)
file(CONFIGURE OUTPUT version.hpp CONTENT "#define VECGAME_VERSION \"${VECGAME_VERSION}\"\n")
target_include_directories(vecgame PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set(raster report/plots/raster)
if(drawing_FOUND AND VECGAME_CAIRO)
  target_sources(vecgame PRIVATE ${raster}/pdf.cpp ${raster}/pen.cpp ${raster}/picture.cpp
                                 ${raster}/png.cpp ${raster}/png_file.cpp ${raster}/text.cpp)
  target_link_libraries(vecgame PRIVATE PkgConfig::drawing)
else()
  target_sources(vecgame PRIVATE ${raster}/no_picture.cpp)
endif()
optimise_only(vecgame -O3 ${raster}/png.cpp ${raster}/png_file.cpp)

if(EMSCRIPTEN)
  add_subdirectory(playground/module)
endif()
