#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace {

using testing::HasSubstr;

TEST(GraphCommand, WritesJsonWithNamesAsText)
{
    const Program program;
    program.write("g.dot", R"(digraph { "say \"hi\"" -> é -> é; é -> "a\b" })");
    EXPECT_EQ(program.run({"graph", "g.dot", "--json"}).out, R"({
  "vertices": 3,
  "arcs": 3,
  "acyclic": false,
  "grundy": "none",
  "theorems": [],
  "values": null,
  "kernel": ["say \"hi\"", "a\\b"],
  "kernel_decided": true,
  "odd_circuit": ["é"],
  "bounding_path": null
}
)");
}

TEST(GraphCommand, ItsDotReadsBack)
{
    const Program program;
    program.write("g.txt", "a b\nb a\n");
    EXPECT_EQ(program.run({"graph", "g.txt", "--sum", "g.txt", "--dot", "-o", "sum.dot"}).exit, 0);
    EXPECT_THAT(program.run({"graph", "sum.dot", "--json"}).out,
                testing::AllOf(HasSubstr("\"arcs\": 8"), HasSubstr("\"a,b\": "),
                               HasSubstr(R"("theorems": ["symmetric", "no_odd_circuit"])")));
}

TEST(GraphCommand, ANameIsOneVertexInEitherUnicodeForm)
{
    const Program program;
    program.write("g.txt", "a d\u00E9but\nde\u0301but z\n");
    EXPECT_THAT(program.run({"graph", "g.txt", "--json"}).out,
                HasSubstr("\"values\": {\"a\": 0, \"d\u00E9but\": 1, \"z\": 0}"));
}

TEST(GraphCommand, NamesTheFileAtFault)
{
    const Program program;
    program.write("good.txt", "a b\n");
    program.write("latin.txt", "a b\ncaf\xE9 b\n");
    const Program::Outcome outcome = program.run({"graph", "good.txt", "--sum", "latin.txt"});
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::ContainsRegex("latin.txt, line 2: .* not UTF-8"));
}

} // namespace
