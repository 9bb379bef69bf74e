# cmake --install and CPack. Every installed path is relative, so the tree can be moved.
include(CMakePackageConfigHelpers)

# The host library looks for the device files here.
set(module_folder "${CMAKE_INSTALL_LIBDIR}/lastbit")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/lastbit")
set(generated "${PROJECT_BINARY_DIR}/package")

foreach(file IN LISTS LASTBIT_DEVICE_FILES)
  install(FILES "${LASTBIT_MODULE_DIR}/${file}" DESTINATION "${module_folder}" RENAME "${file}")
endforeach()
install(DIRECTORY digests DESTINATION "${module_folder}")
install(DIRECTORY host_harness/include/ "${LASTBIT_INCLUDE_DIR}/" TYPE INCLUDE)
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples host_harness/header TYPE DOC PATTERN __pycache__ EXCLUDE)

set(targets lastbit_headers lastbit_math)
if(has_host)
  list(APPEND targets lastbit lastbit_program)
  set_target_properties(lastbit_program PROPERTIES
    INSTALL_RPATH "$ORIGIN/${LASTBIT_LIB_FROM_BIN}" EXPORT_NAME program)
  # Unless they are bundled, the libraries that lastbit was linked with stay where they are.
  set_target_properties(lastbit lastbit_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
install(TARGETS ${targets} EXPORT lastbit-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(LASTBIT_BUNDLE)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${Python3_EXECUTABLE}]]
    [[${PROJECT_SOURCE_DIR}/cmake/bundle.py]] [[${CMAKE_PREFIX_PATH}]]
    \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")")
endif()
install(EXPORT lastbit-targets NAMESPACE lastbit:: DESTINATION "${package_folder}")

configure_package_config_file(cmake/lastbit-config.cmake.in "${generated}/lastbit-config.cmake"
  INSTALL_DESTINATION "${package_folder}" PATH_VARS module_folder CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file("${generated}/lastbit-config-version.cmake"
  COMPATIBILITY SameMajorVersion)
install(FILES "${generated}/lastbit-config.cmake" "${generated}/lastbit-config-version.cmake"
  cmake/AddSpirv.cmake cmake/FindTools.cmake cmake/Translate.cmake DESTINATION "${package_folder}")

file(RELATIVE_PATH include_from_lib "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/lastbit.pc.in "${generated}/lastbit.pc" @ONLY)
install(FILES "${generated}/lastbit.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  # scripts/sweep builds only the program.
  if(has_host)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_INSTALL_COMMANDS
      "\"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" -t lastbit lastbit_program lastbit_targets")
  endif()
  include(CPack)
endif()
