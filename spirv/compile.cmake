# cmake -DCOMPILE=COMMAND -DOPT=PROGRAM -DOUTPUT=FILE -P compile.cmake
# Compiles OpenCL C to bitcode: OUTPUT to link into users' kernels, and work/OUTPUT to translate.
cmake_minimum_required(VERSION 3.25)
set(plain "work/${OUTPUT}")

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status ERROR_VARIABLE messages)
  if(NOT status EQUAL 0)
    message(NOTICE "${messages}")
    message(FATAL_ERROR "${ARGV0} failed on ${OUTPUT}")
  endif()
endfunction()

run(${COMPILE} -Wall -Wextra -Werror -MD -MT "${OUTPUT}" -MF "${plain}.d" -o "${plain}")

# Builds that share this folder optimise the same code only once.
set(cache "$ENV{LASTBIT_BITCODE_CACHE}")
file(SHA256 "${plain}" code)
file(SHA256 "${CMAKE_CURRENT_LIST_FILE}" steps)
set(entry "${cache}/${code}-${steps}")
if(cache AND EXISTS "${entry}.bc")
  file(COPY_FILE "${entry}.plain" "${plain}")
  file(COPY_FILE "${entry}.bc" "${OUTPUT}")
  return()
endif()

# Straight-line code, but without instcombine: it forms llvm.is.fpclass, which llvm-spirv 19
# mistranslates for subnormals. The runtime optimises the rest after linking. Only the loops of
# the groups are vectorised. No loop is rotated: that orders blocks in a way that llvm-spirv 15 keeps
# and SPIR-V forbids.
set(tidy_up "sroa,early-cse,sccp,simplifycfg")
set(flatten "${tidy_up},loop(loop-unroll-full),${tidy_up},dse,${tidy_up},adce")
set(widen "loop(indvars),loop-vectorize<vectorize-forced-only>,loop(indvars),${tidy_up},${tidy_up}")
run("${OPT}" -enable-noalias-to-md-conversion=false -discard-value-names
  "-passes=always-inline,globaldce,function(${flatten},${widen},instsimplify,adce),globaldce"
  "${plain}" -S -o "${plain}.ll")
file(READ "${plain}.ll" text)
string(REGEX MATCH "target triple = \"spir" is_spir "${text}")

# LBI_SHARED functions have escaped inlining here. Whoever links the module must inline them.
string(REGEX REPLACE "(\nattributes #[0-9]+ = { )([^\n]*)hot " "\\1alwaysinline \\2" text "${text}")

# On a target that may turn out to be Intel's CPU runtime, LB_API functions stay calls: config.h.
if(is_spir)
  string(REGEX REPLACE "(\nattributes #[0-9]+ = { )alwaysinline ([^\n]*)nocallback " "\\1noinline \\2"
    text "${text}")
endif()

function(assemble text output)
  file(WRITE "${plain}.ll" "${text}")
  run("${OPT}" -passes=strip-dead-prototypes "${plain}.ll" -o "${output}")
endfunction()

# llvm-spirv 15 can turn the hints on loops into invalid SPIR-V. A GPU's compiler still needs them.
if(is_spir)
  string(REGEX REPLACE ", !llvm\\.loop ![0-9]+" "" text "${text}")
endif()
assemble("${text}" "${plain}")

# llvm-spirv refuses a module that names two versions of OpenCL C, so the kernel's must be alone.
string(REGEX REPLACE "\n!opencl\\.(ocl|spir)\\.version = [^\n]*" "" text "${text}")

# A user's -O2 turns integer tests of a float's bits into llvm.is.fpclass, except in a function with
# this attribute, which inlining passes on to the kernel. It also keeps four scalar tests from
# becoming a 4-bit integer.
if(is_spir)
  string(REPLACE "{ alwaysinline " "{ alwaysinline noimplicitfloat " text "${text}")
  string(REPLACE " noinline " " noimplicitfloat noinline " text "${text}")
endif()

# AMD's optimiser replaces a call to a name such as _Z4sqrtf, unless its definition forbids that.
string(REPLACE "{ alwaysinline " "{ alwaysinline nobuiltin " text "${text}")

assemble("${text}" "${OUTPUT}")

if(cache)
  file(MAKE_DIRECTORY "${cache}")
  file(COPY_FILE "${plain}" "${entry}.plain")
  file(COPY_FILE "${OUTPUT}" "${entry}.bc")
endif()
