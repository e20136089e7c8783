#pragma once

#include "core/rules/edits.h"

#include <optional>
#include <vector>

namespace grundyscope {

/// Leads from one version of the edits to the next and back, for Undo. Its memory grows with the cells that differ,
/// however many stay the same.
class EditsDifference {
public:
    /// O(edits) in time.
    EditsDifference(const Edits& before, const Edits& after);

    /// Keeps both versions whole, and so takes no time. For the steps of a drag.
    static EditsDifference unlisted(const Edits& before, const Edits& after)
    {
        EditsDifference difference({}, {});
        if (before != after) difference.versions_ = {before, after};
        return difference;
    }

    bool empty() const { return !versions_ && forward_.empty(); }

    /// The later version from the earlier one, and the reverse. O(edits).
    Edits redone(const Edits& before) const { return versions_ ? versions_->after : before.with(forward_); }
    Edits undone(const Edits& after) const { return versions_ ? versions_->before : after.with(backward_); }

private:
    struct Versions {
        Edits before;
        Edits after;
    };

    /// False as soon as more than `mostCells` differ.
    bool listCells(Bound bound, std::span<const Edit> before, std::span<const Edit> after, std::size_t mostCells);

    std::vector<CellChange> forward_;
    std::vector<CellChange> backward_;
    std::optional<Versions> versions_; ///< Instead of the lists, where so much differs that these are smaller.
};

} // namespace grundyscope
