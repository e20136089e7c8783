#include "core/io/graphs/graph_reader.h"
#include "tests/support/brute_force.h"
#include "tests/support/brute_variants.h"
#include "tests/ui/panels/graph/graph_tab.h"
#include "ui/files/study_file.h"

#include <QAbstractItemModelTester>
#include <QTableView>
#include <QXmlStreamReader>

namespace grundyscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(GraphTab, ShowsTheRulesGraphAroundTheSelectedHeap)
{
    const std::vector<std::uint32_t> g = brute::grundy(5000, [](std::int64_t n) { return n / 2; });
    for (const Heap heap : {3, 700, 5000, 0}) {
        document.selectHeap(heap);
        const GraphScene& scene = editor.scene();
        EXPECT_GE(scene.ownVertices, 8);
        EXPECT_EQ(scene.drawing.names.at(editor.emphasis().selected.value()), std::to_string(heap));
        for (Vertex vertex = 0; vertex < scene.ownVertices; ++vertex) {
            EXPECT_EQ(scene.values[vertex], g[std::stoi(scene.drawing.names[vertex])]);
            EXPECT_EQ(scene.inKernel[vertex], scene.values[vertex] == 0);
        }
    }
}

TEST_F(GraphTab, PointingShowsTheMexAndClickingSelectsTheHeap)
{
    pointAt(at(10));
    EXPECT_EQ(label("graphFooter"), "g(10) = mex{0, 1, 2, 3, 4} = 5\nTaking 1 to 5 leaves heaps 5 to 9");
    QTest::mouseClick(&editor, Qt::LeftButton, {}, at(10));
    EXPECT_EQ(document.selectedHeap(), 10);

    for (int step = 0; step < 30; ++step) QTest::keyClick(&editor, Qt::Key_Right);
    EXPECT_EQ(document.selectedHeap(), 40);
    EXPECT_EQ(editor.scene().drawing.names.at(editor.emphasis().selected.value()), "40");
}

TEST_F(GraphTab, FollowsTheRuleUntilItIsCopied)
{
    document.selectHeap(4000);
    document.edit("", [](Inputs& inputs) { inputs = {.rule = {.texts = {{"max", "2"}}}, .lastHeap = 4}; });
    settle(document.jobs());
    EXPECT_THAT(editor.scene().values, ElementsAre(0, 1, 2, 0, 1));

    trigger("copyRuleGraph");
    document.edit("", [](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, "1"); });
    settle(document.jobs());
    EXPECT_THAT(editor.scene().values, ElementsAre(0, 1, 2, 0, 1));
    trigger("showRuleGraph");
    EXPECT_THAT(editor.scene().values, ElementsAre(0, 1, 0, 1, 0));
}

TEST_F(GraphTab, DrawsThePassToASecondRow)
{
    document.edit("", [](Inputs& inputs) { inputs = {.rule = {.texts = {{"max", "n/2"}}, .variant = Variant::Pass}}; });
    settle(document.jobs());
    const auto allows = [](Heap n, Heap take) { return 2 * take <= n; };
    for (const Heap heap : {2, 150}) {
        document.selectHeap(heap);
        const GraphScene& scene = editor.scene();
        const Vertex before = editor.emphasis().selected.value();
        const Vertex after = before + scene.ownVertices;
        EXPECT_THAT(scene.drawing.arcs, testing::Contains(Arc{before, after}));
        EXPECT_EQ(scene.values[before], brute::passValues(heap, allows).back());
        EXPECT_EQ(scene.values.at(after), brute::normalValues(heap, allows).back());
    }
}

TEST_F(GraphTab, StepsThroughEveryFunction)
{
    // With this many vertices only two are sought at first.
    QByteArray text = "a -- b -- c -- a\n";
    for (int vertex = 0; vertex < 40; ++vertex) text += QByteArray::number(vertex) + '\n';
    open(text);
    EXPECT_EQ(label("graphStep"), "1 of 2 or more");

    std::set<Labelling> seen;
    for (int step = 0; step < 6; ++step, trigger("nextFunction")) seen.insert(editor.scene().values);
    EXPECT_EQ(seen.size(), 6);
    EXPECT_EQ(label("graphStep"), "1 of 6");
}

TEST_F(GraphTab, ASumIsAGridWithItsXors)
{
    open("a b\na c\nb c\n");
    trigger("sumWithItself");
    EXPECT_THAT(editor.scene().captions.mid(0, 3), ElementsAre("2 ⊕ 2", "2 ⊕ 1", "2 ⊕ 0"));
    EXPECT_THAT(editor.scene().values, ElementsAre(0, 3, 2, 3, 0, 1, 2, 1, 0, /* its parts */ 2, 1, 0, 2, 1, 0));
    EXPECT_EQ(at(0).y(), at(2).y());
    EXPECT_EQ(at(0).x(), at(6).x());
    EXPECT_TRUE(editor.rect().contains(at(9)) && editor.rect().contains(at(12)));
}

TEST_F(GraphTab, AnAmbiguousFileIsRefusedWithItsLine)
{
    open("3 2\n2 1\n1 0\n");
    EXPECT_THAT(textOf("graphComplaint"), HasSubstr("g.txt, line 1"));
    EXPECT_EQ(document.inputs().graph, nullptr);
}

TEST_F(GraphTab, BadInputLeavesTheOpenGraph)
{
    open("a b\n");
    const auto before = document.inputs().graph;
    open("digraph {\n a -> \n}");
    EXPECT_THAT(label("graphComplaint"), HasSubstr("g.txt, line 3"));
    EXPECT_EQ(document.inputs().graph, before);
}

TEST_F(GraphTab, ALargeGraphGetsATableAndItsSumIsRefused)
{
    QByteArray text;
    for (int vertex = 0; vertex < 1001; ++vertex) text += QString("v%1 v%2\n").arg(vertex).arg(vertex + 1).toUtf8();
    open(text);
    const auto* table = panel.findChild<QTableView*>();
    const QAbstractItemModelTester tester(table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_TRUE(table->isVisible());
    EXPECT_EQ(table->model()->rowCount(), 1002);
    EXPECT_EQ(table->model()->index(1000, 1).data(), "1");
    EXPECT_EQ(label("graphHeadline"), "One Grundy function");

    trigger("sumWithItself");
    EXPECT_EQ(label("graphComplaint"), "the sum passes the limit of 1,000,000 vertices");
    trigger("showRuleGraph");
    EXPECT_FALSE(table->isVisible());
}

TEST_F(GraphTab, WorksOnlyWhileInViewAndLaysOutABareGraph)
{
    panel.hide();
    const auto bare = std::make_shared<const Drawing>(Drawing{{"a", "b"}, {{0, 1}}});
    document.edit("", [&](Inputs& inputs) { inputs.graph = bare; });
    EXPECT_FALSE(document.jobs().isBusy());

    panel.show();
    settle(document.jobs());
    EXPECT_THAT(editor.scene().values, ElementsAre(1, 0));
    EXPECT_EQ(document.inputs().graph, bare);
}

TEST_F(GraphTab, ACancelledSearchCanStartAgain)
{
    const auto pair = std::make_shared<const Drawing>(Drawing{{"a", "b"}, {{0, 1}}, {{0, 0}, {90, 0}}});
    document.edit("", [&](Inputs& inputs) { inputs.graph = pair; });
    document.jobs().cancelAll();
    EXPECT_EQ(label("graphHeadline"), "The search was stopped");
    trigger("searchGraphAgain");
    EXPECT_EQ(label("graphHeadline"), "One Grundy function");
}

TEST_F(GraphTab, ExportsKeepNamesAsText)
{
    open("\"<b>&amp;\" \"x\"\"\x01\"\n");
    for (const char* name : {"out.svg", "out.png", "out.pdf"}) {
        panel.writePictureFile(folder.filePath(name));
        settle(document.jobs());
    }
    panel.writeDotFile(folder.filePath("out.dot"));
    settle(document.jobs());

    QXmlStreamReader svg(readBytes(folder.filePath("out.svg")));
    QStringList texts;
    while (!svg.atEnd())
        if (svg.readNext() == QXmlStreamReader::Characters) texts += svg.text().toString();
    EXPECT_FALSE(svg.hasError());
    EXPECT_THAT(texts, Contains("<b>&amp;"));
    EXPECT_TRUE(readBytes(folder.filePath("out.pdf")).startsWith("%PDF"));
    EXPECT_EQ(*readStudyFile(folder.filePath("out.png")).inputs.graph, graph());
    EXPECT_EQ(parseGraph(readBytes(folder.filePath("out.dot")).toStdString()), graph());

    panel.writeDotFile(folder.filePath("missing/out.dot"));
    settle(document.jobs());
    EXPECT_THAT(label("graphComplaint"), HasSubstr("cannot write"));
}

TEST_F(GraphTab, TheRulesGraphFillsMostOfTheHeight)
{
    double top = editor.height();
    for (const Route& route : editor.scene().routes.arcs)
        for (const Point& point : route) top = std::min(top, editor.toWidget(point).y());
    EXPECT_GT(top, 0);
    EXPECT_GT(at(0).y() - top, 0.6 * editor.height());
}

TEST_F(GraphTab, OffersEitherACopyOrTheWayBack)
{
    const auto offers = [this](const char* button) { return part<QWidget>(button).isVisible(); };
    EXPECT_TRUE(offers("copyRuleGraphButton") && !offers("showRuleGraphButton"));
    trigger("copyRuleGraph");
    EXPECT_TRUE(!offers("copyRuleGraphButton") && offers("showRuleGraphButton"));
}

} // namespace
} // namespace grundyscope
