# OpenCL C to bitcode to validated SPIR-V. lastbit_modules builds the device files for spir64, and
# lastbit_targets the bitcode for the other targets. Paths are relative to the build's spirv/, so
# that no installed file names the folder that it was built in.

# Compiles work/`source` to `output`, and to work/`output` on the way. The rest are Clang's flags.
function(add_bitcode output source)
  set(compile ${LASTBIT_COMPILE} ${ARGN} "-I${clc}" "-I${LASTBIT_INCLUDE_DIR}" work/${source})
  add_custom_command(OUTPUT ${output} work/${output} VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${compile}" "-DOPT=${LASTBIT_OPT}" -DOUTPUT=${output}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/compile.cmake"
    DEPENDS compile.cmake "${out}/work/${source}" DEPFILE work/${output}.d)
endfunction()

# The rest are llvm-link's arguments.
function(add_linked output)
  list(TRANSFORM ARGN REPLACE "--override=" "" OUTPUT_VARIABLE inputs)
  add_custom_command(OUTPUT ${output} DEPENDS ${inputs} VERBATIM
    COMMAND "${LASTBIT_LLVM_LINK}" ${ARGN} -o ${output})
endfunction()

# Builds one target's libraries in `folder`, and appends them to the list `files`. The standard
# names are those of OpenCL C `version`; 2.0 adds pointers to the generic address space.
function(add_libraries files folder version)
  file(MAKE_DIRECTORY "${out}/${folder}" "${out}/work/${folder}")
  set(stem ${folder}lastbit)
  set(flags ${ARGN} -cl-std=CL1.2 -DLB_EXPORT_SYMBOLS)
  if(folder MATCHES "nvptx|amdgcn")
    list(APPEND flags -cl-std=CL2.0)  # It allows tables in global memory.
  endif()
  add_bitcode(${stem}.bc library.cl ${flags})
  add_bitcode(${stem}-nofp64.bc library.cl ${flags} -DLB_NOFP64
    -Xclang -cl-ext=-cl_khr_fp64,-__opencl_c_fp64)
  foreach(names names strict-names)
    add_bitcode(${folder}${names}.bc ${names}.cl ${ARGN} -cl-std=CL${version} -Xclang -cl-ext=+cl_khr_fp16)
  endforeach()

  # nofp64 takes its double functions from the default profile.
  set(standard ${stem}.bc ${folder}names.bc)
  set(strict ${standard} ${folder}strict-names.bc)
  add_linked(${stem}-builtins.bc ${standard})
  add_linked(${stem}-builtins-strict.bc ${strict})
  add_linked(${stem}-builtins-nofp64.bc ${standard} --override=${stem}-nofp64.bc)
  add_linked(${stem}-builtins-strict-nofp64.bc ${strict} --override=${stem}-nofp64.bc)
  foreach(kind "" -builtins -builtins-strict)
    list(APPEND ${files} ${stem}${kind}.bc ${stem}${kind}-nofp64.bc)
  endforeach()
  return(PROPAGATE ${files})
endfunction()

set(modules "")
add_libraries(modules "" 2.0 -target spir64)
add_bitcode(lastbit-mixed.bc library.cl -target spir64 -cl-std=CL1.2 -DLB_EXPORT_SYMBOLS -DLB_MIXED)
add_linked(lastbit-builtins-mixed.bc lastbit-mixed.bc names.bc)
list(APPEND modules lastbit-mixed.bc lastbit-builtins-mixed.bc)
add_bitcode(lastbit-nofma.bc library.cl -target spir64 -cl-std=CL1.2 -DLB_EXPORT_SYMBOLS -DLB_NOFMA)
add_bitcode(lastbit-layer.bc layer.cl -target spir64 -cl-std=CL2.0 -DLB_EXPORT_SYMBOLS)

# A module appears only once it is valid. The version is fixed because spirv-link refuses modules
# of different versions.
foreach(name lastbit lastbit-nofp64 lastbit-mixed lastbit-nofma lastbit-layer)
  add_custom_command(OUTPUT ${name}.spv DEPENDS work/${name}.bc VERBATIM
    COMMAND "${LASTBIT_LLVM_SPIRV}" --spirv-max-version=1.0 work/${name}.bc -o work/${name}.spv
    COMMAND "${LASTBIT_SPIRV_VAL}" work/${name}.spv
    COMMAND "${CMAKE_COMMAND}" -E rename work/${name}.spv ${name}.spv)
  list(APPEND modules ${name}.spv)
endforeach()
add_custom_target(lastbit_modules ALL DEPENDS ${modules})
add_dependencies(lastbit_modules lastbit_bindings)

set(target_libraries "")
add_libraries(target_libraries spir/ 2.0 -target spir)
execute_process(COMMAND "${LASTBIT_CLANG}" -print-targets OUTPUT_VARIABLE back_ends)
if(back_ends MATCHES "nvptx64")
  # Private pointers are generic ones here, with the same names.
  add_libraries(target_libraries nvptx64/ 1.2 -target nvptx64-nvidia-nvcl)
endif()
if(back_ends MATCHES "amdgcn" AND LASTBIT_LLVM_VERSION LESS 17)
  message(NOTICE "No bitcode for amdgcn: its double sqrt is inexact before LLVM 17")
elseif(back_ends MATCHES "amdgcn")
  add_libraries(target_libraries amdgcn/ 2.0 -target amdgcn-amd-amdhsa -nogpulib
    -Xclang -mcode-object-version=none)
endif()
add_custom_target(lastbit_targets ALL DEPENDS ${target_libraries})
add_dependencies(lastbit_targets lastbit_bindings)
