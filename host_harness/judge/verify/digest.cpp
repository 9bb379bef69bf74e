#include "verify/digest.hpp"

#include "families/doubles.hpp"
#include "oracle/oracle.hpp"
#include "support/parallel.hpp"
#include "support/progress.hpp"
#include "support/stored.hpp"
#include "support/text.hpp"
#include "support/vectorised.hpp"

namespace lastbit {
namespace {

constexpr StoredFormat kDigestFormat{"lastbit-digests", 1};

Path file_of(const Target& target, const Path& folder) {
  return folder / (target.reference() + ".json");
}

// Set 1 of the f64 inputs must stay as it is for ever. Another set would get another key.
std::string key_of(const Format& format) {
  return format == kF64 ? "f64_set_1" : std::string(format.name);
}

Family double_set(const Target& target) {
  constexpr std::uint64_t kMostKeptWhole = 25'000;
  std::vector<Input> inputs;
  for (const Family& family : double_families(target, kRandomDoubles)) {
    const Family part = family.size <= kMostKeptWhole
                            ? family
                            : sample_of(family, std::max<std::uint64_t>(1024, family.size / 128));
    for (std::uint64_t i = 0; i < part.size; ++i) {
      const Input input = part.at(i);
      inputs.push_back({input.x, target.has_y() ? input.y : 0});
    }
  }
  return listed_family("fixed", "the fixed inputs of `lastbit verify`", std::move(inputs));
}

// Tells a build that constructs other inputs from a device that gives other results.
std::string fingerprint_of(const Family& inputs) {
  std::vector<Bits> x(inputs.size);
  std::vector<Bits> y(inputs.size);
  inputs.fill(0, x, y);
  return fmt::format("{:x}", digest_of(kF64, 0, x) + digest_of(kF64, inputs.size, y));
}

std::uint64_t block_count(const Family& inputs) {
  return (inputs.size + kDigestBlock - 1) / kDigestBlock;
}

LASTBIT_VECTORISED std::uint64_t sum_narrow_terms(Format format, std::uint32_t first,
                                                  std::span<const Bits> results) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    auto h = static_cast<std::uint32_t>(format.canonical(results[i]));
    h ^= (first + static_cast<std::uint32_t>(i)) * 0x9e3779b9U;
    h = (h ^ (h >> 16)) * 0x85ebca6bU;
    h = (h ^ (h >> 13)) * 0xc2b2ae35U;
    sum += h ^ (h >> 16);
  }
  return sum;
}

}  // namespace

Family digested_inputs(const Target& target) {
  return target.format == kF64 ? double_set(target) : all_inputs(target);
}

std::uint64_t digest_of(const Format& format, std::uint64_t first, std::span<const Bits> results) {
  if (format != kF64) return sum_narrow_terms(format, static_cast<std::uint32_t>(first), results);
  std::uint64_t sum = 0;
  for (const Bits result : results) sum += random_word(format.canonical(result), first++);
  return sum;
}

std::uint64_t oracle_digest(const Target& target, const Family& inputs, std::uint64_t block) {
  const std::uint64_t chunks_per_audit = target.format == kF64 ? 1 : 64;
  const Oracle oracle = make_oracle(target.reference(), target.format, target.takes_int());
  Chunk<Bits> x{};
  Chunk<Bits> y{};
  Roundings roundings{};
  std::uint64_t sum = 0;
  const std::uint64_t end = std::min(inputs.size, (block + 1) * kDigestBlock);
  for (std::uint64_t first = block * kDigestBlock; first < end; first += kChunk) {
    const std::size_t size = std::min<std::uint64_t>(kChunk, end - first);
    inputs.fill(first, {x.data(), size}, {y.data(), size});
    oracle.round({x.data(), size}, {y.data(), target.has_y() ? size : 0}, roundings);
    if (first / kChunk % chunks_per_audit == 0) {
      const std::size_t i = random_word(first) % size;
      oracle.audit(x[i], y[i], roundings, i);
    }
    sum += digest_of(target.format, first, {roundings.nearest.data(), size});
  }
  return sum;
}

void store_oracle_digests(const Target& target, const Path& folder) {
  const Path path = file_of(target, folder);
  check_writable(path);
  const Family inputs = digested_inputs(target);
  std::vector<std::string> digests(block_count(inputs));
  Progress progress(target.title(), 0, digests.size());
  std::mutex terminal;
  in_parallel(0, digests.size(), core_count(), [&] {
    return [&](std::uint64_t block) {
      digests[block] = fmt::format("{:x}", oracle_digest(target, inputs, block));
      const std::scoped_lock lock(terminal);
      progress.show(block);
    };
  });
  Json content = std::filesystem::exists(path)
                     ? kDigestFormat.read(path, [](Json all) { return all; })
                     : Json::object();
  content[key_of(target.format)] = digests;
  if (target.format == kF64) content[key_of(kF64) + "_inputs"] = fingerprint_of(inputs);
  kDigestFormat.write(path, content, 0);
}

// Digests of f64 came later than the others, so a user's folder may well lack them.
std::string why_not_in(const Path& folder, const Target& target) {
  const Path path = file_of(target, folder);
  const auto has_key = [](const Json& content) { return content.contains(key_of(kF64)); };
  if (target.format != kF64 || (std::filesystem::exists(path) && kDigestFormat.read(path, has_key)))
    return {};
  return fmt::format("'{}' has no digest of it", folder.string());
}

Digests read_digests(const Target& target, const Family& inputs, const Path& folder) {
  return kDigestFormat.read(file_of(target, folder), [&](const Json& content) {
    const std::string key = key_of(target.format);
    if (!content.contains(key)) fail("it has no digests of {}", target.format.name);
    if (target.format == kF64 && content.at(key + "_inputs") != fingerprint_of(inputs)) {
      fail("its f64 digest is of other inputs than this lastbit constructs");
    }
    Digests digests;
    for (const Json& text : content.at(key)) {
      const auto digest = parse_integer<std::uint64_t>(text.get<std::string>(), 16);
      if (!digest) fail("{} is no digest", text.dump());
      digests.push_back(*digest);
    }
    if (digests.size() != block_count(inputs)) {
      fail("it has {} blocks of {}, not {}", digests.size(), target.format.name,
           block_count(inputs));
    }
    return digests;
  });
}

std::string why_no_digests(const Target& target) {
  return is_enumerable(target) || target.format == kF64
             ? ""
             : "it has too many inputs for digests; use `lastbit sweep`";
}

}  // namespace lastbit
