# Finds Clang, LLVM and the SPIR-V translator of one major version: their bitcode must agree.
# Sets LASTBIT_CLANG, LASTBIT_OPT, LASTBIT_LLVM_LINK, LASTBIT_LLVM_DIS, LASTBIT_LLVM_SPIRV,
# LASTBIT_SPIRV_VAL, LASTBIT_LLVM_VERSION and LASTBIT_POINTER_FLAGS.

find_program(LASTBIT_LLVM_SPIRV REQUIRED NAMES_PER_DIR
  NAMES llvm-spirv-19 llvm-spirv-18 llvm-spirv-17 llvm-spirv-16 llvm-spirv-15 llvm-spirv)
execute_process(COMMAND "${LASTBIT_LLVM_SPIRV}" --version
  OUTPUT_VARIABLE translator_version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "LLVM version ([0-9]+)" translator_version "${translator_version}")
set(LASTBIT_LLVM_VERSION "${CMAKE_MATCH_1}" CACHE INTERNAL "Major version of LLVM")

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
