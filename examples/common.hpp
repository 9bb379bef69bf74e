// What the examples share. They use the first OpenCL device.
#pragma once

#include <fstream>
#include <iostream>
#include <iterator>
#include <lastbit/opencl.hpp>
#include <stdexcept>
#include <string>

inline std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline cl::Program build(const cl::Program& program, const char* options = "") {
  program.build(options);
  return program;
}

// Returns the exit code.
inline int run(void (*example)()) {
  try {
    cl::Context::setDefault(cl::Context(CL_DEVICE_TYPE_ALL));
    example();
    return 0;
  } catch (const cl::BuildError& error) {
    for (const auto& [device, log] : error.getBuildLog()) std::cerr << log << '\n';
  } catch (const std::exception& error) {
    std::cerr << "failed: " << error.what() << '\n';
  }
  return 2;
}
