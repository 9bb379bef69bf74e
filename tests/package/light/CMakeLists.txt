# A project that wants only the headers and lastbit.cl, on a machine that has nothing else.
cmake_minimum_required(VERSION 3.25)
project(light LANGUAGES CXX)

foreach(package OpenCL PkgConfig GTest fmt CLI11 nlohmann_json)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(lastbit GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(lastbit)
else()
  find_package(lastbit 0.2 REQUIRED)
endif()

add_executable(draw draw.cpp)
target_link_libraries(draw PRIVATE lastbit::math)
target_compile_options(draw PRIVATE -O2 -march=native)
add_custom_command(TARGET draw POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E copy "${LASTBIT_MODULE_DIR}/lastbit.cl" .)
