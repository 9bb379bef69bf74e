// `lastbit sweep`.
#include <algorithm>
#include <map>
#include <memory>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/outputs.hpp"
#include "support/fail.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "sweep/checkpoint.hpp"

namespace lastbit::cli {
namespace {

struct SweepOptions {
  TargetOptions targets;
  ImplementationOptions implementations;
  PlanOptions plan;
  std::vector<Path> case_files;
  CaseSyntax case_syntax;
  std::vector<std::string> widths;
  OutputPaths outputs;
  std::string oracle = "filter";
  std::string max_ulp;  // A number or "spec".
  std::string shard;    // "I/N"
  Path checkpoint;
  unsigned threads = 0;
  std::string command;
};

Shard parse_shard(std::string_view text) {
  if (text.empty()) return {};
  const std::size_t slash = std::min(text.find('/'), text.size() - 1);
  const auto index = parse_integer<std::uint32_t>(text.substr(0, slash));
  const auto count = parse_integer<std::uint32_t>(text.substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count) {
    fail("--shard takes I/N with I from 1 to N, not '{}'", text);
  }
  return {*index, *count};
}

SweepChoices choices_of(const SweepOptions& options) {
  SweepChoices choices{.plan = options.plan,
                       .vectors = select_widths(options.widths),
                       .use_filter = options.oracle == "filter",
                       .max_ulp = lower_case(options.max_ulp),
                       .shard = parse_shard(options.shard)};
  for (const Path& path : options.case_files)
    choices.plan.case_files.emplace_back(path, options.case_syntax);
  return choices;
}

// One target's inputs, and how many subjects have it.
struct Task {
  Plan plan;
  std::size_t subjects = 0;
};

// The report has each task's results in turn.
struct Work {
  std::vector<Task> tasks;
  Report report;
  std::vector<const Subject*> subjects;  // One for each result.
};

void tie_to_compiled_code(Setup& setup, const Subject& subject, const SweepOptions& options) {
  const std::optional<std::string> hash = subject.compiled_fingerprint(setup.target);
  setup.compiled_fingerprint = hash.value_or("");
  if (hash != "" || (options.checkpoint.empty() && options.shard.empty())) return;
  fmt::print(stderr,
             "The compiler does not say what it built from {} (PoCL needs its kernel cache for "
             "that), so a change to a file that it includes may go unnoticed.\n",
             setup.subject.module_path);
}

Work prepare_work(const SweepOptions& options, const Subjects& subjects,
                  const Checkpoint& checkpoint) {
  const SweepChoices given = choices_of(options);
  const std::vector<Target> targets =
      select_targets(options.targets, [&](const Target& target) -> std::string {
        if (options.targets.all && target.format == kBf16 && given.max_ulp == "spec")
          return "OpenCL sets no limit";
        if (!checkpoint.choices_for(target, given)) return "the checkpoint is of another sweep";
        return subjects[0]->why_it_lacks(target);
      });
  if (!options.implementations.modules.empty() &&
      (targets.front().function != targets.back().function ||
       targets.front().format != targets.back().format)) {
    fail("a --module's symbol is one function in one type: name just one of each");
  }
  Work work{.tasks = {}, .report = {{{options.command, 0}}, {}}, .subjects = {}};
  std::map<const Subject*, std::vector<Target>> own_targets;
  std::vector<int> widths;  // Those that any result has.
  for (const Target& target : targets) {
    const SweepChoices choices = checkpoint.choices_for(target, given).value_or(given);
    Task& task = work.tasks.emplace_back(Task{make_plan(target, choices.plan)});
    for (const std::unique_ptr<Subject>& subject : subjects) {
      if (const std::string reason = subject->why_it_lacks(target); reason.empty()) {
        Result& result =
            work.report.results.emplace_back(start_result(*subject, target, task.plan, choices));
        result.setup.is_comparison = is_comparison(*subject, subjects);
        tie_to_compiled_code(result.setup, *subject, options);
        work.subjects.push_back(subject.get());
        own_targets[subject.get()].push_back(target);
        if (widths.empty()) widths = result.setup.vectors.widths;
        ++task.subjects;
      } else if (!options.targets.all) {
        fmt::print(stderr, "Leaving out {} in {} as {}: {}\n", target.label(), target.format.name,
                   subject->identity().label, reason);
      }
    }
  }
  if (given.vectors.get_every_input && widths.empty()) {
    fail("--widths: this implementation has no vector overloads in this type");
  }
  for (const std::unique_ptr<Subject>& subject : subjects) {
    if (!own_targets.contains(subject.get())) {
      fail("cannot run {} as {}: {}", targets[0].label(), subject->identity().label,
           subject->why_it_lacks(targets[0]));
    }
    subject->prepare(own_targets.at(subject.get()), widths);
  }
  return work;
}

bool run_sweep(const SweepOptions& options) {
  const OutputPaths& outputs = options.outputs;
  std::vector<Path> inputs = options.case_files;
  inputs.insert(inputs.end(), options.implementations.modules.begin(),
                options.implementations.modules.end());
  for (const Path& host : options.implementations.hosts) inputs.push_back(host);
  check_outputs({outputs.json, outputs.html, outputs.junit, options.checkpoint}, inputs);

  const Subjects subjects = select_subjects(options.implementations);
  Checkpoint checkpoint(options.checkpoint);
  Work work = prepare_work(options, subjects, checkpoint);
  Report& report = work.report;
  checkpoint.resume(report, work.subjects);

  const Stopwatch total;
  std::size_t first = 0;
  for (const Task& task : work.tasks) {
    const auto results = std::span(report.results).subspan(first, task.subjects);
    const Stopwatch one;
    sweep({.plan = task.plan,
           .subjects = std::span(work.subjects).subspan(first, results.size()),
           .results = results,
           .threads = options.threads != 0 ? options.threads : core_count(),
           .on_progress = [&] {
             report.runs.back().seconds = total.seconds();
             checkpoint.save_if_due(report);
           }});
    for (const Result& result : results) show(result, outputs, one.seconds());
    first += results.size();
  }
  checkpoint.save(report);
  return finish(report, outputs);
}

}  // namespace

void add_sweep(CLI::App& app, const std::string& command_line) {
  const auto options = std::make_shared<SweepOptions>();
  options->command = command_line;
  CLI::App& sweep = *app.add_subcommand("sweep", "Judge functions against MPFR");
  add_target_options(sweep, options->targets);
  add_implementation_options(sweep, options->implementations);
  add_widths_option(sweep, options->widths);
  PlanOptions& plan = options->plan;
  sweep.add_option("--range", plan.range, "Only inputs from LO to HI, both included")
      ->type_name("LO:HI");
  add_count(sweep, "--sample", plan.sample, "Only N inputs, spread evenly, and the special ones");
  add_repeatable(sweep, "--y", plan.fixed_ys, "Try every x with this second argument", "VALUE");
  add_repeatable(sweep, "--cases", options->case_files,
                 "Also try the inputs in this file; - is standard input", "FILE");
  sweep.add_flag("--bits", options->case_syntax.has_bits, "The cases are bit patterns in hex")
      ->needs("--cases");
  add_repeatable(sweep, "--columns", options->case_syntax.columns,
                 "The cases' columns in call order, by name or by number from 1", "A,B")
      ->delimiter(',')
      ->needs("--cases");
  add_repeatable(sweep, "--family", plan.only_families,
                 "Only these families, such as cases; several with commas", "NAME")
      ->delimiter(',');
  sweep
      .add_option("--max-ulp", options->max_ulp, "Pass within this error, or within OpenCL's limit")
      ->type_name("X|spec");
  sweep.add_option("--oracle", options->oracle, "mpfr turns the filter off")
      ->transform(CLI::IsMember({"filter", "mpfr"}, CLI::ignore_case));
  add_output_options(sweep, options->outputs, "--json");
  sweep.add_option("--checkpoint", options->checkpoint, "Save progress here, and resume from it")
      ->type_name("FILE");
  sweep.add_option("--shard", options->shard, "Do part I of N, from 1; see `lastbit merge`")
      ->type_name("I/N");
  sweep.add_option("--threads", options->threads, "Cores for the oracle; by default all")
      ->check(CLI::Range(1, 4096));
  sweep.footer(
      "Examples:\n"
      "  lastbit sweep exp\n"
      "  lastbit sweep sin --impl lastbit,builtin --html sin.html\n"
      "  lastbit sweep --all --type f32 --impl builtin --max-ulp spec --sample 1000000\n"
      "  lastbit sweep exp --module mine.cl --symbol my_exp --range=-10:10\n"
      "  lastbit sweep hypot --cases hard.txt --family cases");
  sweep.callback([options] { exit_if_wrong(!run_sweep(*options)); });
}

}  // namespace lastbit::cli
