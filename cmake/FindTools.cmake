# lastbit_find_tools([REQUIRED]) finds Clang, LLVM and the SPIR-V translator of one major version,
# since their bitcode must agree. An installed package sets LASTBIT_REQUIRED_LLVM and
# LASTBIT_TOOL_HINT to those that built it.
function(lastbit_find_tools)
  set(translators 19 18 17 16 15)
  if(LASTBIT_REQUIRED_LLVM)
    set(translators ${LASTBIT_REQUIRED_LLVM})
  endif()
  list(TRANSFORM translators PREPEND llvm-spirv-)
  find_program(LASTBIT_LLVM_SPIRV ${ARGN} NAMES_PER_DIR NAMES ${translators} llvm-spirv
    HINTS ${LASTBIT_TOOL_HINT})
  execute_process(COMMAND "${LASTBIT_LLVM_SPIRV}" --version OUTPUT_VARIABLE said)
  string(REGEX MATCH "LLVM version ([0-9]+)" said "${said}")
  set(version "${CMAKE_MATCH_1}")
  if(LASTBIT_REQUIRED_LLVM AND NOT version EQUAL LASTBIT_REQUIRED_LLVM)
    message(FATAL_ERROR "lastbit was built with LLVM ${LASTBIT_REQUIRED_LLVM}, but "
      "${LASTBIT_LLVM_SPIRV} is from ${version}. Set LASTBIT_LLVM_SPIRV to the right one.")
  endif()
  set(LASTBIT_LLVM_VERSION "${version}" CACHE INTERNAL "Major version of LLVM")

  cmake_path(GET LASTBIT_LLVM_SPIRV PARENT_PATH folder)
  find_program(LASTBIT_CLANG ${ARGN} NAMES clang-${version} clang HINTS "${folder}")
  find_program(LASTBIT_OPT ${ARGN} NAMES opt-${version} opt HINTS "${folder}")
  find_program(LASTBIT_LLVM_LINK ${ARGN} NAMES llvm-link-${version} llvm-link HINTS "${folder}")
  find_program(LASTBIT_SPIRV_VAL ${ARGN} NAMES spirv-val HINTS "${folder}")

  # The runtime optimises. Clang's own passes stay off because llvm-spirv mistranslates some of what
  # they form, and contraction because devices fuse differently.
  set(compile "${LASTBIT_CLANG}" -x cl -O2 -Xclang -disable-llvm-passes -ffp-contract=off -c -emit-llvm)
  if(version LESS 16)  # Those translators need typed pointers.
    list(APPEND compile -Xclang -no-opaque-pointers)
  endif()
  set(LASTBIT_COMPILE "${compile}" CACHE INTERNAL "The command that turns OpenCL C into bitcode")
endfunction()
