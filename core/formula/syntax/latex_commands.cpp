#include "core/formula/syntax/latex_commands.h"

#include <algorithm>
#include <array>

namespace grundyscope::formulas {

const LatexCommand* findLatexCommand(std::string_view name)
{
    using enum LatexCommand::Role;
    // clang-format off
    static constexpr auto commands = std::to_array<LatexCommand>({
        {"lfloor", Symbol, "⌊"}, {"rfloor", Symbol, "⌋"}, {"lceil", Symbol, "⌈"}, {"rceil", Symbol, "⌉"},
        {"lvert", Symbol, "\\lvert"}, {"rvert", Symbol, "\\rvert"}, {"lbrace", Symbol, "\\{"}, {"rbrace", Symbol, "\\}"},
        {"frac", Symbol, "\\frac", 2}, {"dfrac", Symbol, "\\frac", 2}, {"tfrac", Symbol, "\\frac", 2},
        {"binom", Symbol, "\\binom", 2}, {"dbinom", Symbol, "\\binom", 2}, {"tbinom", Symbol, "\\binom", 2},
        {"sqrt", Symbol, "\\sqrt", 1},
        {"cdot", Symbol, "*"}, {"times", Symbol, "*"}, {"ast", Symbol, "*"}, {"div", Symbol, "/"},
        {"le", Symbol, "<="}, {"leq", Symbol, "<="}, {"leqslant", Symbol, "<="}, {"lt", Symbol, "<"},
        {"ge", Symbol, ">="}, {"geq", Symbol, ">="}, {"geqslant", Symbol, ">="}, {"gt", Symbol, ">"},
        {"ne", Symbol, "!="}, {"neq", Symbol, "!="}, {"land", Symbol, "&&"}, {"lor", Symbol, "||"},
        {"wedge", Symbol, "&&"}, {"vee", Symbol, "||"}, {"neg", Symbol, "not"}, {"lnot", Symbol, "not"},
        {"implies", Symbol, "implies"}, {"Rightarrow", Symbol, "implies"},
        {"iff", Symbol, "iff"}, {"Leftrightarrow", Symbol, "iff"},
        {"bmod", Name, "mod"}, {"mod", Name, "mod"},
        {"pi", Name, "pi"}, {"phi", Name, "phi"}, {"varphi", Name, "phi"}, {"infty", Name, "inf"},
        {"log", Name, "log"}, {"ln", Name, "ln"}, {"exp", Name, "exp"}, {"min", Name, "min"}, {"max", Name, "max"},
        {"gcd", Name, "gcd"}, {"lcm", Name, "lcm"}, {"sin", Name, "sin"}, {"cos", Name, "cos"}, {"tan", Name, "tan"},
        {"arcsin", Name, "asin"}, {"arccos", Name, "acos"}, {"arctan", Name, "atan"},
        {"operatorname", Font}, {"mathrm", Font}, {"text", Font}, {"textrm", Font},
        {"left", Layout}, {"right", Layout}, {"displaystyle", Layout}, {"textstyle", Layout}, {"quad", Layout},
        {"big", Layout}, {"bigl", Layout}, {"bigr", Layout}, {"Big", Layout}, {"Bigl", Layout}, {"Bigr", Layout},
        {"bigg", Layout}, {"biggl", Layout}, {"biggr", Layout}, {"Bigg", Layout}, {"Biggl", Layout}, {"Biggr", Layout},
        {"pmod", Refused, "for a remainder put all that it applies to in brackets, as in (n+1) \\bmod 3"},
        {"lg", Refused, "name the base, as in \\log_2 n or \\log_{10} n"},
        {"over", Refused, "write \\frac{a}{b}"}, {"choose", Refused, "write \\binom{n}{k}"},
        {"equiv", Refused, "for a congruence write (a - b) \\bmod m = 0"},
        {"oplus", Refused, "for the nim-sum write xor(a, b)"}});
    // clang-format on
    const auto found = std::ranges::find(commands, name, &LatexCommand::name);
    return found == commands.end() ? nullptr : &*found;
}

} // namespace grundyscope::formulas
