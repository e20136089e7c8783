#include "core/formula/formula.h"

#include "core/formula/binding.h"
#include "core/formula/syntax/parser.h"

namespace grundyscope {

Formula::Formula(std::string_view text)
    : expression_(std::make_shared<const formulas::Expression>(formulas::parseExpression(text)))
{}

std::set<char> Formula::parameters() const
{
    std::set<char> letters;
    for (const formulas::Node& node : expression_->nodes)
        if (node.letter >= 'a' && node.letter <= 'z') letters.insert(node.letter); // A named one has a capital.
    return letters;
}

bool Formula::usesCapitalN() const
{
    return expression_->usesCapitalN;
}

double checkParameterValue(std::string_view value)
{
    return formulas::nearestDouble(formulas::parameterValue(formulas::parseExpression(value), {}));
}

} // namespace grundyscope
