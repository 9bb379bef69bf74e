#include "sweep/sweep.hpp"

#include <map>
#include <mutex>

#include "support/fail.hpp"
#include "support/parallel.hpp"
#include "support/progress.hpp"
#include "sweep/schedule.hpp"

namespace lastbit {
namespace {

// Keeps the threads' buffers under 1 GiB.
constexpr unsigned kMostThreads = 96;

std::optional<double> limit_for(const Target& target, const std::string& max_ulp) {
  if (max_ulp.empty()) return {};
  if (max_ulp == "spec") {
    // The specification says "correctly rounded", which also settles a tie.
    return target.spec_ulp() == 0.5 ? std::nullopt : std::optional(target.spec_ulp());
  }
  const auto number = parse_number(max_ulp, kF64);
  const double limit = number ? kF64.decode(number->bits) : 0;
  if (!(limit >= 0.5)) {
    fail("--max-ulp takes 'spec' or a number from 0.5, the error of correct rounding; not '{}'",
         max_ulp);
  }
  return limit;
}

// Audits `count` random inputs of a chunk.
void audit(const Oracle& oracle, const JudgedChunk& chunk, std::uint64_t count) {
  for (std::uint64_t draw = 0; draw < count; ++draw) {
    const std::size_t i =
        count == chunk.x.size() ? draw : random_word(chunk.x[0], draw) % chunk.x.size();
    oracle.audit(chunk.x[i], chunk.y.empty() ? 0 : chunk.y[i], chunk.expected, i);
  }
}

// For the inputs that a random audit would miss: special values, and the worst cases that are
// reported.
void audit(const Oracle& oracle, const Target& target, Input input) {
  if (!oracle.has_filter()) return;
  static thread_local Roundings rounded;
  oracle.round({&input.x, 1}, {&input.y, target.has_y() ? 1U : 0U}, rounded);
  oracle.audit(input.x, input.y, rounded, 0);
}

// One thread's share of the work.
class BlockJudge {
 public:
  BlockJudge(const SweepJob& job, const Oracle& oracle)
      : job_(job),
        oracle_(oracle),
        target_(job.results[0].setup.target),
        grid_(target_, job.plan.interval) {
    for (const Subject* subject : job.subjects) evaluators_.push_back(subject->evaluator(target_));
  }

  // There is a tally for each subject.
  void run(const Block& block, std::uint64_t audits, std::vector<Tally>& tallies) {
    x_.resize(block.size);
    y_.resize(block.size);
    job_.plan.families[block.family].fill(block.first, x_, y_);
    const bool has_y = target_.has_y();
    const std::vector<Form> forms = forms_for(block);
    results_.resize(std::max(results_.size(), forms.size()));
    for (std::size_t i = 0; i < forms.size(); ++i) {
      results_[i].resize(block.size);
      evaluators_[forms[i].subject](forms[i].width, x_, has_y ? y_ : std::span<Bits>{},
                                    results_[i]);
    }

    // The widths have tallies of their own until the block is done.
    const std::size_t scalars = tallies.size();
    tallies.resize(forms.size());
    for (Tally& tally : tallies) tally.cells.resize(grid_.cells());
    std::uint64_t sent_to_mpfr = 0;
    std::uint64_t audited = 0;
    for (std::size_t at = 0; at < block.size; at += kChunk) {
      const std::size_t size = std::min(kChunk, block.size - at);
      const JudgedChunk chunk{.x = {&x_[at], size},
                              .y = {&y_[at], has_y ? size : 0},
                              .cells = {cells_.data(), size},
                              .expected = expected_};
      sent_to_mpfr += oracle_.round(chunk.x, chunk.y, expected_);
      if (oracle_.has_filter()) {
        const std::uint64_t due = std::min(audits * (at + size) / block.size - audited, size);
        audit(oracle_, chunk, due);
        audited += due;
      }
      grid_.locate(chunk.x, chunk.y, cells_);
      for (std::size_t i = 0; i < tallies.size(); ++i) {
        judge(chunk, {&results_[i][at], size}, oracle_, job_.results[forms[i].subject].setup.rules,
              tallies[i]);
      }
    }
    for (std::size_t i = scalars; i < tallies.size(); ++i) {
      const Tally& found = tallies[i];
      tallies[forms[i].subject].widths[forms[i].width] = {
          found.all, found.over_limit,
          found.all.misrounded == 0 ? std::nullopt : std::optional(found.worst.front())};
    }
    tallies.resize(scalars);
    for (Tally& tally : tallies) {
      tally.sent_to_mpfr += sent_to_mpfr;
      tally.audited = audited;
      tally.families.resize(block.family + 1);
      tally.families.back() = tally.all;
    }
  }

 private:
  struct Form {
    std::size_t subject;
    int width;
  };

  // Each subject's scalar symbol, and then the widths that try this block.
  [[nodiscard]] std::vector<Form> forms_for(const Block& block) const {
    std::vector<Form> forms(job_.results.size());
    for (std::size_t i = 0; i < job_.results.size(); ++i) {
      forms[i] = {i, 1};
      const Setup& setup = job_.results[i].setup;
      if (!goes_to_widths(setup, block)) continue;
      for (const int width : setup.vectors.widths) forms.push_back({i, width});
    }
    return forms;
  }

  const SweepJob& job_;
  const Oracle& oracle_;
  Target target_;
  Grid grid_;
  std::vector<Evaluator> evaluators_;
  std::vector<Bits> x_;
  std::vector<Bits> y_;
  std::vector<std::vector<Bits>> results_;
  Roundings expected_{};
  Chunk<Bits> cells_{};
};

// Adds blocks to the results strictly in order, so that a count says which are done.
class Collector {
 public:
  Collector(const SweepJob& job, std::uint64_t total)
      : job_(job),
        progress_(job.results[0].setup.target.title(), job.results[0].blocks_done, total) {}

  // Tallies that know the worst so far, so that lesser cases are not collected.
  std::vector<Tally> fresh_tallies() {
    const std::scoped_lock lock(mutex_);
    std::vector<Tally> tallies(job_.results.size());
    for (std::size_t i = 0; i < tallies.size(); ++i) tallies[i].worst = job_.results[i].tally.worst;
    return tallies;
  }

  void add(std::uint64_t position, std::vector<Tally> tallies) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(position, std::move(tallies));
    if (position != job_.results[0].blocks_done) return;
    while (auto next = waiting_.extract(job_.results[0].blocks_done)) {
      for (std::size_t i = 0; i < job_.results.size(); ++i) {
        job_.results[i].tally.add(next.mapped()[i]);
        ++job_.results[i].blocks_done;
      }
    }
    progress_.show(job_.results[0].blocks_done);
    if (job_.on_progress) job_.on_progress();
  }

 private:
  const SweepJob& job_;
  Progress progress_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::vector<Tally>> waiting_;
};

}  // namespace

Result start_result(const Subject& subject, const Target& target, const Plan& plan,
                    const SweepChoices& choices) {
  const std::optional<double> limit = limit_for(target, choices.max_ulp);
  const Oracle oracle = make_oracle(target.reference(), target.format, false, choices.use_filter);
  Result result{
      .setup = {.target = target,
                .subject = subject.identity(),
                .fingerprint = subject.fingerprint(),
                .uses_filter = oracle.has_filter(),
                .rules = {target.gives_int() ? std::nullopt : limit, subject.may_flush(target)},
                .covers_domain = plan.covers_domain,
                .interval = plan.interval,
                .families = {},
                .vectors = subject.has_vectors(target) ? choices.vectors : WidthChoice{},
                .compiled_fingerprint = {}},
      .shard = choices.shard,
      .tally = {}};
  for (const Family& family : plan.families) {
    result.setup.families.push_back({family.name, family.coverage, family.size});
  }
  result.tally.families.resize(plan.families.size());
  result.tally.cells.resize(Grid(target, plan.interval).cells());
  return result;
}

void sweep(const SweepJob& job) {
  const Result& first = job.results[0];
  const Target& target = first.setup.target;
  const Oracle oracle =
      make_oracle(target.reference(), target.format, target.takes_int(), first.setup.uses_filter);
  const Schedule schedule(first.setup.families, first.shard);
  const Family specials = crossed_specials(target);
  for (std::uint64_t i = 0; i < specials.size; ++i) audit(oracle, target, specials.at(i));

  Collector collector(job, schedule.size());
  // One thread more than cores: the host judges one block while the device computes another.
  in_parallel(first.blocks_done, schedule.size(), std::min(job.threads + 1, kMostThreads), [&] {
    return [&, worker = std::make_unique<BlockJudge>(job, oracle)](std::uint64_t position) {
      std::vector<Tally> tallies = collector.fresh_tallies();
      worker->run(schedule.at(position), schedule.audits_per_block(), tallies);
      collector.add(position, std::move(tallies));
    };
  });

  for (const Result& result : job.results) {
    for (const Case& one : result.tally.worst) audit(oracle, target, one.input);
  }
}

}  // namespace lastbit
