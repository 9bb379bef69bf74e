# Finds Clang, LLVM and the SPIR-V translator of one major version: their bitcode must agree.
# Reads LASTBIT_REQUIRED_LLVM and LASTBIT_TOOL_HINT, which the installed package sets.
# Sets LASTBIT_CLANG, LASTBIT_OPT, LASTBIT_LLVM_LINK, LASTBIT_LLVM_DIS, LASTBIT_LLVM_SPIRV,
# LASTBIT_SPIRV_VAL, LASTBIT_LLVM_VERSION and LASTBIT_POINTER_FLAGS.

set(translators 19 18 17 16 15)
if(LASTBIT_REQUIRED_LLVM)
  set(translators ${LASTBIT_REQUIRED_LLVM})
endif()
list(TRANSFORM translators PREPEND llvm-spirv-)
find_program(LASTBIT_LLVM_SPIRV REQUIRED NAMES_PER_DIR NAMES ${translators} llvm-spirv
  HINTS ${LASTBIT_TOOL_HINT})
execute_process(COMMAND "${LASTBIT_LLVM_SPIRV}" --version
  OUTPUT_VARIABLE translator_version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "LLVM version ([0-9]+)" translator_version "${translator_version}")
set(LASTBIT_LLVM_VERSION "${CMAKE_MATCH_1}" CACHE INTERNAL "Major version of LLVM")
if(LASTBIT_REQUIRED_LLVM AND NOT LASTBIT_LLVM_VERSION EQUAL LASTBIT_REQUIRED_LLVM)
  message(FATAL_ERROR "lastbit was built with LLVM ${LASTBIT_REQUIRED_LLVM}, but "
    "${LASTBIT_LLVM_SPIRV} is from ${LASTBIT_LLVM_VERSION}. Set LASTBIT_LLVM_SPIRV to the right one.")
endif()

cmake_path(GET LASTBIT_LLVM_SPIRV PARENT_PATH tool_folder)
foreach(tool clang opt llvm-link llvm-dis spirv-val)
  string(MAKE_C_IDENTIFIER "LASTBIT_${tool}" variable)
  string(TOUPPER "${variable}" variable)
  find_program(${variable} REQUIRED NAMES ${tool}-${LASTBIT_LLVM_VERSION} ${tool}
    HINTS "${tool_folder}")
endforeach()

# Translators before 16 need typed pointers.
set(LASTBIT_POINTER_FLAGS "" CACHE INTERNAL "Clang flags that the translator needs")
if(LASTBIT_LLVM_VERSION LESS 16)
  set(LASTBIT_POINTER_FLAGS -Xclang -no-opaque-pointers CACHE INTERNAL "")
endif()
