find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(vecgame_python NOMINSIZE NB_SUPPRESS_WARNINGS)
add_folders(vecgame_python .)
add_dependencies(vecgame_python vecgame_layers)
target_link_libraries(vecgame_python PRIVATE vecgame_plot vecgame_headers)
target_include_directories(vecgame_python PRIVATE ${PROJECT_BINARY_DIR}/interface)
optimise_only(vecgame_python -O1)
# The project's warnings are for its own code.
target_compile_options(nanobind-static PRIVATE -w $<$<CONFIG:Release>:-O1>)

# In a build folder, python/ holds a package that can be imported: the module, and links to the rest.
set(package ${PROJECT_BINARY_DIR}/python/vecgame)
set_target_properties(vecgame_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/vecgame vecgame/*.py* vecgame/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(source IN LISTS sources)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/vecgame/${source} ${package}/${source} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS vecgame_python DESTINATION vecgame)
  install(TARGETS vecgame DESTINATION ${SKBUILD_SCRIPTS_DIR})
else()
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
