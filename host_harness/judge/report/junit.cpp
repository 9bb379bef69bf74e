#include <fmt/format.h>

#include <algorithm>

#include "report/markup.hpp"
#include "report/text.hpp"

namespace lastbit {
namespace {

std::string test_case(const Result& result) {
  const Setup& setup = result.setup;
  std::string outcome = setup.is_comparison ? "<skipped message=\"for comparison\"/>" : "";
  if (result.fails_the_run()) {
    outcome = result.tally.over_limit == 0
                  ? fmt::format("<failure message=\"{}\"/>", verdict_of(result))
                  : fmt::format("<failure message=\"{} of {} results miss the pass mark: {}\"/>",
                                result.tally.over_limit, result.tally.all.tried,
                                pass_mark_of(setup.rules));
  }
  return fmt::format(
      "<testcase classname=\"{}\" name=\"{}\">{}<system-out>{}</system-out></testcase>\n",
      escape(setup.subject.label + " on " + setup.subject.device), setup.target.title(), outcome,
      escape(describe(result)));
}

}  // namespace

std::string junit_report(const Report& report) {
  double seconds = 0;
  for (const Run& run : report.runs) seconds += run.seconds;
  std::string cases;
  for (const Result& result : report.results) cases += test_case(result);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "<testsuite name=\"lastbit sweep\" tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\" "
      "time=\"{:.3f}\">\n{}</testsuite>\n</testsuites>\n",
      report.results.size(), std::ranges::count_if(report.results, &Result::fails_the_run),
      std::ranges::count_if(report.results, [](const Result& r) { return r.setup.is_comparison; }),
      seconds, cases);
}

}  // namespace lastbit
