# One program per folder, so that its tests share the kernels that they build.
find_package(GTest REQUIRED)

add_library(test_support STATIC support/support.cpp)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC lastbit_judge GTest::gtest_main)
target_compile_definitions(test_support PRIVATE
  LASTBIT_PROGRAM="$<TARGET_FILE:lastbit_program>" LASTBIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The time goes into building the tests, not into running them.
target_compile_options(test_support PUBLIC -O0)
add_dependencies(test_support lastbit_program)

# Those that spend their time building hundreds of kernels, for `scripts/test --slow`.
set(slow_builtins "Builtins.InEveryWidth*")
set(slow_cli "Widths.*:Commands.Bench*")
set(slow_layer "Collectives.*:Images.*")
set(slow_link "Routes.*:SpirvRoutes.*")
set(slow_math "Rounding.*:SpecialValues.*:PowVectors.*")
set(slow_random "Distributions.*:*Benchmark*:*WorkGroups*:*HundredMillion*")
set(slow_spirv "Modules.SurviveAUsersO2*")
set(slow_sweep "Faults.OneUlpAtOneInputOfAll:Verdicts.TheRuntimeNever*:OldCheckpoint.*")

file(GLOB all_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM all_tests REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support)
  # Parsing GoogleTest and the OpenCL bindings once per folder halves the build.
  set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON
    UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${folder} COMMAND ${folder}_tests "--gtest_filter=-${slow_${folder}}")
  if(slow_${folder})
    add_test(NAME ${folder}_slow COMMAND ${folder}_tests "--gtest_filter=${slow_${folder}}")
    set_tests_properties(${folder}_slow PROPERTIES LABELS slow)
  endif()
endforeach()
# GoogleTest passes when a filter selects nothing.
get_directory_property(all_runs TESTS)
set_tests_properties(${all_runs} PROPERTIES FAIL_REGULAR_EXPRESSION "Running 0 tests")
add_dependencies(examples_tests reproducible monte_carlo)
add_test(NAME docs COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/docs/links.py")

# They hold loops over up to 10^8 values.
set_source_files_properties(random/reference.cpp random/exact.cpp PROPERTIES COMPILE_OPTIONS -O2)

set_source_files_properties(sum/header.cpp PROPERTIES COMPILE_OPTIONS "-O2;-march=native;-ffp-contract=fast")

set_source_files_properties(port/nofma.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)

# It holds the accurate path, with macros that no other file should see.
set_source_files_properties(accurate/observed.cpp PROPERTIES COMPILE_OPTIONS -O1)

# The fuzzer has its own copy of the case reader, under the sanitizers.
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
set(families "${PROJECT_SOURCE_DIR}/host_harness/judge/families")
target_sources(case_fuzz_tests PRIVATE "${families}/case_file.cpp" "${families}/case_lines.cpp")
target_compile_options(case_fuzz_tests PRIVATE ${sanitizers} -g1 -D_GLIBCXX_ASSERTIONS)
target_link_options(case_fuzz_tests PRIVATE ${sanitizers})

# Generated kernels, for scripts/test-programs.
file(GLOB sources CONFIGURE_DEPENDS kernels/*.cpp)
add_executable(kernel_trials EXCLUDE_FROM_ALL ${sources})
target_link_libraries(kernel_trials PRIVATE test_support)
set_target_properties(kernel_trials PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Scripts build these in other ways. They are here for the linter.
add_library(built_elsewhere OBJECT EXCLUDE_FROM_ALL compilers/draws.cpp compilers/emulated.cpp package/light/draw.cpp
  ../host_harness/header/subject.cpp ../host_harness/header/bench.cpp)
target_link_libraries(built_elsewhere PRIVATE lastbit_headers)

add_executable(runtime_draws runtimes/draws.cpp)
target_link_libraries(runtime_draws PRIVATE lastbit_judge)
target_compile_options(runtime_draws PRIVATE -O0)

add_executable(search_nudges EXCLUDE_FROM_ALL ../scripts/search_nudges.cpp)
target_link_libraries(search_nudges PRIVATE test_support)

# These compile the device library as C++.
foreach(target accurate_tests port_tests bounds_tests float_bounds_tests nofp64_tests search_nudges)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/clc" "${LASTBIT_MODULE_DIR}/work")
endforeach()
set_source_files_properties(float_bounds/stated_bounds_test.cpp ../scripts/search_nudges.cpp
  PROPERTIES COMPILE_OPTIONS "-O2;-march=native")
lastbit_add_spirv(strict_kernel STRICT SOURCES link/strict.cl OPTIONS -cl-fast-relaxed-math)
add_dependencies(link_tests strict_kernel)
target_compile_definitions(link_tests PRIVATE
  LASTBIT_STRICT_KERNEL="$<TARGET_PROPERTY:strict_kernel,LASTBIT_OUTPUT>"
  LASTBIT_OPENCL_STD_GRAMMAR="${LASTBIT_SPIRV_HEADERS}/spirv/unified1/extinst.opencl.std.100.grammar.json")
