#include "core/io/graphs/graph_reader.h"
#include "tests/core/io/graph_text.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::StartsWith;

std::string graphIn(const std::string& text)
{
    return graphText(parseGraph(text));
}

void expectRefusals(const std::vector<std::pair<std::string, std::string>>& faults)
{
    for (const auto& fault : faults)
        EXPECT_THAT(errorOf([&] { parseGraph(fault.first); }), StartsWith(fault.second)) << fault.first;
}

TEST(EdgeListForms, AllGiveTheSameGraph)
{
    for (const char* text :
         {"(1, 2)\n(1, 3)\n(2, 3)\n", " (1,2),\r\n (1,3), # c\r\n (2 3)", "[1, 2]\n[1, 3]\n[2, 3]",
          "('1', '2', {})\n('1', '3', {'w': 1, 'c': 2})\n(\"2\", \"3\")", "# edges\n[(1, 2), (1, 3),\n (2, 3)]\n",
          "[\n [\n 1,\n 2\n ],\n [1, 3], [2, 3]]", "1: 2 3\n2: 3\n3:\n", "1 : 2, 3\n2:\t3", "1: [2, 3]\n2: [3]\n3: []",
          "1 2 {}\n1 3 {'weight': 2, 'a': {'b': '#'}}\n2 3 {}", "1,2,{}\n1,3,{}\n2,3,{}", "src,dst\n1,2\n1,3\n2,3",
          "Title\nSRC;DST;w\n1;2;9\n1;3;9\n2;3;9", "u v\n1 2\n1 3\n2 3", "parent\tchild\n1\t2\n1\t3\n2\t3",
          "'1': ['2', '3'],\n'2': ['3']"})
        EXPECT_EQ(graphIn(text), "1|2|3: 1>2 1>3 2>3") << text;
}

TEST(EdgeListForms, TuplesCanBeVertices)
{
    for (const char* text :
         {"(0, 1) (0, 0)\n(5, 5)", "(0, 1) (0, 0) {}\n(5, 5)", "(0, 1) -> (0, 0)\n(5, 5)", "(0, 1): (0, 0)\n(5, 5):"})
        EXPECT_EQ(graphIn(text), "(0, 1)|(0, 0)|(5, 5): (0, 1)>(0, 0)") << text;
    EXPECT_EQ(graphIn("(0, 1) (0,0)\n(0, 0) ()"), "(0, 1)|(0,0)|(): (0, 1)>(0,0) (0,0)>()");
    EXPECT_EQ(graphIn("((0, 1), (0, 0))"), "(0, 1)|(0, 0): (0, 1)>(0, 0)");
}

TEST(EdgeListForms, NamesThatOnlyLookLikeThemStay)
{
    EXPECT_EQ(graphIn("10:30 11:00"), "10:30|11:00: 10:30>11:00");
    EXPECT_EQ(graphIn("Act 1: in,Act 2: out"), "Act 1: in|Act 2: out: Act 1: in>Act 2: out");
    EXPECT_EQ(graphIn("u v\na b"), "u|v|a|b: u>v a>b");
    EXPECT_EQ(graphIn("a b\nparent child\nb c"), "a|b|parent|child|c: a>b b>c parent>child");
    EXPECT_EQ(graphIn("a b\nb,c\nc,a"), "a|b|c: a>b b>c c>a");
}

TEST(EdgeListForms, AFirstLineThatMayBeNoArcIsRefused)
{
    expectRefusals({{"3 2\n2 1\n1 0", "line 1: \"3 2\" may be an arc or the counts of vertices and arcs"},
                    {"3 3\n0 1\n0 2\n1 2", "line 1: \"3 3\" may be an arc or the counts"},
                    {"source\na\nb", "line 1: \"source\" may be a vertex or a title"},
                    {"9,2\n1,2\n2,3", "line 1: \"9,2\" may be an arc or the counts"},
                    {"3 2\n0,1\n1,2", "line 1: \"3 2\" may be an arc or the counts"},
                    {"# c\n3\n0 1\n1 2", "line 2: \"3\" may be a vertex or a count"},
                    {"von,nach\n0,1", "line 1: \"von,nach\" may be an arc or a heading"},
                    {"\"node1\",\"node2\"\n\"a\",\"b\"", "line 1: "},
                    {"Origin,Destination\nParis,Rome", "line 1: \"Origin,Destination\" may be an arc or a heading"},
                    {"Moves\nParis,Rome", "line 1: \"Moves\" may be a vertex or a title"},
                    {"My game\nParis,Rome\nRome,Oslo", "line 1: \"My game\" may be an arc or the vertex"},
                    {"source,target\n", "line 1: \"source,target\" is a heading with no arcs"},
                    {"from,to\nd,", "line 1: \"from,to\" is a heading with no arcs"}});
    for (const char* text :
         {"3 -> 2\n2 1\n1 0", "3 1\n3 2\n2 1\n1 0 # four\n0", "1 0", "\"Moves\"\na,b", "a\na,b", "a b\nc d"})
        EXPECT_NO_THROW(parseGraph(text)) << text;
}

TEST(EdgeListForms, ATitleAboveCsvIsNoArc)
{
    for (const char* text : {"My game\n1,2\n2,3", "Game 1;;\n;;\n1;2\n2;3", "Moves of my game\n1\t2\n2\t3"})
        EXPECT_EQ(graphIn(text), "1|2|3: 1>2 2>3") << text;
    EXPECT_EQ(graphIn("Moves of my game\na,b\nb,c"), "a|b|c: a>b b>c");
}

TEST(EdgeListForms, ANameThatMayBeSeveralIsRefused)
{
    expectRefusals({{"a -> b, c", "line 1: \"b, c\" may be one name or several"},
                    {"0 -> 1, 0 -> 2, 1 -> 2", "line 1: \"2, 1\" may be one name or several"},
                    {"a -> b; a -> c", "line 1: \"b; a\" may be one name or several"},
                    {"b -> c\na -> b c", "line 2: \"b c\" may be one name or several"},
                    {"0 1,2\n1 2", "line 1: \"0 1\" may be one name or several"},
                    {"(1, 2), (2, 3)", "line 1: \"(1, 2), (2, 3)\" may be one arc or two"},
                    {"a b\nb c\nc: a", "line 3: the colon in \"c: a\""},
                    {"a -> b: 3\nb -> c: 4", "line 1: \"b: 3\" may be one name, or a name and a number"},
                    {"a: b\nb: -", "line 2: \"-\" may stand for no vertex"},
                    {"a:b,c\nb:c", "line 1: the colon"},
                    {"1-2\n2-3", "line 1: \"1-2\" may be an arc or a vertex"}});
    EXPECT_EQ(graphIn("a -> \"b, c\"\nb -> c"), "a|b, c|b|c: a>b, c b>c");
    EXPECT_EQ(graphIn("York -> New York"), "York|New York: York>New York");
}

TEST(EdgeListForms, AMarkOfAnotherNotationIsNoPartOfAName)
{
    for (const char* line : {"a => b",    "a=>b",        "a <- b",   "a --> b", "a-->b", "a -.-> b", "a -1-> b",
                             "a <--> b",  "a ->> b",     "a--b",     "a ⇒ b",   "a←b",   "a>b",      "a|b",
                             "a ->|1| b", "0 -> [1, 2]", "1 -> {2}", "a[x] b",  "(a) b", "(a b",     "```"})
        EXPECT_THAT(errorOf([&] { parseGraph(std::string("p q\n") + line); }), StartsWith("line 2: ")) << line;
    EXPECT_EQ(graphIn("source,target,note\na,b,a -> b (twice)\nsource,target,note\nb,c,[x]"), "a|b|c: a>b b>c");
    EXPECT_EQ(graphIn("-1 -> -2->-3"), "-1|-2|-3: -1>-2 -2>-3");
}

TEST(EdgeListForms, OtherFormatsAndFaultsAreNamed)
{
    expectRefusals({{"graph [\n  node [\n    id 0\n  ]\n]", "this is GML"},
                    {"Creator \"igraph\"\r\nVersion 1\r\ngraph\r\n[\r\n]", "this is GML"},
                    {"<?xml version='1.0'?>\n<graphml xmlns=\"x\">", "this is GraphML"},
                    {"*Vertices 2\n*Arcs\n1 2", "this is Pajek"},
                    {"(1, 2)\n(1, 2, 3)", "line 2: too many names"},
                    {"[(1, 2),\n 3]", "line 2: this list needs a pair"},
                    {"%% moves\ngraph TD;\n a --> b", "line 2: this is Mermaid"},
                    {"flowchart LR\n a -->|1| b", "line 1: this is Mermaid"},
                    {"{0: [1, 2], 1: []}", "this is JSON or a Python dictionary"}});
    EXPECT_EQ(graphIn("graph LR\n{ a -- b }"), "a|b: a>b b>a");
}

} // namespace
} // namespace grundyscope
