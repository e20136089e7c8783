#include "core/games/octal/octal_family.h"

#include "core/base/input_error.h"
#include "core/games/octal/code_switches.h"
#include "core/games/octal/code_words.h"
#include "core/games/octal/octal_game.h"

namespace grundyscope {
namespace {

std::string remarkOnCode(const std::string& text)
{
    try {
        return sentenceOf(parseOctalCode(text));
    } catch (const InputError&) {
        return {};
    }
}

Field codeField()
{
    return {.key = "octal",
            .label = "Code",
            .defaultText = "0.77",
            .valueName = "CODE",
            .help = "An octal game, whose moves may split a heap: 0.77, 4.(3), grundy",
            .tip = "<b>Digit k after the point says what a take of k may leave of the heap:</b> 1 for nothing, 2 for "
                   "one heap and 4 for two heaps, added up.<p>A 4 before the point allows a split with no take. Digits "
                   "in brackets repeat: <tt>0.3(12)</tt>. <tt>grundy</tt> splits into unequal heaps.</p>",
            .isMain = true,
            .remarkOn = remarkOnCode,
            .switches = codeSwitches()};
}

HeapGamePointer makeOctalGame(const GameRequest& request, const Progress&)
{
    const Field field = codeField();
    try {
        return std::make_shared<const OctalGame>(parseOctalCode(request.input.text(field)));
    } catch (const InputError& error) {
        throw error.in(field.key);
    }
}

} // namespace

Family octalFamily()
{
    return {.kind = octalKind,
            .title = "Splitting (octal)",
            .tip = "Games in which a move may split a heap, such as Kayles",
            .sentence = "A move takes counters from a heap, and may split the rest in two.",
            .fields = {codeField()},
            .make = makeOctalGame};
}

} // namespace grundyscope
