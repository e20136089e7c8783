#include "core/sequence/patterns/losing_residues.h"

namespace grundyscope {

std::optional<LosingResidues> losingResiduesOf(const Period& period, const std::function<Nimber(Heap)>& valueOf)
{
    constexpr Heap mostHeaps = Heap{1} << 20;
    if (period.saltus != 0 || period.start > mostHeaps - period.length) return std::nullopt;

    std::vector<char> loses(period.length);
    for (Heap heap = period.start; heap < period.start + period.length; ++heap)
        loses[heap % period.length] = valueOf(heap) == 0 ? 1 : 0;

    // The losing heaps may repeat sooner than the values, and from an earlier heap.
    LosingResidues residues{.from = period.start};
    while (period.length % residues.modulus != 0 ||
           !std::equal(loses.begin() + residues.modulus, loses.end(), loses.begin()))
        ++residues.modulus;
    while (residues.from > 0 && (valueOf(residues.from - 1) == 0) == (loses[(residues.from - 1) % period.length] != 0))
        --residues.from;
    for (Heap residue = 0; residue < residues.modulus; ++residue)
        if (loses[residue] != 0) residues.classes.push_back(residue);
    return residues;
}

} // namespace grundyscope
