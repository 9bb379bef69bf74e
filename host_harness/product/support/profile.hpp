// The ways to compute float (clc/port/forms.h), and which of them suits a device.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lastbit {

enum class Profile : std::uint8_t { default_, mixed, nofp64, nofma };

struct ProfileFacts {
  Profile profile;
  std::string_view name;
  std::string_view module;  // Its file, less ".spv".
  std::string_view macro;   // Chooses it in source, whatever the compiler.
};

inline constexpr std::array kProfiles{
    ProfileFacts{Profile::default_, "default", "lastbit", "LB_FAST_FP64"},
    ProfileFacts{Profile::mixed, "mixed", "lastbit-mixed", "LB_MIXED"},
    ProfileFacts{Profile::nofp64, "nofp64", "lastbit-nofp64", "LB_NOFP64"},
    ProfileFacts{Profile::nofma, "nofma", "lastbit-nofma", "LB_NOFMA"}};

constexpr const ProfileFacts& facts_of(Profile profile) {
  return kProfiles.at(static_cast<std::size_t>(profile));
}

constexpr std::optional<Profile> profile_named(std::string_view name) {
  for (const ProfileFacts& facts : kProfiles) {
    if (facts.name == name) return facts.profile;
  }
  return std::nullopt;
}

// No query tells: Mesa claims fma for every device's doubles, and for no device's floats.
constexpr bool lacks_fma(std::string_view device_name) {
  return device_name.starts_with("llvmpipe");
}

// Most GPUs run double 32 to 64 times slower than float, and no query says which.
constexpr Profile profile_for(bool has_double, bool is_gpu, bool has_fma) {
  if (!has_fma) return Profile::nofma;
  if (!has_double) return Profile::nofp64;
  return is_gpu ? Profile::mixed : Profile::default_;
}

}  // namespace lastbit
