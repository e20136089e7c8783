#include "core/formula/expression.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace grundyscope::formulas {
namespace {

std::size_t byteOfCharacter(const std::string& text, std::size_t character)
{
    for (std::size_t byte = 0; byte < text.size(); ++byte)
        if (startsCharacter(text[byte]) && character-- == 0) return byte;
    return text.size();
}

} // namespace

NodeIndex Expression::add(Node node)
{
    node.varies = node.operation == Operation::Variable || node.operation == Operation::Cycle ||
                  std::ranges::any_of(node.operands, [&](NodeIndex operand) { return nodes[operand].varies; });
    nodes.push_back(std::move(node));
    return root();
}

std::string Expression::textOf(TextSpan span) const
{
    const std::size_t begin = byteOfCharacter(text, span.begin);
    return text.substr(begin, byteOfCharacter(text, span.end) - begin);
}

InputError Expression::errorAt(TextSpan span, std::string reason, std::vector<std::string> spellings) const
{
    return InputError(
        std::move(reason),
        {.column = span.begin + 1, .length = span.end - span.begin, .text = text, .spellings = std::move(spellings)});
}

} // namespace grundyscope::formulas
