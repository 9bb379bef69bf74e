# The compiled parts of the Python package. They need neither OpenCL nor the judge's libraries.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.SABIModule NumPy)
set(product "${CMAKE_CURRENT_SOURCE_DIR}/../product")
set(generated "${PROJECT_BINARY_DIR}/host_harness/generated")

set(borrowed random/distributions.cpp random/parameters.cpp random/types.cpp numeric/format.cpp)
list(TRANSFORM borrowed PREPEND "${product}/")
set_source_files_properties(${borrowed} PROPERTIES UNITY_GROUP borrowed)
Python_add_library(_native MODULE USE_SABI 3.10 WITH_SOABI module.cpp ufuncs.cpp fill.cpp sums.cpp
  ${borrowed})
target_compile_features(_native PRIVATE cxx_std_20)
target_compile_definitions(_native PRIVATE NPY_NO_DEPRECATED_API=NPY_1_7_API_VERSION)
target_include_directories(_native PRIVATE ../include ../../clc/include "${product}" "${generated}"
  "${LASTBIT_INCLUDE_DIR}")
target_include_directories(_native SYSTEM PRIVATE ${Python_NumPy_INCLUDE_DIRS})
target_compile_options(_native PRIVATE $<TARGET_PROPERTY:lastbit_internal,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(_native PRIVATE fmt::fmt-header-only ${CMAKE_DL_LIBS})
target_link_options(_native PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
set_target_properties(_native PROPERTIES CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
install(TARGETS _native DESTINATION . COMPONENT python)
install(FILES "${LASTBIT_MODULE_DIR}/work/functions.py" "${generated}/random/_distributions.py"
  DESTINATION . COMPONENT python)

set(levels baseline)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  list(APPEND levels x86-64-v3 x86-64-v4)
endif()
foreach(level IN LISTS levels)
  string(REGEX REPLACE "^x86.*" "-march=\\0;-mprefer-vector-width=512" flags "${level}")
  list(REMOVE_ITEM flags baseline)
  add_custom_command(OUTPUT ${level}.o VERBATIM COMMAND_EXPAND_LISTS
    COMMAND "${LASTBIT_CLANG}" -x cl -cl-std=CL1.2 -O2 -fPIC -ffp-contract=off ${flags} -Wall -Wextra
            -cl-fp32-correctly-rounded-divide-sqrt
            -Xclang -cl-ext=+all  # Only for x86 does Clang turn on double by itself.
            -Werror -Wno-pass-failed -Wno-psabi "-I${PROJECT_SOURCE_DIR}/clc" "-I${LASTBIT_MODULE_DIR}/work"
            "-I${LASTBIT_INCLUDE_DIR}" "-I${generated}"
            -c "${CMAKE_CURRENT_SOURCE_DIR}/loops.cl" -o ${level}.o
    DEPENDS loops.cl sums.cl "${generated}/random/fills.cl"
            lastbit_bindings "${LASTBIT_MODULE_DIR}/lastbit.cl")
  add_library(loops-${level} MODULE ${level}.o)
  set_target_properties(loops-${level} PROPERTIES PREFIX "" LINKER_LANGUAGE CXX)
  target_link_options(loops-${level} PRIVATE LINKER:--as-needed,--no-undefined)
  install(TARGETS loops-${level} DESTINATION . COMPONENT python)
endforeach()
