#include "core/io/graphs/dot_writer.h"
#include "core/io/graphs/graph_reader.h"
#include "tests/core/io/graph_text.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace grundyscope {
namespace {

/// Writes DOT that uses every part of the grammar.
class RandomDot {
public:
    explicit RandomDot(unsigned seed) : random_(seed), directed_(seed % 4 != 0) {}

    std::string graph()
    {
        std::string text = oneOf({"", "strict ", "/* { */ ", "# 1 \"x\"\n"});
        text += directed_ ? oneOf({"digraph", "DiGraph"}) : "graph";
        text += oneOf({"", " G", " \"a title\""});
        return text + body(0) + "\n";
    }

private:
    bool chance(unsigned oneIn) { return random_() % oneIn == 0; }
    std::string oneOf(const std::vector<std::string>& texts) { return texts[random_() % texts.size()]; }
    std::string gap() { return oneOf({" ", " ", "\n", "\t", "\r\n", " /* a -> b\n */ ", " // } \"\n"}); }

    std::string vertex()
    {
        std::string text = oneOf({"a",
                                  "b",
                                  "c",
                                  "d",
                                  "e_1",
                                  "\"a\"",
                                  "é",
                                  "日本",
                                  "1",
                                  "-2.5",
                                  ".5",
                                  "01",
                                  "\"x y\"",
                                  "\"node\"",
                                  R"("q\"r")",
                                  R"("s\\")",
                                  R"("t\n")",
                                  "\"u\\\nv\"",
                                  "\"u\" + \"v\"",
                                  "<b>",
                                  "<<i>h</i>>",
                                  "\"->\"",
                                  "\"//\"",
                                  "nodes",
                                  "\"\""});
        return text + oneOf({"", "", "", "", ":p", ":\"p q\":ne"});
    }

    std::string attributes()
    {
        return oneOf({"[]", "[color=red]", R"([label="a -> b]", weight=2; x=y])", "[label=<<b>x</b><br/>\">][k=1,]"});
    }

    std::string end(int depth)
    {
        if (depth < 3 && chance(3)) {
            const std::string head = oneOf({"", "", "subgraph", "subgraph s", "SUBGRAPH \"s\"", "subgraph cluster_1"});
            return head + body(depth + 1);
        }
        std::string text = vertex();
        while (chance(6)) text += "," + vertex();
        return text;
    }

    std::string statement(int depth)
    {
        if (chance(10)) return oneOf({"rank=same", "label = \"x\""});
        std::string text = chance(10) ? oneOf({"node ", "edge ", "graph "}) : "";
        if (!text.empty()) return text + attributes();

        for (text = end(depth); chance(2); text += end(depth)) text += gap() + (directed_ ? "->" : "-- ");
        return chance(3) ? text + attributes() : text;
    }

    std::string body(int depth)
    {
        std::string text = " {";
        for (unsigned count = random_() % (depth == 0 ? 9 : 4); count > 0; --count) {
            text += statement(depth);
            text += chance(2) ? ";" : gap();
        }
        return text + "}";
    }

    std::mt19937 random_;
    bool directed_;
};

using DotFacts = std::set<std::string>;

DotFacts factsOf(const Drawing& drawing)
{
    DotFacts facts(drawing.names.begin(), drawing.names.end());
    for (const Arc& arc : drawing.arcs) facts.insert(drawing.names[arc.from] + "\t" + drawing.names[arc.to]);
    return facts;
}

/// The vertices and arcs that Graphviz finds in each graph of `text`.
std::vector<DotFacts> factsByGraphviz(const std::string& text)
{
    const std::string file = testing::TempDir() + "grundyscope-dot-" + std::to_string(getpid());
    std::ofstream(file) << text;
    const std::string program = R"(BEG_G { print("=====") } N { print(name) }
        E { print(tail.name, "\t", head.name); if (!isDirect($G)) print(head.name, "\t", tail.name) })";
    // NOLINTNEXTLINE(bugprone-command-processor)
    EXPECT_EQ(std::system(("gvpr '" + program + "' < '" + file + "' > '" + file + ".out'").c_str()), 0);

    std::vector<DotFacts> graphs;
    std::ifstream out(file + ".out");
    for (std::string line; std::getline(out, line);) {
        if (line == "=====")
            graphs.emplace_back();
        else
            graphs.back().insert(line);
    }
    std::filesystem::remove(file);
    std::filesystem::remove(file + ".out");
    return graphs;
}

std::string dotOf(const Drawing& drawing, const Labelling& values = {})
{
    std::ostringstream out;
    writeDot(out, drawing, values, zerosOf(values));
    return out.str();
}

std::string dotError(const std::string& text)
{
    return errorOf([&] { parseGraph(text); });
}

TEST(DotReader, AgreesWithGraphvizOnRandomFiles)
{
    std::vector<std::string> files;
    std::string all;
    for (unsigned seed = 0; seed < 600; ++seed) all += files.emplace_back(RandomDot(seed).graph());

    const std::vector<DotFacts> expected = factsByGraphviz(all);
    ASSERT_EQ(expected.size(), files.size());
    for (std::size_t file = 0; file < files.size(); ++file)
        ASSERT_EQ(factsOf(parseGraph(files[file])), expected[file]) << files[file];
}

TEST(DotReader, ReadsGroupsAndUndirectedEdges)
{
    EXPECT_EQ(graphText(parseGraph("digraph { a -> {b c} -> d; {rank=same; e} };")), "a|b|c|d|e: a>b a>c b>d c>d");
    EXPECT_EQ(graphText(parseGraph("graph{a--b--b}")), "a|b: a>b b>a b>b");
    EXPECT_EQ(graphText(parseGraph("digraph {}")), ":");
}

TEST(DotReader, KeepsPositionsOnlyIfEveryVertexHasOne)
{
    EXPECT_THAT(parseDot(R"(digraph { a [pos="1,2!"] b [pos="3.5, -4"] a -> b [pos="e,1,1"] })").points,
                testing::ElementsAre(Point{1, -2}, Point{3.5, 4}));
    EXPECT_TRUE(parseDot(R"(digraph { a [pos="1,2"] b [pos="nan,1"] })").points.empty());
}

TEST(DotReader, FaultsAreNamedByLineAndColumn)
{
    using testing::StartsWith;
    EXPECT_EQ(dotError("digraph {\r\n é -> ;\n}"), "line 2, column 7: expected a vertex, but found \";\"");
    EXPECT_EQ(dotError("digraph { a -> \n\n"), "line 1, column 15: expected a vertex, but found the end of the file");
    EXPECT_THAT(dotError("digraph {\na -- b }"), StartsWith("line 2, column 3: expected \"->\""));
    EXPECT_THAT(dotError("digraph {\n\"a -> b\n}"), StartsWith("line 2, column 1: this quote is never closed"));
    EXPECT_THAT(dotError("digraph { a [label=<<b>] }"), StartsWith("line 1, column 20: this < is never closed"));
    EXPECT_THAT(dotError("/* title\ndigraph {}"), StartsWith("line 1, column 1: this comment is never closed"));
    EXPECT_THAT(dotError("digraph { 2a }"), StartsWith("line 1, column 11: a name that starts like a number"));
    EXPECT_THAT(dotError("digraph { node -> a }"), testing::HasSubstr("a keyword needs quotes"));
    EXPECT_THAT(dotError("digraph {}\ndigraph {}"), StartsWith("line 2, column 1: expected the end of the file"));
    EXPECT_THAT(dotError("digraph { caf\uFFFD }"), testing::HasSubstr("not UTF-8"));
    EXPECT_EQ(dotError("digraph { a [label=\"caf\uFFFD\"] }"), "no error");
}

TEST(DotReader, IsRefusedPastALimit)
{
    const auto nested = [](int depth) { return "digraph " + std::string(depth, '{') + std::string(depth, '}'); };
    EXPECT_EQ(dotError(nested(200)), "no error");
    EXPECT_THAT(dotError(nested(100'000)), testing::EndsWith("nesting passes the limit of 200"));

    std::string group;
    for (int vertex = 0; vertex < 4000; ++vertex) group += std::to_string(vertex) + " ";
    EXPECT_THAT(dotError("digraph { {" + group + "} -> {" + group + "} }"), testing::EndsWith("10,000,000 arcs"));
}

TEST(DotWriter, WritesValuesKernelAndPositions)
{
    EXPECT_EQ(dotOf({{"a", "b&\\N"}, {{0, 1}}, {{0, 0}, {96, 10.5}}}, {1, 0}), R"(digraph {
  node [shape=circle];
  "a" [label="a\ng = 1", grundy=1, pos="0,0"];
  "b&\N" [label="b&amp;\\N\ng = 0", grundy=0, shape=doublecircle, pos="96,-10.5"];
  "a" -> "b&\N";
}
)");
}

TEST(DotWriter, AnyNameReadsBackHereAndInGraphviz)
{
    Drawing drawing{{"node", "\"", "\\", "a\\\"b", "\\\\", "x\\y", "\"]; evil [", "<b>", "é 日本", "", "a,x"}};
    for (Vertex vertex = 1; vertex < drawing.names.size(); ++vertex) drawing.arcs.push_back({vertex - 1, vertex});
    EXPECT_THAT(factsByGraphviz(dotOf(drawing)), testing::ElementsAre(factsOf(drawing)));

    drawing.names.insert(drawing.names.end(), {"two\nlines", "a\\\nb", "c\r\nd"});
    for (std::size_t vertex = 0; vertex < drawing.names.size(); ++vertex) drawing.points.push_back({0.1 * vertex, -3});
    EXPECT_EQ(parseGraph(dotOf(drawing)), drawing);
}

} // namespace
} // namespace grundyscope
