#include "ui/panels/table/repeat_at_scale.h"

#include "core/base/whole_number.h"
#include "ui/document/document.h"

#include <cmath>

namespace grundyscope {

void repeatAtScale(Document& document, Bound bound, Heap last, Fraction factor)
{
    constexpr Heap fewestHeaps = 1000;
    const Inputs& now = document.inputs();
    if (now.rule.kind == scriptKind) throw InputError("a formula would replace the script: switch to “Min and max”");
    if (document.isStale()) throw InputError("the rule is wrong, or not yet computed");
    const Rule* bounds = document.results()->game()->offers().bounds;
    if (bounds == nullptr) throw InputError("this game has no min and max");

    const std::size_t points = now.rule.edits.of(bound).empty() ? 4 : 8;
    const OctaveShape shape = OctaveShape::of(*bounds, bound, last, factor, points);
    // An octave then ends at N.
    const double octaves = std::ceil(std::log(2 * fewestHeaps) / std::log(factor.value()));
    const bool raisesN = now.lastHeap < fewestHeaps;
    const Heap lastHeap = raisesN ? static_cast<Heap>(std::ceil(std::pow(factor.value(), octaves))) : now.lastHeap;
    document.edit(Document::tr("repeat at scale"), [&](Inputs& inputs) {
        inputs.rule = withFormula(inputs.rule, bound, shape.formula());
        inputs.rule.edits = inputs.rule.edits.without(bound, {0, inputs.rule.edits.lastHeap()});
        inputs.lastHeap = lastHeap;
    });
    document.changeView([](View& view) { view.range.reset(); });

    const std::string raised = raisesN ? " N is now " + withCommas(lastHeap) + ", to show several scales." : "";
    emit document.messages().status(QString::fromStdString(
        std::string(fieldOf(bound)) + "(n) now repeats its shape at ×" + factor.text() + "." + raised));
}

} // namespace grundyscope
