add_installed_library(compiler . machine syntax structured encode induction)
target_include_directories(vecgame_compiler PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(vecgame_compiler PUBLIC vecgame_runtime)

add_library(vecgame_report STATIC)
add_part(vecgame_report report solution lean task)
target_link_libraries(vecgame_report PUBLIC vecgame_compiler)
embed_lean_modules(vecgame_report)

# Natively it is only tested and linted.
add_library(vecgame_playground STATIC EXCLUDE_FROM_ALL)
add_part(vecgame_playground playground)
target_link_libraries(vecgame_playground PUBLIC vecgame_report)

add_executable(vecgame)
add_part(vecgame driver driver/commands)
target_link_libraries(vecgame PRIVATE vecgame_report)
file(CONFIGURE OUTPUT version.hpp CONTENT "#define VECGAME_VERSION \"${VECGAME_VERSION}\"\n")
target_include_directories(vecgame PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(drawing_FOUND AND VECGAME_CAIRO)
  target_sources(vecgame PRIVATE
    raster/pdf.cpp raster/pen.cpp raster/picture.cpp raster/png.cpp raster/png_file.cpp raster/text.cpp)
  target_link_libraries(vecgame PRIVATE PkgConfig::drawing)
else()
  target_sources(vecgame PRIVATE raster/no_picture.cpp)
endif()

# Only the interpreters run for long, and the rest builds a third sooner so.
foreach(target vecgame_compiler vecgame_report vecgame_playground vecgame)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
if(NOT VECGAME_SANITIZE AND NOT VECGAME_SANITIZE_THREADS)
  set_source_files_properties(machine/interpreter.cpp structured/interpreter.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
  # These see every position of a box, and their loops are written to be vectorised.
  set_source_files_properties(report/cells.cpp report/counts.cpp report/grid.cpp report/table.cpp
                              raster/png.cpp raster/png_file.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()

if(EMSCRIPTEN)
  add_subdirectory(playground/module)
endif()
