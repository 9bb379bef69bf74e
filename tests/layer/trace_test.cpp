// Each test plants one difference between two runs, or one that must not count.
#include <cstring>
#include <future>
#include <thread>

#include "layer/traced.hpp"
#include "support/hash.hpp"
#include "support/lines.hpp"

namespace lastbit::testing {
namespace {

constexpr std::array<std::size_t, 3> kCorner{0, 0, 0};
constexpr std::array<std::size_t, 3> kSquare{4, 4, 1};
constexpr cl_image_format kFourFloats{CL_RGBA, CL_FLOAT};

TEST_F(Traced, WithoutATraceNoTransferEntersTheLayer) {
  attach(runtime_calls(test_device().handle));
  EXPECT_EQ(layer->clEnqueueWriteBuffer, nullptr);
  EXPECT_EQ(layer->clCreateBuffer, nullptr);
  trace("a", [&] { EXPECT_NE(layer->clEnqueueWriteBuffer, nullptr); });
}

TEST_F(Traced, NamesTheLaunchAndShowsItsValues) {
  const Job job = [&](bool is_second) {
    cl_mem values = buffer();
    launch(with(kernel("scale"), values, buffer_of(counting()), 0.5F));
    launch(with(kernel("nudge"), values));
    launch(with(kernel("nudge", is_second), values));
    launch(with(kernel("scale"), values, values, 2.0F));
    read(values);
  };
  EXPECT_TRUE(agree(compare([&](bool) { job(false); })));
  EXPECT_TRUE(
      says(compare(job), 1,
           {"First difference: launch 3, kernel nudge", "Its inputs agree",
            "argument 0, float* v, 256 bytes", "-DODD=0 in A, -DODD=1 in B", "--keep nudge:2",
            "outputs do not:\n  1 of kernel nudge\nHost reads that differ: 1 of 1."}));
  // Between 4 and 8 the floats are 2^-21 apart, and between 8 and 16 twice that.
  EXPECT_TRUE(says(compare(job, "nudge:2"), 1,
                   {"2 of 64 values differ, by at most 3 ulp, at 9.",
                    "9            5               5.0000014       3\n",
                    "20           10.5            10.500001       1\n"}));
  EXPECT_TRUE(says(run_lastbit({"diff", "--type", "uint2", file("a"), file("b")}), 1,
                   {"4.s1         1084227584      1084227587\n"}));

  const Path kept = std::filesystem::directory_iterator(file("a.kept"))->path();
  EXPECT_EQ(kept.stem(), hash_of(read_file(kept)));
  write_file(kept, "short");
  EXPECT_TRUE(refused(diff(), "is not what was kept"));
}

TEST_F(Traced, GivesTheLayersFindingAndTheAnswersThatDiffered) {
  const ProcessResult result = compare([&](bool is_second) {
    std::array<char, 256> answer{};
    for (int i = 0; i < 3; ++i) {
      ok(cl.clGetDeviceInfo(device, CL_DEVICE_VENDOR, answer.size(), answer.data(), nullptr));
    }
    launch(with(kernel("atomic_sum", is_second), buffer()));
  });
  EXPECT_TRUE(
      says(result, 1, {"kernel atomic_sum", "Likely cause: atomic_cmpxchg: an atomic sum"}));
  EXPECT_FALSE(contains(result.out, "Queries"));
  std::string text = read_file(file("b"));
  EXPECT_EQ(text.find("CL_DEVICE_VENDOR"), text.rfind("CL_DEVICE_VENDOR"));
  replace_all(text, R"("answer":"lastbit")", R"("answer":"other")");
  write_file(file("b"), text);
  EXPECT_TRUE(says(diff(), 1, {"  CL_DEVICE_VENDOR: lastbit in A, other in B\n"}));
}

TEST_F(Traced, KnowsTheSourceOfAKernelFromACache) {
  const ProcessResult result = compare([&](bool is_second) {
    const std::string text =
        fmt::format("kernel void k(global int* v) {{ v[1] = {:d}; }}", is_second);
    const char* source = text.c_str();
    cl_program built = owned(cl.clCreateProgramWithSource(context, 1, &source, nullptr, nullptr),
                             cl.clReleaseProgram);
    ok(cl.clBuildProgram(built, 0, nullptr, "", nullptr, nullptr));
    cl_program cached =
        owned(from_binary(cl, context, device, binary_of(built), nullptr), cl.clReleaseProgram);
    ok(cl.clBuildProgram(cached, 0, nullptr, "", nullptr, nullptr));
    cl_kernel made = owned(cl.clCreateKernel(cached, "k", nullptr), cl.clReleaseKernel);
    ok(cl.clEnqueueTask(queue, with(made, buffer()), 0, nullptr, nullptr));
  });
  EXPECT_TRUE(says(
      result, 1,
      {"argument 0, int* v", "Likely cause: the program built this kernel from another source"}));
}

TEST_F(Traced, NamesSizesAndScalars) {
  EXPECT_TRUE(says(compare([&](bool is_second) {
                     launch(with(kernel("nudge"), buffer()), is_second ? 4 : 8);
                     launch(with(kernel("scale"), buffer(), buffer_of(counting()),
                                 is_second ? 0.1F : 2.0F));
                   }),
                   1,
                   {"First difference: launch 1", "local size: 8 in A, 4 in B\nIts outputs agree",
                    "that matters: launch 2", "argument 2, float by: 2 in A, 0.1 in B"}));
  EXPECT_TRUE(says(compare([&](bool is_second) {
                     launch(with(kernel("padded"), buffer(), buffer(), cl_float2{},
                                 Local{is_second ? 8U : 4U}));
                   }),
                   1, {"4 bytes of local memory in A, 8 bytes of local memory in B"}));
  EXPECT_TRUE(says(compare([&](bool is_second) {
                     launch(with(kernel(is_second ? "nudge" : "negatives"), buffer()));
                   }),
                   1, {"another path", "kernel negatives", "kernel nudge"}));
}

TEST_F(Traced, NamesTheHostWriteByEveryRoute) {
  const auto image_of = [&](void* host) {
    return owned(cl.clCreateImage2D(context, host == nullptr ? 0 : CL_MEM_COPY_HOST_PTR,
                                    &kFourFloats, 4, 4, 0, host, nullptr),
                 cl.clReleaseMemObject);
  };
  const auto from_image = [&](cl_mem image, cl_mem to) {
    ok(cl.clEnqueueCopyImageToBuffer(queue, image, to, kCorner.data(), kSquare.data(), 0, 0,
                                     nullptr, nullptr));
  };
  const auto unmap = [&](cl_mem memory, void* address, const Values& values) {
    std::memcpy(address, values.data(), 32);
    ok(cl.clEnqueueUnmapMemObject(queue, memory, address, 0, nullptr, nullptr));
  };
  const std::vector<std::pair<std::string, std::function<void(cl_mem, Values&)>>> routes{
      {"256 bytes by clEnqueueWriteBuffer",
       [&](cl_mem to, Values& values) {
         ok(cl.clEnqueueWriteBuffer(queue, to, CL_FALSE, 0, kBytes, values.data(), 0, nullptr,
                                    nullptr));
       }},
      {"48 bytes by clEnqueueWriteBufferRect",
       [&](cl_mem to, Values& values) {
         const std::array<std::size_t, 3> origin{4, 1, 0};
         const std::array<std::size_t, 3> extent{8, 3, 2};
         ok(cl.clEnqueueWriteBufferRect(queue, to, CL_TRUE, origin.data(), kCorner.data(),
                                        extent.data(), 16, 64, 0, 0, values.data(), 0, nullptr,
                                        nullptr));
       }},
      {"16 bytes by clEnqueueFillBuffer",
       [&](cl_mem to, Values& values) {
         ok(cl.clEnqueueFillBuffer(queue, to, &values[5], 4, 8, 16, 0, nullptr, nullptr));
       }},
      {"32 bytes by clEnqueueUnmapMemObject",
       [&](cl_mem to, Values& values) {
         unmap(to,
               cl.clEnqueueMapBuffer(queue, to, CL_TRUE, CL_MAP_WRITE, 64, 32, 0, nullptr, nullptr,
                                     nullptr),
               values);
       }},
      {"256 bytes by clCreateBuffer",
       [&](cl_mem to, Values& values) {
         ok(cl.clEnqueueCopyBuffer(queue, buffer(CL_MEM_USE_HOST_PTR, values.data()), to, 0, 32, 32,
                                   0, nullptr, nullptr));
       }},
      {"128 bytes by clEnqueueWriteBuffer",
       [&](cl_mem to, Values& values) {
         const cl_buffer_region half{0, 128};
         cl_mem part =
             owned(cl.clCreateSubBuffer(to, 0, CL_BUFFER_CREATE_TYPE_REGION, &half, nullptr),
                   cl.clReleaseMemObject);
         ok(cl.clEnqueueWriteBuffer(queue, part, CL_TRUE, 0, 128, values.data(), 0, nullptr,
                                    nullptr));
       }},
      {"256 bytes by clCreateImage",
       [&](cl_mem to, Values& values) { from_image(image_of(values.data()), to); }},
      {"256 bytes by clEnqueueWriteImage",
       [&](cl_mem to, Values& values) {
         cl_mem image = image_of(nullptr);
         ok(cl.clEnqueueWriteImage(queue, image, CL_TRUE, kCorner.data(), kSquare.data(), 0, 0,
                                   values.data(), 0, nullptr, nullptr));
         from_image(image, to);
       }},
      {"256 bytes by clEnqueueFillImage", [&](cl_mem to, Values& values) {
         cl_mem image = image_of(nullptr);
         ok(cl.clEnqueueFillImage(queue, image, &values[4], kCorner.data(), kSquare.data(), 0,
                                  nullptr, nullptr));
         from_image(image, to);
       }}};
  for (const auto& route : routes) {
    Values values{};
    const Job job = [&](bool is_second) {
      values = counting(is_second ? 7 : 6);
      cl_mem input = buffer();
      route.second(input, values);
      launch(with(kernel("scale"), buffer(), input, 2.0F));
    };
    EXPECT_TRUE(says(compare(job), 1,
                     {"First difference: a host write of " + route.first + ", before any launch",
                      "first change a result in launch 1, kernel scale", "float* in"}));
    trace("c", [&] { job(false); });
    EXPECT_TRUE(agree(run_lastbit({"diff", file("a"), file("c")}))) << route.first;
  }
}

TEST_F(Traced, ReadsImagesAndSamplers) {
  const auto job = [&](bool odd, cl_addressing_mode addressing) {
    Values values = counting();
    const auto image = [&](cl_mem_flags flags, void* host) {
      return owned(cl.clCreateImage2D(context, flags, &kFourFloats, 4, 4, 0, host, nullptr),
                   cl.clReleaseMemObject);
    };
    cl_sampler sampler =
        owned(cl.clCreateSampler(context, CL_FALSE, addressing, CL_FILTER_NEAREST, nullptr),
              cl.clReleaseSampler);
    launch(with(kernel("sample", odd), image(0, nullptr),
                image(CL_MEM_COPY_HOST_PTR, values.data()), sampler));
  };
  EXPECT_TRUE(agree(compare([&](bool) { job(false, CL_ADDRESS_CLAMP); })));
  EXPECT_TRUE(says(compare([&](bool is_second) { job(is_second, CL_ADDRESS_CLAMP); }, "sample"), 1,
                   {"Its inputs agree", "64 of 64 values differ, by at most 8388608 ulp, at 0."}));
  EXPECT_TRUE(says(
      compare([&](bool is_second) { job(false, is_second ? CL_ADDRESS_NONE : CL_ADDRESS_CLAMP); }),
      1, {"unnormalised, clamp, nearest in A, unnormalised, none, nearest in B"}));
}

TEST_F(Traced, ReadsSharedVirtualMemory) {
  const auto job = [&](float sixth, bool odd) {
    auto* values = static_cast<float*>(cl.clSVMAlloc(context, CL_MEM_READ_WRITE, 2 * kBytes, 0));
    ASSERT_NE(values, nullptr);
    ok(cl.clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_WRITE, values + kCount, kBytes, 0, nullptr,
                          nullptr));
    std::ranges::copy(counting(sixth), values + kCount);
    ok(cl.clEnqueueSVMUnmap(queue, values + kCount, 0, nullptr, nullptr));
    launch(with(kernel("scale"), values, values + kCount, 2.0F));
    launch(with(kernel("nudge", odd), values));
    Values result{};
    ok(cl.clEnqueueSVMMemcpy(queue, CL_TRUE, result.data(), values, kBytes, 0, nullptr, nullptr));
    EXPECT_EQ(result[5], 2 * sixth);
    cl.clSVMFree(context, values);
  };
  EXPECT_TRUE(agree(compare([&](bool) { job(6, false); })));
  EXPECT_TRUE(says(compare([&](bool is_second) { job(6, is_second); }), 1,
                   {"difference: launch 2", "differ: 1 of 1"}));
  EXPECT_TRUE(says(compare([&](bool is_second) { job(is_second ? 7 : 6, false); }), 1,
                   {"First difference: a host write of 256 bytes by clEnqueueSVMUnmap"}));
}

TEST_F(Traced, ReadsLargeMemoryInPieces) {
  std::string bytes((9 << 20) + 3, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(i % 251);
  trace("a", [&] {
    cl_mem large = buffer(0, nullptr, bytes.size());
    ok(cl.clEnqueueWriteBuffer(queue, large, CL_TRUE, 0, bytes.size(), bytes.data(), 0, nullptr,
                               nullptr));
    const std::array<std::size_t, 3> extent{1024, 1024, 9};
    ok(cl.clEnqueueReadBufferRect(queue, large, CL_TRUE, kCorner.data(), kCorner.data(),
                                  extent.data(), 0, 0, 0, 0, bytes.data(), 0, nullptr, nullptr));
  });
  EXPECT_TRUE(contains(read_file(file("a")), R"("after":")" + hash_of(bytes)));
  EXPECT_TRUE(contains(read_file(file("a")), R"("before":")" + hash_of(bytes.substr(0, 9 << 20))));
}

TEST_F(Traced, FreshMemoryIsZerosAndKeepsItsFlags) {
  trace("a", [&] {
    for (int i = 0; i < 20; ++i) {
      cl_mem fresh = cl.clCreateBuffer(context, 0, kBytes, nullptr, nullptr);
      EXPECT_EQ(read(fresh), Values{});
      ok(cl.clEnqueueWriteBuffer(queue, fresh, CL_TRUE, 0, kBytes, counting().data(), 0, nullptr,
                                 nullptr));
      cl.clReleaseMemObject(fresh);
    }
    cl_int error = CL_SUCCESS;
    const cl_mem_flags both = CL_MEM_READ_WRITE | CL_MEM_READ_ONLY;
    EXPECT_EQ(cl.clCreateBuffer(context, both, kBytes, nullptr, &error), nullptr);
    EXPECT_EQ(error, CL_INVALID_VALUE);
  });
  const ProcessResult result = compare([&](bool is_second) {
    const cl_mem_flags given = CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS;
    cl_mem hidden = buffer(given);
    cl_mem_flags flags = 0;
    ok(cl.clGetMemObjectInfo(hidden, CL_MEM_FLAGS, sizeof flags, &flags, nullptr));
    EXPECT_EQ(flags, given);
    launch(with(kernel("nudge", is_second), hidden));
  });
  EXPECT_TRUE(says(result, 1, {"Its inputs agree"}));
}

TEST_F(Traced, BytesThatMeanNothingAreNoDifference) {
  Values unfilled{};
  const auto job = [&](float garbage, float factor) {
    unfilled.fill(garbage);
    cl_mem out = buffer(CL_MEM_USE_HOST_PTR, unfilled.data());
    launch(with(kernel("padded"), out, buffer_of({garbage, 3}), cl_float2{{garbage, factor}},
                Local{4}));
    EXPECT_EQ(read(out)[0], 3 * factor);
  };
  EXPECT_TRUE(says(compare([&](bool is_second) { job(is_second ? 1 : 2, 5); }), 0,
                   {"3 commands had host data that differ and changed no result"}));
  EXPECT_TRUE(says(compare([&](bool is_second) { job(is_second ? 1 : 2, is_second ? 5 : 6); }), 1,
                   {"argument 2, Padded p: the bytes 000000400000c040 in A"}));

  EXPECT_TRUE(says(compare([&](bool is_second) {
                     cl_mem floats = buffer();
                     cl_mem triples = buffer();
                     launch(with(kernel("nans", is_second), floats, triples));
                     read(floats);
                     read(triples);
                   }),
                   0, {"3 commands differed only in the bits of NaNs"}));
  // As floats, both would be NaNs.
  EXPECT_TRUE(
      says(compare([&](bool is_second) { launch(with(kernel("negatives", is_second), buffer())); },
                   "negatives"),
           1, {"16 of 64 values differ.", "-1              -2\n"}));
}

TEST_F(Traced, WaitsForNothingThatTheProgramHasYetToDo) {
  for (const cl_command_queue_properties order : {0, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE}) {
    const Job job = [&](bool is_second) {
      queue = new_queue(order);
      cl_mem values = buffer_of(counting());
      cl_kernel doubling = with(kernel("scale"), values, values, 2.0F);
      // An event that nothing waits for yet hides nothing.
      const std::array gate{owned(cl.clCreateUserEvent(context, nullptr), cl.clReleaseEvent)};
      launch(doubling);
      ok(cl.clEnqueueBarrierWithWaitList(queue, 1, gate.data(), nullptr));
      std::array<cl_event, 1> done{};
      launch(doubling, 8, {}, done.data());
      launch(with(kernel("nudge", is_second), values), 8, done);
      ok(cl.clSetUserEventStatus(gate[0], CL_COMPLETE));
      ok(cl.clFinish(queue));
      cl.clReleaseEvent(done[0]);
      EXPECT_EQ(read(values)[0], 4);
    };
    EXPECT_TRUE(says(compare(job), 1,
                     {"First difference: a host read",
                      "2 commands had memory that could not be read", "The first is launch 2"}));
  }
}

TEST_F(Traced, ACallbackMayEnqueue) {
  const Job job = [&](bool) {
    cl_mem values = buffer_of(counting());
    cl_kernel doubling = with(kernel("scale"), values, values, 2.0F);
    std::packaged_task<void()> again([&] { launch(doubling); });
    const std::future<void> done = again.get_future();
    cl_event first = nullptr;
    launch(doubling, 8, {}, &first);
    ok(cl.clSetEventCallback(
        owned(first, cl.clReleaseEvent), CL_COMPLETE,
        [](cl_event, cl_int, void* task) {
          auto own = std::move(*static_cast<decltype(again)*>(task));
          own();
        },
        &again));
    done.wait();
    EXPECT_EQ(read(values)[0], 4);
  };
  EXPECT_TRUE(says(compare(job), 0, {"1 command had memory that could not be read"}));
}

TEST_F(Traced, ThreadsMayTakeTurnsInAnyOrder) {
  const auto job = [&](bool is_reversed, bool odd) {
    std::vector<std::function<void()>> tasks;
    for (int i = 0; i < 4; ++i) {
      cl_mem values = buffer();
      cl_kernel scale = with(kernel("scale"), values, values, 1.5F);
      cl_kernel nudge = with(kernel("nudge", odd && i == 2), values);
      tasks.emplace_back([=, this] {
        ok(cl.clEnqueueWriteBuffer(queue, values, CL_TRUE, 0, kBytes,
                                   counting(static_cast<float>(i)).data(), 0, nullptr, nullptr));
        for (int step = 0; step < 20; ++step) launch(step == 10 ? nudge : scale);
        read(values);
      });
    }
    if (is_reversed) std::ranges::reverse(tasks);
    const std::vector<std::jthread> threads(tasks.begin(), tasks.end());
  };
  EXPECT_TRUE(agree(compare([&](bool is_second) { job(is_second, false); })));
  EXPECT_TRUE(says(compare([&](bool is_second) { job(is_second, is_second); }), 1,
                   {"kernel nudge (line",
                    "outputs do not:\n  1 of kernel nudge\nHost reads that differ: 1 of 4."}));
}

TEST_F(Traced, AKilledRunLeavesAUsableTrace) {
  EXPECT_TRUE(agree(compare([&](bool) {
    cl_kernel nudge = with(kernel("nudge"), buffer());
    for (int i = 0; i < 3; ++i) launch(nudge);
  })));
  const std::string whole = read_file(file("b"));
  write_file(file("b"), whole.substr(0, whole.size() - 20));
  EXPECT_TRUE(says(
      diff(), 1,
      {"2 launches", "A launch of kernel nudge never ended", "cut short", "only A has launch 3"}));
  EXPECT_TRUE(says(run_lastbit({"diff", file("b"), file("a")}), 1, {"only B has launch 3"}));
  // Another process goes on after it.
  trace("b", [&] { launch(with(kernel("nudge"), buffer())); });
  EXPECT_TRUE(agree(diff()));
}

TEST_F(Traced, ABadFileIsRefusedWithItsCause) {
  compare([&](bool) { launch(with(kernel("scale"), buffer(), buffer(), 1.0F)); });
  const std::string good = read_file(file("a"));
  const auto changed = [&](std::string_view from, std::string_view to) {
    std::string text = good;
    replace_all(text, from, to);
    return text;
  };
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"", "it is empty"},
           {good.substr(0, good.find('\n')), "nothing to compare"},
           {R"({"format":"lastbit-run","version":1,"programs":[)", "its first line is not"},
           {changed(R"("version":1)", R"("version":2)"), "use a newer lastbit"},
           {fmt::format("{0}{{\"event\n{0}", good), "line 4: it is not a JSON object"},
           {good + good, "line 4: another file starts there"},
           {good + std::string(5 << 20, 'x'), "line 4 has more than"},
           {changed(R"("global")", R"("globe")"), "line 3: key 'global' not found"},
           {changed(R"("after":")", R"("after":"../)"), "is not a hash"},
           {changed("0000803f", "0000803"), "is not bytes in hex"}}) {
    write_file(file("b"), text);
    EXPECT_TRUE(refused(diff(), cause));
  }
  write_file(file("b"), "\xef\xbb\xbf" + changed("\n", "\r\n\r\n"));
  EXPECT_TRUE(agree(diff()));
  EXPECT_TRUE(refused(run_lastbit({"diff", file("a"), file("none")}), "No such file"));
  EXPECT_TRUE(refused(run_lastbit({"diff", file("a"), folder.path()}), "it is a folder"));
  EXPECT_TRUE(
      refused(run_lastbit({"diff", "--type", "f32", file("a"), file("a")}), "such as float"));

  write_file(file("notes"), "my notes\n");
  trace("notes", [&] { EXPECT_EQ(read(buffer_of(counting())), counting()); });
  EXPECT_TRUE(contains(messages.text(), "it holds something else"));
  EXPECT_EQ(read_file(file("notes")), "my notes\n");
}

// What version 1 wrote must always open.
TEST(TraceFormat, ReadsVersionOne) {
  const Path stored = source_path("tests/layer/trace-1");
  const ProcessResult result = run_lastbit({"diff", stored / "pocl.trace", stored / "intel.trace"});
  EXPECT_EQ(result.status, 1);
  for (const char* part :
       {"First difference: launch 1, kernel add", "7.4854784       7.4854717       14\n",
        "Likely cause: atomic_cmpxchg", "CL_PLATFORM_NAME: Portable"}) {
    EXPECT_TRUE(contains(result.out, part));
  }
  EXPECT_FALSE(contains(result.out, "another source"));
}

// The child of the next test.
TEST(RunCommand, DISABLED_Doubles) {
  const cl::Program program =
      build_source(test_device(), "kernel void k(global int* x) { *x *= 2; }", "");
  const int x = std::stoi(variable("X"));
  EXPECT_EQ(run_once(program, "k", std::vector{x}), std::vector{2 * x});
}

TEST(RunCommand, TracesChildrenInAnyOrder) {
  const TemporaryFolder folder;
  const auto trace = [&](const char* name, const char* inputs) {
    const std::string script = fmt::format(
        "cd /; for x in {}; do X=$x \"$0\" --gtest_also_run_disabled_tests "
        "--gtest_filter=*_Doubles & done; wait",
        inputs);
    EXPECT_EQ(run_lastbit({"run", "--trace", folder / name, "sh", "-c", script, own_file()}).status,
              0);
    return run_lastbit({"diff", folder / "a", folder / name}).status;
  };
  EXPECT_EQ(trace("a", "1 2"), 0);
  EXPECT_EQ(trace("b", "2 1"), 0);
  EXPECT_EQ(trace("b", "1 3"), 1);
  EXPECT_EQ(trace("b", "1"), 1);
  EXPECT_TRUE(refused(run_lastbit({"run", "--keep", "k", "true"}), "requires --trace"));
  EXPECT_TRUE(refused(run_lastbit({"run", "--trace", folder / "a", "--keep", "3", "true"}),
                      "name a kernel"));
  EXPECT_TRUE(refused(run_lastbit({"run", "--trace", "/dev/null", "true"}), "regular file"));
}

}  // namespace
}  // namespace lastbit::testing
