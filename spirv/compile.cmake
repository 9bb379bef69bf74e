# cmake -DTOOLS=tools.cmake -DSOURCE=FILE -DFLAGS=LIST -DPLAIN=FILE -DOUTPUT=FILE -P compile.cmake
# Compiles OpenCL C to bitcode: PLAIN to translate as it is, OUTPUT to link into users' kernels.
cmake_minimum_required(VERSION 3.25)
include("${TOOLS}")

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status ERROR_VARIABLE messages)
  if(NOT status EQUAL 0)
    message(NOTICE "${messages}")
    message(FATAL_ERROR "${ARGV0} failed on ${SOURCE}")
  endif()
endfunction()

run("${LASTBIT_CLANG}" -x cl -O2 -Xclang -disable-llvm-passes -ffp-contract=off -Wall -Wextra
  -Werror -c -emit-llvm ${LASTBIT_POINTER_FLAGS} ${FLAGS} "${SOURCE}" -o "${PLAIN}")

# Straight-line code, but without instcombine: it forms llvm.is.fpclass, which llvm-spirv 19
# mistranslates for subnormals. The runtime optimises the rest after linking. Only the loops of
# the groups are vectorised. No loop is rotated: that orders blocks in a way that llvm-spirv 15 keeps
# and SPIR-V forbids.
set(tidy_up "sroa,early-cse,sccp,simplifycfg")
set(flatten "${tidy_up},loop(loop-unroll-full),${tidy_up},dse,${tidy_up},adce")
set(widen "loop(indvars),loop-vectorize<vectorize-forced-only>,loop(indvars),${tidy_up},${tidy_up}")
run("${LASTBIT_OPT}" -enable-noalias-to-md-conversion=false -discard-value-names
  "-passes=always-inline,globaldce,function(${flatten},${widen},instsimplify,adce),globaldce"
  "${PLAIN}" -S -o "${PLAIN}.ll")
file(READ "${PLAIN}.ll" text)

# The installed files do not name the folder that they were built in.
string(REGEX REPLACE "\nsource_filename = \"[^\n]*/" "\nsource_filename = \"" text "${text}")

# LBI_SHARED functions have escaped inlining here. Whoever links the module must inline them.
string(REGEX REPLACE "(\nattributes #[0-9]+ = { )([^\n]*)hot " "\\1alwaysinline \\2" text "${text}")

# On a target that may turn out to be Intel's CPU runtime, LB_API functions stay calls: config.h.
if(FLAGS MATCHES "spir")
  string(REGEX REPLACE "(\nattributes #[0-9]+ = { )alwaysinline ([^\n]*)nocallback " "\\1noinline \\2"
    text "${text}")
endif()

function(assemble text output)
  file(WRITE "${PLAIN}.ll" "${text}")
  run("${LASTBIT_OPT}" -passes=strip-dead-prototypes "${PLAIN}.ll" -o "${output}")
endfunction()

# The hints on loops have done their work, and llvm-spirv 15 can turn them into invalid SPIR-V.
string(REGEX REPLACE ", !llvm\\.loop ![0-9]+" "" text "${text}")
assemble("${text}" "${PLAIN}")

# llvm-spirv refuses a module that names two versions of OpenCL C, so the kernel's must be alone.
string(REGEX REPLACE "\n!opencl\\.(ocl|spir)\\.version = [^\n]*" "" text "${text}")

# A user's -O2 turns integer tests of a float's bits into llvm.is.fpclass, except in a function with
# this attribute, which inlining passes on to the kernel. It also keeps four scalar tests from
# becoming a 4-bit integer.
if(FLAGS MATCHES "spir")
  string(REPLACE "{ alwaysinline " "{ alwaysinline noimplicitfloat " text "${text}")
  string(REPLACE " noinline " " noimplicitfloat noinline " text "${text}")
endif()

# AMD's optimiser replaces a call to a name such as _Z4sqrtf, unless its definition forbids that.
string(REPLACE "{ alwaysinline " "{ alwaysinline nobuiltin " text "${text}")

assemble("${text}" "${OUTPUT}")
