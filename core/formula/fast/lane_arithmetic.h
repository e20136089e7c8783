#pragma once

#include "core/formula/fast/program.h"

namespace grundyscope::formulas {

/// The doubles of one step, one for each heap of a block, and what is proved about them.
struct Lanes {
    double* values;
    const Enclosure& enclosure;
};

/// Works out `count` lanes of an instruction that needs nothing but its operands, within the error that
/// result.enclosure states. An instruction with fewer than three operands ignores the rest.
void computeLanes(Instruction instruction, std::size_t count, Lanes result, Lanes x, Lanes y, Lanes z);

} // namespace grundyscope::formulas
