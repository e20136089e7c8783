#pragma once

#include "core/sequence/patterns/self_similarity.h"
#include "core/sequence/patterns/statement.h"

namespace grundyscope {

/// A fact about all heaps, and why it holds in two or three lines.
template <class Fact> struct Proof {
    Fact fact{};
    Sentence reason{};
};

/// How the losing heaps go on for ever.
struct LosingGrowth {
    double factor = 1;   ///< The limit of the ratio of one losing heap, or run of them, to the one before.
    std::string label{}; ///< As that of a FractalScale.
    Sentence text{};     ///< The map from one to the next.
    Sentence reason{};
    std::vector<std::string> conditions{}; ///< As in a Statement.
};

/// What is known of a game apart from patterns in its terms. A part that is absent claims nothing.
struct Theorems {
    std::optional<Proof<FractalVerdict>> fractal{};
    std::optional<Proof<std::optional<Period>>> period{}; ///< With no Period in it, it proves that there is none.
    std::string periodClosedForm{};                       ///< Such as "n mod 4".
    std::function<Nimber(Heap)> valueOf{};                ///< g at any heap, if a period is proved.

    /// Whether g has only finitely many values, and whether only finitely many heaps repeat one.
    std::optional<bool> newValuesEnd{};
    std::optional<bool> repeatsEnd{};

    /// If no period is proved, but more heaps would prove one that exists: the last heap that was searched.
    std::optional<Heap> periodSoughtTo{};

    std::optional<Proof<FractalScale>> scale{};
    std::vector<Ray> rays{};
    std::optional<Proof<Recurrences>> recurrences{}; ///< All that are worth listing, even if that is none.
    std::optional<LosingGrowth> growth{};
    std::vector<Statement> statements{}; ///< On what only this kind of game has.

    /// Whether the peel test is a natural question about the game. If not, its failure is a minor finding.
    bool suitsPeel = true;

    /// Which of the known classes the rule is in, as the JSON spells it. Empty for a game that has no such classes.
    std::string ruleClass{};
    Certainty ruleClassCertainty = Certainty::Proved;

    bool hasStatementOn(Statement::Topic topic) const;

    /// For a game whose heaps have a bounded number of moves.
    void boundValues();

    /// Sets the period, and as recurrences the closed forms that follow from it. `g` is kept as `valueOf`.
    void addPeriod(const Period& proved, std::function<Nimber(Heap)> g, Sentence reason, const Progress& progress);
};

} // namespace grundyscope
