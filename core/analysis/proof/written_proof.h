#pragma once

#include "core/base/sentence.h"

namespace grundyscope {

/// A proposition, the lemmas that it uses, and its proof: each a paragraph, or some.
struct WrittenProof {
    struct Paragraph {
        Sentence lead{}; ///< "Lemma 1.", "Case n = 2m.": set off from the rest. May be empty.
        Sentence text{};
        int depth = 0; ///< How far it is set in.
        bool isOfLemmas = false;
    };

    std::string verdict{};      ///< "It holds for all n ≥ 1. That is proved by induction."
    bool isConditional = false; ///< It may apply to no n at all.
    std::vector<Paragraph> paragraphs{};

    /// A line of text for each paragraph.
    std::vector<std::string> lines(const Markup& markup = {}) const;
    /// For a pane with little room: the lemmas come last.
    std::string html() const;
    /// It needs no package.
    std::string latex() const;
};

} // namespace grundyscope
