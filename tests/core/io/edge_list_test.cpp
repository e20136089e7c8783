#include "core/io/graphs/graph_reader.h"
#include "tests/core/io/graph_text.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

std::string edgeListGraph(const std::string& text)
{
    return graphText(parseGraph(text));
}

std::string edgeListError(const std::string& text)
{
    return errorOf([&] { parseGraph(text); });
}

TEST(EdgeList, EverySpellingGivesTheSameGraph)
{
    for (const char* text : {"a b\nb c\nd\n", "a,b\nb,c\nd,\n", "a -> b\nb->c\nd", "a\tb\r\nb\tc\r\nd\t\r\n",
                             "a;b\rb;c\rd\r", "# title\n\n  a   b  # first\n// second\nb,\tc,,\n,,\nd\na b\n",
                             "a → b → c;\nd;", "\"a\",\"b\"\n\"b\" c\n\"d\"", "Source,Target\na, b\nb , c\nd",
                             "a\u00A0b\u00A0\nb -> c\nd", "\ta b\n\tb c\nd", "sep=;\na;b\nb;c\nd"})
        EXPECT_EQ(edgeListGraph(text), "a|b|c|d: a>b b>c") << text;
}

TEST(EdgeList, NamesStayText)
{
    EXPECT_EQ(edgeListGraph("New York, São Paulo"), "New York|São Paulo: New York>São Paulo");
    EXPECT_EQ(edgeListGraph("1,2 -> 1,1"), "1,2|1,1: 1,2>1,1");
    EXPECT_EQ(edgeListGraph("C# 5\"\n-1 \"<b>&\\\""), "C#|5\"|-1|<b>&\\: C#>5\" -1><b>&\\");
    EXPECT_EQ(edgeListGraph(R"("a -> b" "say ""#""")"), "a -> b|say \"#\": a -> b>say \"#\"");
    EXPECT_EQ(edgeListGraph("New York;a\na;b"), "New York|a|b: New York>a a>b");
    EXPECT_EQ(edgeListGraph("&lt;x a\na b"), "&lt;x|a|b: &lt;x>a a>b");
    EXPECT_EQ(edgeListGraph("007 7\n7 7.0"), "007|7|7.0: 007>7 7>7.0");
    EXPECT_EQ(edgeListGraph("graph node\n\"{1,2}\" -> \"{}\"\nnode"), "graph|node|{1,2}|{}: graph>node {1,2}>{}");
    EXPECT_EQ(edgeListGraph("a_long_name_1 a_long_name_2\na_long_name_2 a_long_name_1"),
              "a_long_name_1|a_long_name_2: a_long_name_1>a_long_name_2 a_long_name_2>a_long_name_1");
}

TEST(EdgeList, AnUndirectedEdgeIsBothArcs)
{
    EXPECT_EQ(edgeListGraph("a -- b\nb <-> c"), "a|b|c: a>b b>a b>c c>b");
}

TEST(EdgeList, AHeadingNamesTheColumns)
{
    EXPECT_EQ(edgeListGraph("Moves of my game,,\n,,\nWeight,To,From\n3,b,a\n,c,b\n,,d\n"), "b|a|c|d: b>c a>b");
    EXPECT_EQ(edgeListGraph("id\tSource\tTarget\tType\n\ta\tb\tUndirected\n2\tb\tc\tDirected"), "a|b|c: a>b b>a b>c");
    EXPECT_THAT(edgeListError("a,b\nfrom,to\nb,c"), testing::StartsWith("line 1: line 2 looks like a heading"));
    EXPECT_THAT(edgeListError("a b\nfrom to\nb c"), testing::StartsWith("line 2: line 2 looks like a heading"));
}

TEST(EdgeList, AHeadingWhoseWordsAreVerticesIsAnArc)
{
    EXPECT_EQ(edgeListGraph("source target\ntarget end"), "source|target|end: source>target target>end");
    EXPECT_EQ(edgeListGraph("from -> to"), "from|to: from>to");
}

TEST(EdgeList, FaultsAreNamedByLine)
{
    using testing::StartsWith;
    EXPECT_THAT(edgeListError("a b\r\n\r\nb c 1\r\n"), StartsWith("line 3: too many names in \"b c 1\""));
    EXPECT_THAT(edgeListError("a b\nb ->"), StartsWith("line 2: an arrow lacks a name"));
    EXPECT_THAT(edgeListError("\"a b\nc d\""), StartsWith("line 1: a quote is never closed"));
    EXPECT_THAT(edgeListError("a b\ncaf\uFFFD b"), StartsWith("line 2: the name \"caf\uFFFD\" is not UTF-8"));
    EXPECT_THAT(edgeListError("digrph {\na -> b\n}"), StartsWith("line 1: \"{\" holds a bracket"));
    EXPECT_THAT(edgeListError("a -> {b c}"), StartsWith("line 1: \"{b c}\" holds a bracket"));
    EXPECT_THAT(edgeListError("New York\nNew York,Boston"), StartsWith("line 1: \"New York\" may be an arc or"));
    EXPECT_EQ(edgeListError("# nothing\n"), "there is no vertex in it");
}

TEST(EdgeList, IsRefusedAtTheVertexPastTheLimit)
{
    std::string text;
    for (int vertex = 0; vertex <= 1'000'000; ++vertex) text += std::to_string(vertex) + '\n';
    EXPECT_EQ(edgeListError(text), "line 1000001: the graph passes the limit of 1,000,000 vertices");
}

} // namespace
} // namespace grundyscope
