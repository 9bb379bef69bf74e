// Every way of getting lastbit into a kernel, checked by running the kernel on hard inputs.
#include <fmt/ranges.h>

#include <set>

#include "every_call.hpp"
#include "lastbit/error.hpp"
#include "link/link.hpp"
#include "link/offline.hpp"
#include "support/lines.hpp"
#include "support/locations.hpp"

namespace lastbit::testing {
namespace {

using Flags = std::vector<std::string>;

::testing::AssertionResult none(const std::vector<std::string>& faults) {
  if (faults.empty()) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << fmt::format("\n{}", fmt::join(faults, "\n"));
}

bool takes_spirv() { return loading_for(test_device().handle) != Loading::source; }

// The OpenCL.std instructions of a module that lastbit has a function for. The library itself takes
// square roots from the device.
std::vector<std::string> vendor_calls(const Path& module) {
  const std::string text = disassemble(read_file(module));
  std::vector<std::string> calls;
  for (const Function& function : all_functions()) {
    const bool is_called = text.find(fmt::format(" {} %", function.name)) != std::string::npos;
    if (is_called && function.name != "sqrt") calls.emplace_back(function.name);
  }
  return calls;
}

class Routes : public ::testing::Test {
 protected:
  // The bitcode library in the compiler, with no help from `lastbit link`.
  Path compile_with_builtins(const EveryCall& calls, Flags flags) {
    const Flags builtins = builtin_bitcode_flags(module_file("lastbit-builtins.bc"));
    flags.insert(flags.end(), builtins.begin(), builtins.end());
    const bool is_old = built_llvm_version() < 16;
    if (is_old) flags.insert(flags.end(), {"-Xclang", "-disable-llvm-passes"});
    compile_to_bitcode(calls.source(), flags, bitcode);
    if (is_old) {
      run_tool({llvm_tool("opt"), "-passes=always-inline,globaldce", bitcode, "-o", bitcode},
               "opt");
    }
    translate_to_spirv(bitcode, module);
    EXPECT_TRUE(none(vendor_calls(module)));
    EXPECT_FALSE(contains(run_tool({llvm_tool("llvm-nm"), bitcode}, "llvm-nm"), " U lb"));
    EXPECT_FALSE(contains(run_tool({llvm_tool("llvm-dis"), bitcode, "-o", "-"}, "llvm-dis"),
                          "llvm.is.fpclass"));
    return module;
  }

  Path link_finished(const EveryCall& calls, const Flags& flags, Profile profile, bool as_spirv) {
    compile_to_bitcode(calls.source(), flags, bitcode);
    if (as_spirv) translate_to_spirv(bitcode, module);
    const LinkReport report = link_module(as_spirv ? module : bitcode, module, profile);
    EXPECT_TRUE(report.left_to_vendor.empty()) << describe(report);
    EXPECT_TRUE(none(vendor_calls(module)));
    return module;
  }

  static cl::Program load(const Path& spirv, const std::string& options = {}) {
    return build_spirv(test_device(), spirv, options);
  }

  static cl::Program with_single_file(const EveryCall& calls, const std::string& options) {
    return build_source(test_device(), read_file(module_file("lastbit.cl")) + calls.source(),
                        "-DLB_STANDARD_NAMES " + options);
  }

  static cl::Program with_module(const EveryCall& calls, const std::string& options) {
    return build_with_library(test_device(), best_profile(test_device().handle), calls.source(),
                              options);
  }

  const TemporaryFolder folder;
  const Path bitcode = folder / "kernel.bc";
  const Path module = folder / "kernel.spv";
};

class SpirvRoutes : public Routes {
 protected:
  void SetUp() override {
    if (!takes_spirv()) GTEST_SKIP() << "the device takes source only";
  }
};

TEST_F(Routes, TheCheckCatchesTheVendorsFunctions) {
  const EveryCall calls({.widths = {1}});
  std::set<std::string> caught;
  for (const std::string& fault : calls.faults(build_source(test_device(), calls.source()))) {
    caught.insert(fault.substr(0, fault.find(' ')));
  }
  for (const char* name : {"exp", "log2", "sin", "cospi", "hypot"}) {
    EXPECT_TRUE(caught.contains(name)) << name;
  }
}

TEST_F(Routes, TheOverloadsAreCorrectlyRounded) {
  const EveryCall calls({.prefix = "lb_"});
  EXPECT_TRUE(none(calls.faults(with_module(calls, "-cl-std=CL3.0"))));
}

TEST_F(SpirvRoutes, TheOverloadsOfNofp64AreCorrectlyRounded) {
  const EveryCall calls({.prefix = "lb_", .turn = 1, .profile = Profile::nofp64});
  EXPECT_TRUE(
      none(calls.faults(build_with_library(test_device(), Profile::nofp64, calls.source()))));
}

TEST_F(SpirvRoutes, InTheCompilerAtO2) {
  const EveryCall calls({.turn = 2});
  EXPECT_TRUE(none(calls.faults(load(compile_with_builtins(calls, {"-O2", "-cl-std=CL1.2"})))));
}

// PoCL takes minutes over an unoptimised kernel that holds every function, so few are run.
TEST_F(SpirvRoutes, InTheCompilerAtO0) {
  compile_with_builtins(EveryCall({.turn = 3}), {"-O0", "-cl-std=CL2.0"});
  const EveryCall calls({.turn = 3, .one_of_each_shape = true});
  EXPECT_TRUE(none(calls.faults(load(compile_with_builtins(calls, {"-O0", "-cl-std=CL2.0"})))));
}

TEST_F(SpirvRoutes, InTheCompilerForTheOtherVersions) {
  const EveryCall calls({.widths = {1, 4}, .one_of_each_shape = true});
  for (const Flags& flags : {Flags{"-O0", "-cl-std=CL1.2"}, Flags{"-O2", "-cl-std=CL2.0"},
                             Flags{"-O0", "-cl-std=CL3.0"}, Flags{"-O2", "-cl-std=CL3.0"}}) {
    EXPECT_TRUE(none(calls.faults(load(compile_with_builtins(calls, flags)))))
        << flags[0] << flags[1];
  }
}

TEST_F(SpirvRoutes, OnFinishedSpirv) {
  const EveryCall calls({.turn = 4});
  EXPECT_TRUE(none(calls.faults(load(
      link_finished(calls, {"-O2", "-cl-std=CL2.0"}, best_profile(test_device().handle), true)))));
}

TEST_F(SpirvRoutes, TheMixedProfileIsCorrectlyRounded) {
  if (!has_double(test_device().handle)) GTEST_SKIP() << "the device has no double";
  const EveryCall calls({.prefix = "lb_", .turn = 2, .profile = Profile::mixed});
  EXPECT_TRUE(
      none(calls.faults(build_with_library(test_device(), Profile::mixed, calls.source()))));
}

TEST_F(SpirvRoutes, OnFinishedBitcodeWithNofp64) {
  const EveryCall calls({.turn = 5, .profile = Profile::nofp64});
  link_finished(calls, {"-O0", "-cl-std=CL1.2"}, Profile::nofp64, false);
  EXPECT_FALSE(contains(disassemble(read_file(module)), "Float64"));
  EXPECT_TRUE(none(calls.faults(load(module))));
}

TEST_F(SpirvRoutes, AtRunTimeWithTheModule) {
  const EveryCall calls({.widths = {1, 4}, .turn = 1});
  EXPECT_TRUE(none(calls.faults(with_module(calls, "-DLB_STANDARD_NAMES"))));
}

TEST_F(Routes, AtRunTimeWithTheSingleFile) {
  const EveryCall calls({.turn = 1});
  EXPECT_TRUE(none(calls.faults(with_single_file(calls, "-cl-std=CL3.0"))));
}

TEST_F(Routes, Nofp64NeverFallsBackUnasked) {
  const std::string header = read_file(module_file("lastbit-header.cl"));
  const std::string kernel = "kernel void k(global double2* p) { *p = hypot(p[0], p[1]); }";
  Flags flags{"-DLB_STANDARD_NAMES", "-DLB_NOFP64"};
  EXPECT_THROW(compile_to_bitcode(header + kernel, flags, bitcode), Error);
  flags.emplace_back("-DLB_ALLOW_VENDOR");
  EXPECT_NO_THROW(compile_to_bitcode(header + kernel, flags, bitcode));
}

TEST_F(Routes, Nofp64LeavesNoFloatFunctionToTheVendor) {
  const EveryCall calls({.widths = {1}, .profile = Profile::nofp64});
  compile_to_bitcode(read_file(module_file("lastbit-header.cl")) + calls.source(),
                     {"-DLB_STANDARD_NAMES", "-DLB_NOFP64"}, bitcode);
  const std::string symbols = run_tool({llvm_tool("llvm-nm"), bitcode}, "llvm-nm");
  for (const Function& function : all_functions()) {
    const bool is_called = contains(symbols, fmt::format(" U lb_{}_f32\n", function.name));
    EXPECT_EQ(is_called, function.is_standard) << function.name;
  }
}

// -cl-fast-relaxed-math implies -cl-mad-enable. With it a kernel gives up infinities, NaNs and the
// signs of zeros, and a runtime may flush subnormals.
constexpr Promise kFiniteAndNormal{.subnormals = false, .specials = false};

TEST_F(SpirvRoutes, FastMathLeavesTheModulesRight) {
  const EveryCall calls({.widths = {1}});
  const Flags fast{"-O2", "-cl-fast-relaxed-math", "-cl-denorms-are-zero"};
  EXPECT_TRUE(none(calls.faults(load(compile_with_builtins(calls, fast)), kFiniteAndNormal)));
  EXPECT_TRUE(none(
      calls.faults(load(link_finished(calls, fast, Profile::default_, true)), kFiniteAndNormal)));
  EXPECT_TRUE(none(calls.faults(with_module(calls, "-DLB_STANDARD_NAMES -cl-fast-relaxed-math"),
                                kFiniteAndNormal)));
}

TEST_F(Routes, FastMathLeavesTheSingleFileRight) {
  const EveryCall calls({.widths = {1}});
  EXPECT_TRUE(
      none(calls.faults(with_single_file(calls, "-cl-fast-relaxed-math"), kFiniteAndNormal)));
  const EveryCall nofp64({.widths = {1}, .profile = Profile::nofp64});
  EXPECT_TRUE(none(nofp64.faults(with_single_file(nofp64, "-cl-fast-relaxed-math -DLB_NOFP64"),
                                 kFiniteAndNormal)));
}

TEST_F(Routes, MadAndFlushingLeaveTheSingleFileRight) {
  const EveryCall calls({.widths = {1}});
  EXPECT_TRUE(none(calls.faults(with_single_file(calls, "-cl-mad-enable -cl-denorms-are-zero"),
                                {.subnormals = false})));
}

}  // namespace
}  // namespace lastbit::testing
