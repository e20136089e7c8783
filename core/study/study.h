#pragma once

#include "core/games/play/position.h"
#include "core/games/rule_input.h"
#include "core/graph/drawing.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// The user's own lines, as typed: conjectures, sequences and curves.
struct Conjectures {
    static constexpr std::size_t mostTexts = 32;

    std::vector<std::string> texts{};
    std::map<char, Parameter> parameters{}; ///< For the letters that the rule does not use.

    bool operator==(const Conjectures&) const = default;
};

/// What was typed for a kind of game before another was chosen. The edits are not part of it.
struct OtherGame {
    RuleInput rule{};
    Heap lastHeap = 200;

    bool operator==(const OtherGame&) const = default;
};

/// The part of a study that Undo covers.
struct Inputs {
    RuleInput rule{};
    Heap lastHeap = 200;
    std::vector<RuleInput> pinned{}; ///< Rules kept for comparison, computed to the same N.
    Position position{};
    std::shared_ptr<const Drawing> graph{}; ///< None while the rule's own graph is shown. Compared by identity.
    Conjectures conjectures{};
    std::map<std::string, OtherGame> otherGames{}; ///< By kind. That of `rule` is not among them.

    bool operator==(const Inputs&) const = default;
};

/// Whose letters a slider sets.
enum class ParameterOwner { Rule, Conjectures };

/// `SomeInputs` is Inputs, const or not.
template <class SomeInputs> auto& parametersOf(ParameterOwner owner, SomeInputs& inputs)
{
    return owner == ParameterOwner::Rule ? inputs.rule.parameters : inputs.conjectures.parameters;
}

/// `keys` spell the enumeration's values in their order. None for any other word.
template <class Enum> std::optional<Enum> enumNamed(std::string_view word, std::span<const std::string_view> keys)
{
    const auto found = std::ranges::find(keys, word);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Enum>(found - keys.begin()));
}

/// The last stands for one of the others, chosen to suit the terms.
enum class Coloring { Generation, Zeros, None, Ramp, Rarity, Automatic };

/// As studies and the command line spell them. Likewise below.
constexpr std::array<std::string_view, 6> coloringKeys{"generation", "zeros", "none", "ramp", "rare", "auto"};

/// The ends of the value axis. One that is absent fits the terms in view.
struct ValueRange {
    static constexpr Heap farthest = 10'000'000'000;

    std::optional<Heap> least{};
    std::optional<Heap> most{};

    bool operator==(const ValueRange&) const = default;
};

/// What the colors of a map show. The first four are of one heap, and the others of a whole rule.
enum class MapQuantity { Value, Relative, Zeros, Generation, Period, Start, Largest, Losing, Scale, Holds };

/// As --show and a study spell them. Holds has no key, since it is chosen by naming a statement.
constexpr std::array<std::string_view, 9> mapQuantityKeys{"g",     "relative", "zeros",  "generation", "period",
                                                          "start", "largest",  "losing", "scale"};

/// The three ways to look at many rules.
enum class MapForm { Picture, Table, Plots };

constexpr std::array<std::string_view, 3> mapFormKeys{"picture", "table", "plots"};

/// A parameter and its values as the user typed them: "2..20", "0.1..0.9:0.1", "2,3,5".
struct SweptLetter {
    char letter = 'k';
    std::string values{};

    bool operator==(const SweptLetter&) const = default;
};

/// A block of a map's cells, counted from 0 at the lower left.
struct MapBlock {
    HeapRange columns{};
    HeapRange rows{};

    bool operator==(const MapBlock&) const = default;
};

/// The map of a study. What is absent here is chosen to suit the rule.
struct MapSettings {
    std::vector<SweptLetter> swept{}; ///< One letter against the heaps, or two against each other.
    std::optional<MapQuantity> shown{};
    std::optional<bool> logarithmic{}; ///< Of the colors.
    std::optional<Heap> lastHeap{};    ///< In place of the study's N.
    std::optional<MapBlock> zoom{};
    MapForm form = MapForm::Picture;
    std::optional<int> testedLine{}; ///< From 1. While that line is a condition, the colors show where it holds.

    bool operator==(const MapSettings&) const = default;
};

/// In the order of the window's tabs.
enum class Tab { Plots, Terms, Array, Play, Graph, Map };
constexpr std::array<std::string_view, 6> tabKeys{"plots", "terms", "array", "play", "graph", "map"};

/// How the terms are looked at. A change here recomputes no terms.
struct View {
    std::optional<HeapRange> range{}; ///< None for all of 0..N.
    Coloring coloring = Coloring::Automatic;
    int peels = 0;
    bool logHeaps = false;         ///< The n axis is logarithmic.
    bool logValues = false;        ///< The value axes are.
    bool showsDifference = true;   ///< The n − g(n) pane.
    bool showsBounds = false;      ///< min(n) and max(n) over the g plot.
    bool marksChanges = true;      ///< The heaps whose value the edits changed.
    bool stacksPinned = false;     ///< Pinned rules get panes of their own instead of being overlaid.
    bool keepsDiagonal = false;    ///< n − g(n) was asked for, so it stays even as a mere diagonal. For exports too.
    bool joinsGenerations = false; ///< A thin line along each generation.
    bool showsScale = false;       ///< Frames round the copies of the picture, and one copy laid over the next.
    bool labelsLosingHeaps = false;
    bool showsLane = true;              ///< The rule as a ribbon under the plots, on the screen only.
    std::optional<bool> showsShadows{}; ///< Of the values that moves reach. With none, wherever few heaps are in view.
    std::optional<Heap> aloneLine{};    ///< Counted from 1. If that line is a sequence, it stands in place of g.
    ValueRange valueRange{};            ///< Of the first pane.
    ValueRange differenceRange{};       ///< Of n − g(n), where it goes before valueRange.
    MapSettings map{};
    Tab tab = Tab::Plots;

    bool locksValues() const { return valueRange != ValueRange() || differenceRange != ValueRange(); }

    bool operator==(const View&) const = default;
};

enum class FigureFormat { Png, Pdf, Svg };
constexpr std::array<std::string_view, 3> figureFormatKeys{"png", "pdf", "svg"};

enum class LengthUnit { Pixel, Centimetre, Inch, Millimetre };
constexpr std::array<std::string_view, 4> lengthUnitKeys{"px", "cm", "in", "mm"};

struct ExportSettings {
    // What the dialog and the command line offer.
    static constexpr int leastDpi = 10;
    static constexpr int mostDpi = 9600;
    static constexpr int leastFontPoints = 2;
    static constexpr int mostFontPoints = 200;

    FigureFormat format = FigureFormat::Png;
    bool showsValues = true;
    bool showsDifference = true;
    LengthUnit unit = LengthUnit::Pixel;
    double width = 1800;
    double height = 1200;
    int dpi = 200;
    double fontPoints = 10;
    bool showsTitle = true;
    std::string title{}; ///< Empty for the rule.
    bool showsLegend = true;
    bool transparent = false;

    bool operator==(const ExportSettings&) const = default;
};

/// What a study file held that this version does not read, kept so that saving loses none of it. Cheap to copy.
class UnknownKeys {
public:
    /// Each key with its value as JSON.
    using Members = std::map<std::string, std::string>;

    struct Contents {
        std::map<std::string, Members> byObject{}; ///< By the object's path: "", "rule.edits", "pinned[0]".
        std::vector<RuleInput> pinned{};           ///< As read, so that keys follow their rule if it moves up.

        bool operator==(const Contents&) const = default;
    };

    UnknownKeys() = default;
    explicit UnknownKeys(Contents contents) : contents_(std::make_shared<const Contents>(std::move(contents))) {}

    const Contents& contents() const
    {
        static const Contents none;
        return contents_ ? *contents_ : none;
    }

    bool operator==(const UnknownKeys& other) const
    {
        return contents_ == other.contents_ || contents() == other.contents();
    }

private:
    std::shared_ptr<const Contents> contents_;
};

/// Everything that the user has put in, and no results. A plain value that is cheap to copy.
struct Study {
    Inputs inputs{};
    View view{};
    ExportSettings figure{};
    UnknownKeys unknownKeys{};

    bool operator==(const Study&) const = default;
};

} // namespace grundyscope
