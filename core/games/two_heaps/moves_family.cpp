#include "core/games/two_heaps/moves_family.h"

#include "core/games/two_heaps/item_moves.h"

#include <algorithm>

namespace grundyscope {

namespace {

class MovesGame final : public HeapGame, BoardSource {
public:
    MovesGame(std::vector<MoveItem> items, ParameterValues parameters, const Progress& progress)
        : makeSources_([list = std::make_shared<const std::vector<MoveItem>>(std::move(items)),
                        values = std::move(parameters)](const Progress& ofSources) {
              MoveSources sources;
              sources.reserve(list->size());
              for (const MoveItem& item : *list) sources.push_back(movesOfItem(item, values, ofSources));
              return sources;
          })
    {
        makeSources_(progress); // It names a parameter that has no value.
    }

    Capabilities offers() const override { return {.board = this}; }

    BoardPointer boardUpTo(BoardCell corner, Variant variant, const Progress& progress) const override
    {
        return boardOfMoves(makeSources_, corner, variant, progress);
    }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        const BoardPointer row = boardUpTo({static_cast<int>(lastHeap), 0}, Variant::Normal, progress.quiet());
        return {row, row->rules().algorithm};
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        std::vector<BoardCell> options = optionsAmong(makeSources_(progress), {static_cast<int>(heap), 0});
        std::ranges::sort(options, std::greater());
        for (std::size_t first = 0, last = 0; first < options.size(); first = ++last) {
            while (last + 1 < options.size() && options[last + 1].x == options[last].x - 1) ++last;
            if (!visit({{options[last].x, options[first].x}})) return;
        }
    }

private:
    SourceMaker makeSources_;
};

Field movesField()
{
    return {.key = movesKey,
            .label = "Moves",
            .defaultText = "(x-t, y); (x, y-t); (x-t, y-t)",
            .valueName = "MOVES",
            .help = "A game on two heaps x and y, as what a move can leave: '(x-t, y); (x, y-t); (x-t, y-t)'",
            .tip = "<b>The positions that a move from (x, y) can leave, with ; between them.</b>"
                   "<p><tt>t</tt> runs through 1, 2, 3, …, unless it has a range: "
                   "<tt>(x-t, y) for t = 1..x/2</tt>.<br>A move may end in a condition: "
                   "<tt>(x - t*y, y) if y > 0</tt>.</p><p>Any other letter gets a slider.</p>",
            .isMain = true,
            .isList = true,
            .lettersIn = [](const std::string& text) { return parametersOf(parseMoves(text)); }};
}

HeapGamePointer makeMovesGame(const GameRequest& request, const Progress& progress)
{
    try {
        return std::make_shared<const MovesGame>(parseMoves(request.input.text(movesField())),
                                                 request.input.parameterValues(), progress);
    } catch (const InputError& error) {
        throw error.in(movesKey);
    }
}

} // namespace

Family movesFamily()
{
    return {.kind = movesKind,
            .title = "Two heaps",
            .tip = "The board of all positions (x, y): two heaps of this rule, or a game such as Wythoff's",
            .sentence = "A move from the heaps (x, y) leaves one of these positions.",
            .fields = {movesField()},
            .largestN = limits::lastHeapOnBoard,
            .limitOpening = "on two heaps",
            .make = makeMovesGame,
            .secondCoordinate = "y"};
}

} // namespace grundyscope
