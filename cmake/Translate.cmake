# cmake -DOPT=PROGRAM -DLLVM_SPIRV=PROGRAM -DSPIRV_VAL=PROGRAM -P Translate.cmake
# Turns the linked kernels in all.bc into all.spv, and checks that module.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET SPIRV_VAL PARENT_PATH tools)

execute_process(COMMAND "${OPT}" -strip-debug -passes=always-inline,globaldce all.bc
  COMMAND "${LLVM_SPIRV}" --spirv-max-version=1.0 --spirv-fp-contract=off -o all.spv
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${tools}/spirv-dis" all.spv OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCHALL "lb_[A-Za-z0-9_]+\" Import" missing "${text}")
if(missing)
  list(TRANSFORM missing REPLACE "\" Import" "")
  list(REMOVE_DUPLICATES missing)
  list(JOIN missing ", " missing)
  message(FATAL_ERROR "This profile of lastbit does not have ${missing}. "
    "`lastbit list` shows what it has.")
endif()

# spirv-val refuses the pointer to an array that llvm-spirv gives printf as its format, though
# runtimes take it, so the module is validated without those calls.
string(REGEX REPLACE "OpExtInst (%[^ ]+) %[^ ]+ printf [^\n]*" "OpUndef \\1" text "${text}")
file(WRITE all.txt "${text}")
execute_process(COMMAND "${tools}/spirv-as" --target-env spv1.0 all.txt -o -
  COMMAND "${SPIRV_VAL}" COMMAND_ERROR_IS_FATAL ANY)
