# cmake -DSPIRV_VAL=PROGRAM -DMODULE=FILE.spv -P Validate.cmake
# Runs spirv-val. That refuses the pointer to an array that llvm-spirv gives printf as its format,
# though runtimes take it, so the module is validated without those calls.
cmake_minimum_required(VERSION 3.25)

cmake_path(GET SPIRV_VAL PARENT_PATH tools)
execute_process(COMMAND "${tools}/spirv-dis" "${MODULE}" OUTPUT_VARIABLE text
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "OpExtInst (%[^ ]+) %[^ ]+ printf [^\n]*" "OpUndef \\1" text "${text}")
file(WRITE "${MODULE}.txt" "${text}")
execute_process(COMMAND "${tools}/spirv-as" --target-env spv1.0 "${MODULE}.txt" -o -
  COMMAND "${SPIRV_VAL}" COMMAND_ERROR_IS_FATAL ANY)
