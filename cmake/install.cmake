# What `cmake --install` copies.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/vecgame)
write_basic_package_version_file(vecgame-config-version.cmake VERSION ${VECGAME_VERSION}
                                 COMPATIBILITY AnyNewerVersion)
install(TARGETS vecgame)
install(TARGETS vecgame_base vecgame_checker vecgame_runtime vecgame_compiler vecgame_report
                vecgame_requests vecgame_plot EXPORT vecgame-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT vecgame-targets NAMESPACE vecgame:: DESTINATION ${package_folder})
configure_file(cmake/vecgame-config.cmake.in vecgame-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/vecgame-config.cmake
              ${PROJECT_BINARY_DIR}/vecgame-config-version.cmake DESTINATION ${package_folder})
install(DIRECTORY runtime/include/ compiler/include/ interface/include/ TYPE INCLUDE)
install(CODE "set(command $<TARGET_FILE:vecgame>)")
# The command writes these from its own table of options.
foreach(entry "man;${CMAKE_INSTALL_MANDIR}/man1;vecgame.1"
              "bash;${CMAKE_INSTALL_DATADIR}/bash-completion/completions;vecgame"
              "zsh;${CMAKE_INSTALL_DATADIR}/zsh/site-functions;_vecgame")
  list(POP_FRONT entry format folder name)
  set(file ${PROJECT_BINARY_DIR}/help.${format})
  install(CODE "execute_process(COMMAND \${command} help --format ${format} OUTPUT_FILE ${file}
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder} RENAME ${name})
endforeach()
install(DIRECTORY programs DESTINATION ${CMAKE_INSTALL_DATADIR}/vecgame)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
