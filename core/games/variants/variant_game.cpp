#include "core/games/variants/variant_game.h"

#include "core/base/input_error.h"
#include "core/games/variants/variant_period.h"
#include "core/games/variants/variant_statement.h"
#include "core/games/variants/variant_values.h"
#include "core/sequence/series/derived_series.h"

#include <fmt/format.h>

#include <utility>

namespace grundyscope {
namespace {

class VariantGame final : public HeapGame {
public:
    VariantGame(HeapGamePointer normal, Variant variant) : normal_(std::move(normal)), variant_(variant) {}

    const HeapGamePointer& normal() const { return normal_; }
    Variant variant() const override { return variant_; }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        // A search that fails then costs a fraction of the terms themselves.
        constexpr Heap heapsPerHeapSearched = 8;
        const std::optional<ProvedPeriod> period = provedPeriod(lastHeap / heapsPerHeapSearched, progress.quiet());
        if (!period) return variantValues(*normal_, variant_, lastHeap, progress);

        GameValues values{continued(*period, lastHeap + 1), "a proved period"};
        if (variant_ == Variant::Pass) values.withoutPass = normal_->values(lastHeap, progress).terms;
        return values;
    }

    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override
    {
        return proveVariantPeriod(*normal_, variant_, mostHeaps, progress);
    }

    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override
    {
        Theorems theorems = HeapGame::theorems(g, progress);
        theorems.statements.push_back(variantStatement(variant_));
        return theorems;
    }

    Theorems quickTheorems() const override
    {
        // These bound the values only by the number of moves, to which a variant adds one at most.
        Theorems theorems;
        if (normal_->quickTheorems().newValuesEnd == true) theorems.boundValues();
        return theorems;
    }

    // The moves are those of the normal game.

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        normal_->visitOptions(heap, visit, progress);
    }
    PlayValues valuesForPlay(const PlayRequest& request, const Progress& progress) const override
    {
        return normal_->valuesForPlay(request, progress);
    }
    std::string whyNoMove(Heap heap) const override { return normal_->whyNoMove(heap); }
    RuleColumns columns() const override { return normal_->columns(); }
    const Rule* bounds() const override { return normal_->bounds(); }
    bool allowsAllWithinBounds() const override { return normal_->allowsAllWithinBounds(); }

private:
    HeapGamePointer normal_;
    Variant variant_;
};

InputError refusalOf(Variant variant, std::string_view game)
{
    const std::string_view key = variantKeys[static_cast<std::size_t>(variant)];
    return InputError(fmt::format("{} (--{}) {} not offered for a game that {}{}", nameOf(variant), key,
                                  variant == Variant::Misere ? "are" : "is", game,
                                  variant == Variant::Misere ? "; solve and Play can still play it in misère" : ""));
}

} // namespace

HeapGamePointer withVariant(HeapGamePointer game, Variant variant)
{
    if (variant == Variant::Normal) return game;
    if (game->splitsHeaps()) throw refusalOf(variant, "splits heaps");
    if (game->remembersLastTake()) throw refusalOf(variant, "uses last");
    return std::make_shared<const VariantGame>(std::move(game), variant);
}

HeapGamePointer withoutVariant(const HeapGamePointer& game)
{
    const auto* variant = dynamic_cast<const VariantGame*>(game.get());
    return variant != nullptr ? variant->normal() : game;
}

} // namespace grundyscope
