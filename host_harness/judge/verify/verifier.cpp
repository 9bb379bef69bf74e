#include "verify/verifier.hpp"

#include <fmt/ranges.h>

#include <mutex>

#include "families/thresholds.hpp"
#include "report/text.hpp"
#include "support/fail.hpp"
#include "support/parallel.hpp"
#include "support/progress.hpp"
#include "sweep/judge.hpp"
#include "verify/digest.hpp"

namespace lastbit {
namespace {

// How many inputs the host makes, or judges, at a time.
constexpr std::uint64_t kPiece = 1 << 17;

// Feeds the subject from the host.
Digester feeding(const Subject& subject, const Family& inputs, int width) {
  return [&subject, &inputs, width](const Target& target, std::uint64_t first, std::uint64_t end,
                                    const ResultSink& sink) {
    const Evaluator evaluate = subject.evaluator(target);
    std::vector<Bits> x;
    std::vector<Bits> y;
    std::vector<Bits> results;
    std::uint64_t digest = 0;
    for (; first < end; first += kPiece) {
      x.resize(std::min(kPiece, end - first));
      y.resize(x.size());
      results.resize(x.size());
      inputs.fill(first, x, y);
      evaluate(width, x, target.has_y() ? y : std::span<Bits>{}, results);
      digest += digest_of(target.format, first, results);
      if (sink) sink(first, results);
    }
    return digest;
  };
}

// Block 63 holds [1/2, 2) in f32, so every stride includes it.
std::vector<std::uint64_t> blocks_at(std::uint64_t stride, std::uint64_t count) {
  std::vector<std::uint64_t> blocks;
  for (std::uint64_t block = std::min<std::uint64_t>(63, count - 1) % stride; block < count;
       block += stride) {
    blocks.push_back(block);
  }
  return blocks;
}

// What a width gets of 2^32 inputs. Ordinary and unusual ones take turns, and so share vectors.
Family share_of_inputs(const Target& target) {
  constexpr std::uint64_t kEach = 1 << 15;
  const std::array families{special_inputs(target, whole_format(target.format)),
                            sample_of(all_inputs(target), kEach), everyday_inputs(target, kEach)};
  std::vector<Input> inputs;
  for (std::uint64_t i = 0; i < kEach; ++i) {
    for (const Family& family : families) {
      if (i < family.size) inputs.push_back(family.at(i));
    }
  }
  return listed_family("share", "", std::move(inputs));
}

// One target's checks, and what they find.
class Examination {
 public:
  Examination(const Subject& subject, const Target& target, const VerifyChoices& choices)
      : subject_(subject),
        target_(target),
        oracle_(make_oracle(target.reference(), target.format, target.takes_int())),
        inputs_(digested_inputs(target)),
        expected_(read_digests(target, inputs_, choices.digests)),
        blocks_(blocks_at(choices.stride, expected_.size())) {}

  // Each returns what it tried, in words. Without a `shortcut`, the host feeds the subject.
  std::string try_scalars(const Digester* shortcut) {
    const std::size_t matches =
        compare(shortcut != nullptr ? *shortcut : feeding(subject_, inputs_, 1), "");
    std::string coverage = blocks_.size() == expected_.size() ? "all inputs" : "partial";
    if (!is_enumerable(target_)) coverage = fmt::format("{} fixed inputs", inputs_.size);
    return fmt::format("{} of {} blocks match ({})", matches, blocks_.size(), coverage);
  }

  std::string try_vectors(const WidthChoice& vectors) {
    const std::string tried = fmt::format("; widths {} on ", fmt::join(vectors.widths, ","));
    if (vectors.get_every_input || expected_.size() == 1) {
      for (const int width : vectors.widths)
        compare(feeding(subject_, inputs_, width), fmt::format("width {}, ", width));
      return tried + "the same";
    }
    const Family share = share_of_inputs(target_);
    for (const int width : vectors.widths) {
      Tally tally;
      feeding(subject_, share, width)(target_, 0, share.size, judging_into(tally, share));
      add_verdict(fmt::format("width {}", width), tally);
    }
    return tried + fmt::format("{} inputs", share.size);
  }

  [[nodiscard]] bool passes() const { return failures_.empty(); }

  // Indented lines.
  [[nodiscard]] std::string details() const {
    if (!passes() || flushed_ == 0) return failures_;
    return fmt::format("  the others differ only in {} subnormal cases, flushed as OpenCL allows\n",
                       flushed_);
  }

 private:
  static constexpr int kEnoughLines = 20;
  static constexpr std::string_view kUnrepeatable =
      "the results change from one launch to the next";

  // Returns how many of the blocks match. The first is computed twice in any case.
  std::size_t compare(const Digester& digester, const std::string& form) {
    Progress progress(target_.title(), 0, blocks_.size());
    std::size_t matches = 0;
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      const std::string place = fmt::format("{}block {}", form, blocks_[i]);
      const auto run = [&, first = blocks_[i] * kDigestBlock](const ResultSink& sink) {
        return digester(target_, first, std::min(inputs_.size, first + kDigestBlock), sink);
      };
      const std::uint64_t digest = run({});
      if (digest == expected_[blocks_[i]]) {
        ++matches;
        if (i == 0 && run({}) != digest) add_failure(place, kUnrepeatable);
      } else if (std::ranges::count(failures_, '\n') < kEnoughLines) {
        explain(run, digest, place);
      }
      progress.show(i + 1);
    }
    return matches;
  }

  // The oracle judges a second run. Only if that has the same digest are they the same results, and
  // only then can flushing excuse the mismatch.
  void explain(const auto& run, std::uint64_t digest, const std::string& place) {
    Tally tally;
    if (run(judging_into(tally, inputs_)) != digest) {
      add_failure(place, kUnrepeatable);
    } else if (tally.all.misrounded == 0 && tally.flushed == 0) {
      add_failure(place, "the oracle finds no fault in these results, so the digest is damaged");
    }
    add_verdict(place, tally);
  }

  void add_failure(const std::string& place, std::string_view cause) {
    failures_ += fmt::format("  {}: {}\n", place, cause);
  }

  void add_verdict(const std::string& place, const Tally& tally) {
    flushed_ += tally.flushed;
    if (tally.all.misrounded == 0) return;
    add_failure(place, fmt::format("{} misrounded", tally.all.misrounded));
    for (const Case& one : tally.worst) {
      if (!one.is_misrounded) break;
      failures_ += fmt::format(
          "    {}({}) = {}, not {}\n", target_.label(), format_input(one.input, target_),
          target_.format.to_hex_float(one.result), target_.format.to_hex_float(one.expected));
    }
  }

  [[nodiscard]] ResultSink judging_into(Tally& sum, const Family& inputs) const {
    return [this, &sum, &inputs](std::uint64_t first, std::span<const Bits> results) {
      std::mutex adding;
      in_parallel(0, (results.size() + kPiece - 1) / kPiece, core_count(), [&] {
        return [&](std::uint64_t piece) {
          const std::uint64_t at = piece * kPiece;
          const Tally tally = judge_piece(
              inputs, first + at, results.subspan(at, std::min(kPiece, results.size() - at)));
          const std::scoped_lock lock(adding);
          sum.add(tally);
        };
      });
    };
  }

  [[nodiscard]] Tally judge_piece(const Family& inputs, std::uint64_t first,
                                  std::span<const Bits> results) const {
    Tally tally;
    tally.cells.resize(1);
    const Chunk<Bits> cells{};
    Chunk<Bits> x{};
    Chunk<Bits> y{};
    Roundings expected{};
    for (std::size_t at = 0; at < results.size(); at += kChunk) {
      const std::size_t size = std::min(kChunk, results.size() - at);
      inputs.fill(first + at, {x.data(), size}, {y.data(), size});
      const JudgedChunk chunk{.x = {x.data(), size},
                              .y = {y.data(), target_.has_y() ? size : 0},
                              .cells = {cells.data(), size},
                              .expected = expected};
      oracle_.round(chunk.x, chunk.y, expected);
      if (at == 0) oracle_.audit(x[0], y[0], expected, 0);
      judge(chunk, results.subspan(at, size), oracle_, rules_, tally);
    }
    return tally;
  }

  const Subject& subject_;
  Target target_;
  Rules rules_{.max_ulp = {}, .may_flush = subject_.may_flush(target_)};
  Oracle oracle_;
  Family inputs_;
  Digests expected_;
  std::vector<std::uint64_t> blocks_;
  std::string failures_;
  std::uint64_t flushed_ = 0;
};

}  // namespace

std::size_t verify(Subject& subject, const std::vector<Target>& targets,
                   const VerifyChoices& choices) {
  const Identity& identity = subject.identity();
  const auto has_widths = [&](const Target& target) {
    return !choices.vectors.widths.empty() && subject.has_vectors(target);
  };
  if (choices.vectors.get_every_input && std::ranges::none_of(targets, has_widths)) {
    fail("--widths: {} has no vector overloads in this type", identity.label);
  }
  std::vector<Target> enumerable = targets;
  std::erase_if(enumerable, [](const Target& target) { return !is_enumerable(target); });
  const Digester digester = enumerable.empty() ? Digester() : subject.digester(enumerable);
  const auto is_digested = [&](const Target& target) { return digester && is_enumerable(target); };
  std::vector<Target> fed = targets;
  std::erase_if(fed, [&](const Target& one) { return is_digested(one) && !has_widths(one); });
  if (!fed.empty()) subject.prepare(fed, choices.vectors.widths);

  fmt::print("{} on {}\n{}\n", identity.label, identity.place(), identity.route);
  std::size_t failures = 0;
  for (const Target& target : targets) {
    const Stopwatch clock;
    Examination examination(subject, target, choices);
    std::string summary = examination.try_scalars(is_digested(target) ? &digester : nullptr);
    if (has_widths(target)) summary += examination.try_vectors(choices.vectors);
    failures += examination.passes() ? 0 : 1;
    fmt::print("{:<26} {}  {}, {:.1f} s\n{}", target.title(),
               examination.passes() ? "PASS" : "FAIL", summary, clock.seconds(),
               examination.details());
    static_cast<void>(std::fflush(stdout));
  }
  return failures;
}

}  // namespace lastbit
