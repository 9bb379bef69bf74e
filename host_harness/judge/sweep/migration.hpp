// The part of the reader that knows what earlier releases stored. Nothing else does.
#pragma once

#include "sweep/sweep.hpp"

namespace lastbit {

// Gives a result that lacks `strict_specials` today's form, and a note that says so.
void migrate(Result& result);

// A checkpoint goes on as it began. Nothing if its release had no such target.
std::optional<SweepChoices> choices_to_resume(const Report& saved, const Target& target,
                                              SweepChoices choices);

// Adds the family that the checkpoint's release did not have, if the sweep now wants it.
void migrate_families(Result& saved, const Setup& wanted);

}  // namespace lastbit
