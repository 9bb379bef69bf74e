// Digests of a function's results, block by block.
//
// Inputs are numbered by their bits; a 16-bit pair is x + 2^16 y. f64 has a fixed list of inputs,
// which is one block. A block's digest is the sum, in 64 bits, of a term for each input. The term
// is a bijection of the result, so one wrong result always shows; several cancel with a probability
// near 2^-32.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "families/generic.hpp"
#include "support/files.hpp"

namespace lastbit {

using Digests = std::vector<std::uint64_t>;

inline constexpr std::uint64_t kDigestBlock = std::uint64_t{1} << 24;

// The inputs that a target's digests cover. For f64 they take a moment to construct.
Family digested_inputs(const Target& target);

// The sum of the terms of the results from number `first` on. A device computes the same.
std::uint64_t digest_of(const Format& format, std::uint64_t first, std::span<const Bits> results);

// One block's digest, from the oracle alone.
std::uint64_t oracle_digest(const Target& target, const Family& inputs, std::uint64_t block);

// Computes the target's digests with the oracle, into its file in `folder`.
void store_oracle_digests(const Target& target, const Path& folder);

// A reason to leave the target out with a user's folder of digests; empty if there is none.
std::string why_not_in(const Path& folder, const Target& target);

// Fails unless they are digests of these inputs.
Digests read_digests(const Target& target, const Family& inputs, const Path& folder);

// Empty if the target can have digests.
std::string why_no_digests(const Target& target);

}  // namespace lastbit
