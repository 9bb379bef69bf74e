include("${CMAKE_CURRENT_LIST_DIR}/FindTools.cmake")

# lastbit_add_spirv(<target> SOURCES <file.cl>... [OUTPUT <file.spv>] [PROFILE default|mixed|nofp64]
#                   [STRICT] [OPTIONS <clang flag>...])
#
# Compiles OpenCL C to one validated SPIR-V module, in which the standard maths names and the lb_
# ones are lastbit's. OUTPUT is <target>.spv in the current build folder unless given; the target's
# LASTBIT_OUTPUT property holds its full path. STRICT links as `lastbit link --strict` does.
function(lastbit_add_spirv target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "OUTPUT;PROFILE" "SOURCES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS OR NOT "${arg_PROFILE}" MATCHES "^(|default|mixed|nofp64)$")
    message(FATAL_ERROR "Usage: lastbit_add_spirv(<target> SOURCES <file.cl>... "
      "[OUTPUT <file.spv>] [PROFILE default|mixed|nofp64] [STRICT] [OPTIONS <clang flag>...])")
  endif()
  if(NOT TARGET lastbit_modules AND NOT EXISTS "${LASTBIT_MODULE_DIR}/lastbit-builtins.bc")
    message(FATAL_ERROR "lastbit_add_spirv needs lastbit's modules: set LASTBIT_MODULES to ON")
  endif()
  # Looked for only here, so that a project that compiles no kernel needs no LLVM.
  lastbit_find_tools(REQUIRED)

  if(NOT arg_OUTPUT)
    set(arg_OUTPUT "${target}.spv")
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(GET arg_OUTPUT PARENT_PATH output_folder)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/${target}.lastbit")
  file(MAKE_DIRECTORY "${work}" "${output_folder}")

  set(profile default)
  set(builtins "${LASTBIT_MODULE_DIR}/lastbit-builtins.bc")
  if("${arg_PROFILE}" MATCHES "mixed|nofp64")
    set(profile ${arg_PROFILE})
    set(builtins "${LASTBIT_MODULE_DIR}/lastbit-builtins-${profile}.bc")
  endif()
  if(profile STREQUAL "nofp64")
    list(PREPEND arg_OPTIONS -DLB_NOFP64 -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
  endif()

  # Division is no call, so only the program can replace it. Under STRICT the library comes in
  # afterwards, so that its own operations stay as they are.
  if(NOT arg_STRICT)
    list(APPEND arg_OPTIONS -Xclang -mlink-builtin-bitcode -Xclang "${builtins}")
  endif()

  set(parts "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    list(LENGTH parts index)
    set(part "${work}/${index}.bc")
    add_custom_command(OUTPUT "${part}" VERBATIM COMMAND_EXPAND_LISTS
      COMMAND ${LASTBIT_COMPILE} -target spir64 -I "${LASTBIT_INCLUDE_DIR}" ${arg_OPTIONS}
              -MD -MF "${part}.d" "${source}" -o "${part}"
      DEPENDS "${source}" "${builtins}" DEPFILE "${part}.d")
    list(APPEND parts "${part}")
  endforeach()

  if(arg_STRICT)
    set(finish lastbit::program link --strict --profile ${profile} all.bc -o all.spv)
    set(finisher lastbit::program)
  else()
    set(finisher "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Translate.cmake")
    set(finish "${CMAKE_COMMAND}" "-DOPT=${LASTBIT_OPT}" "-DLLVM_SPIRV=${LASTBIT_LLVM_SPIRV}"
      "-DSPIRV_VAL=${LASTBIT_SPIRV_VAL}" -P "${finisher}")
  endif()
  add_custom_command(OUTPUT "${arg_OUTPUT}" VERBATIM WORKING_DIRECTORY "${work}"
    COMMAND "${LASTBIT_LLVM_LINK}" ${parts} -o all.bc
    COMMAND ${finish}
    COMMAND "${CMAKE_COMMAND}" -E copy all.spv "${arg_OUTPUT}"
    DEPENDS ${parts} "${finisher}")
  add_custom_target(${target} ALL DEPENDS "${arg_OUTPUT}")
  set_target_properties(${target} PROPERTIES LASTBIT_OUTPUT "${arg_OUTPUT}")
  if(TARGET lastbit_modules)
    add_dependencies(${target} lastbit_modules)
  endif()
endfunction()
