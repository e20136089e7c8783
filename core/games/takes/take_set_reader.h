#pragma once

#include "core/formula/syntax/parser.h"
#include "core/games/takes/set_text.h"
#include "core/games/takes/take_set.h"

namespace grundyscope {

/// The grammar of a take set. It cuts the text at its commas, words and dots, and leaves the rest to the parser of
/// formulas. Each `part` must be a view into the text.
class TakeSetReader {
public:
    explicit TakeSetReader(std::shared_ptr<const std::string> text) : text_(std::move(text)) {}

    /// The items between the commas, with or without brackets round them all.
    std::vector<TakeItem> list(std::string_view part) const;

    [[noreturn]] void fail(std::string_view part, std::string reason, std::vector<std::string> spellings = {}) const;

private:
    std::size_t offsetOf(std::string_view part) const;
    TakeItem item(std::string_view part) const;
    void readSingleOrCondition(TakeItem& item, std::string_view part) const;
    void readSequence(TakeItem& item, const TextAroundMark& loop) const;
    void readEnds(TakeItem& item, const TextAroundMark& range) const;
    TakeFormula formula(std::string_view part, char letter,
                        formulas::Grammar grammar = formulas::Grammar::Number) const;

    void refuseSetOperation(std::string_view part) const;
    void refuseListedConditions(const std::vector<TakeItem>& items) const;
    void refuseInterval(std::string_view part, const std::vector<TakeItem>& items) const;
    void refuseOpenProgression(std::string_view part, const std::vector<TakeItem>& items) const;

    std::shared_ptr<const std::string> text_;
};

} // namespace grundyscope
