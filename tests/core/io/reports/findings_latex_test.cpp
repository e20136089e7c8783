#include "core/io/reports/findings_report.h"

#include <gmock/gmock.h>

#include <array>

namespace grundyscope {
namespace {

std::string latexOfText(const char* pattern)
{
    return findingsAsLatex({}, 9,
                           std::array{Statement{Statement::Topic::Rays, "Rays", say(pattern), Certainty::Proved}});
}

TEST(FindingsLatex, RootsAndPowersOfTenHaveOneReading)
{
    using testing::HasSubstr;
    EXPECT_THAT(latexOfText("Slope $√12/4$."), HasSubstr(R"($\sqrt{12}/4$)"));
    EXPECT_THAT(latexOfText("Slope $≈4.14e-07$."), HasSubstr(R"(4.14\cdot 10^{-7}$)"));
    EXPECT_THAT(latexOfText("Slope $2/(3e)$."), HasSubstr("$2/(3e)$"));
}

} // namespace
} // namespace grundyscope
