#include "cli/diff/verdict.hpp"

#include <fmt/ranges.h>

#include "cli/diff/answers.hpp"
#include "cli/diff/comparison.hpp"
#include "cli/diff/partners.hpp"
#include "layer/trace/format.hpp"

namespace lastbit::diff {
namespace {

std::string introduction(std::string_view label, const TraceFile& file) {
  const Survey& survey = file.survey();
  std::string text =
      fmt::format("{}: {}, {} launch{}{}{}\n", label, file.path().string(), survey.launches,
                  survey.launches == 1 ? "" : "es", survey.devices.empty() ? "" : " on ",
                  fmt::join(survey.devices, " and "));
  for (const auto& [thread, kernel] : survey.unfinished) {
    text += fmt::format("   A launch of kernel {} never ended.\n", kernel);
  }
  return text + (survey.is_torn ? "   Its last line is cut short, and is left out.\n" : "");
}

void compare(TraceFile& a, TraceFile& b, Comparison& comparison) {
  const bool has_threads = a.survey().has_threads || b.survey().has_threads;
  Partners partners(b, has_threads);
  while (const std::optional<Command> command = a.next()) {
    const std::optional<Command> partner = partners.take_for(*command);
    if (!partner) comparison.add_lone(*command, "A");
    if (partner ? !comparison.add(*command, *partner) : !has_threads) return;
  }
  if (const std::optional<Command> extra = partners.take_any()) comparison.add_lone(*extra, "B");
}

std::multiset<std::string> unfinished_kernels(const TraceFile& file) {
  std::multiset<std::string> kernels;
  for (const auto& [thread, kernel] : file.survey().unfinished) kernels.insert(kernel);
  return kernels;
}

}  // namespace

bool report_agreement(const Request& request) {
  if (!request.type.empty() && !layer::trace::element_named(request.type)) {
    fail("--type is '{}', and must be an OpenCL C type such as float, double2 or uint",
         request.type);
  }
  TraceFile a(request.files[0]);
  TraceFile b(request.files[1]);
  Comparison comparison(request);
  compare(a, b, comparison);
  fmt::print("{}{}\n", introduction("A", a), introduction("B", b));
  if (comparison.agrees() && unfinished_kernels(a) != unfinished_kernels(b)) {
    fmt::print("First difference: a launch that never ended.\nAll before it agrees.\n");
    return false;
  }
  fmt::print("{}", comparison.text());
  if (comparison.agrees()) return true;
  if (const std::string lines = differing_answers(a.survey(), b.survey()); !lines.empty()) {
    fmt::print("\nQueries that got other answers:\n{}", lines);
  }
  return false;
}

}  // namespace lastbit::diff
