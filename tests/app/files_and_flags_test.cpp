#include "tests/app/shell_test.h"

namespace {

using testing::HasSubstr;

using FlagValues = ShellTest;
using OutputFile = ShellTest;
using FileNames = ShellTest;

TEST_F(FlagValues, FalseSwitchesAFlagOff)
{
    // A single counter wins in normal play, and loses in misère play.
    program.write("m.grundy", R"({"format": 1, "position": {"heaps": [1], "misere": true}})");
    for (const char* arguments :
         {"1 --misere=false", "1 --misere=0", "1 --misere=no", "--study m.grundy --misere=false"})
        EXPECT_THAT(run(QString("solve --json ") + arguments).out, HasSubstr(R"("winner": "first")")) << arguments;
    for (const char* arguments : {"1 --misere=true", "1 --misere", "--study m.grundy"})
        EXPECT_THAT(run(QString("solve --json ") + arguments).out, HasSubstr(R"("winner": "second")")) << arguments;
    EXPECT_EQ(run("solve 1 --json=false").out, run("solve 1").out);
    EXPECT_THAT(run("solve 1 --misere=perhaps").err, HasSubstr("--misere takes true, false or no value"));
}

TEST_F(FlagValues, ThoseThatContradictOrMissTheRuleAreRefused)
{
    for (const auto& [arguments, reason] :
         {std::pair("plot --log --linear -o p.svg", "--linear and --log contradict"),
          std::pair("map --max k --set k=1..2 --log --linear --json", "--linear and --log contradict"),
          std::pair("plot --no-title --title T -o p.svg", "--no-title and --title contradict"),
          std::pair("plot --lines --no-lines -o p.svg", "--no-lines and --lines contradict"),
          std::pair("solve 1 --misere --misere=false", "both on and off"),
          std::pair("terms --max k --set k=2 --set K=3", "--set gives k twice"),
          std::pair("analyze --max k --set k=2..3 --set k=4", "--set gives k twice"),
          std::pair("terms --max k --set k=2 --set m=3", "no formula has a parameter m; the rule has k"),
          std::pair("terms --max k --set k=1-5", "write \"1..5\" or \"(1-5)\""),
          std::pair("analyze --max k --set k=1-3,7", "write \"1..3\""),
          std::pair("solve --max 2 5:1..3", "every heap has a rule of its own"),
          std::pair("plot --title --no-legend -o p.svg", "--title needs a value"),
          std::pair("test '-g(n) <= 0'", "must come last, after --")}) {
        const Program::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exit, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(reason)) << arguments;
    }
    EXPECT_EQ(run("terms --max k --set 'k=(5-3)' -n 3").out, "0, 1, 2, 0\n");
    EXPECT_EQ(run("terms --max k --set k=2^2-2 -n 3").out, "0, 1, 2, 0\n");
    EXPECT_THAT(run("test -n 9 -- '-g(n) <= 0'").out, HasSubstr("holds"));
}

TEST_F(FlagValues, AnEmptyValueTakesNoOtherWord)
{
    run("plot --title= --no-legend -o a.svg; grundyscope plot --title '' --no-legend -o b.svg");
    EXPECT_FALSE(program.read("a.svg").isEmpty());
    EXPECT_TRUE(program.read("a.svg") == program.read("b.svg"));
}

TEST_F(FlagValues, APresetMarksItsChangesAsItsStudyDoes)
{
    program.write("t.csv", "n,max\n10,4\n");
    const QString rule = " --preset max-half --table t.csv";
    shell("grundyscope save -o s.grundy" + rule +
          "; grundyscope plot --study s.grundy -o a.svg; grundyscope plot -o b.svg" + rule +
          "; grundyscope plot --changes=false -o c.svg" + rule);
    EXPECT_TRUE(program.read("a.svg") == program.read("b.svg"));
    EXPECT_FALSE(program.read("b.svg") == program.read("c.svg"));
}

TEST_F(FlagValues, FalseUndoesWhatAStudyHasOn)
{
    program.write("on.grundy", R"({"format": 1, "view": {"log": true, "show_bounds": true, "lines": true},
                                   "export": {"transparent": true, "show_title": false, "show_legend": false}})");
    run("plot --study on.grundy --log=false --bounds=false --lines=false --transparent=false --no-title=false "
        "--no-legend=false -o "
        "a.svg");
    run("plot -o b.svg");
    EXPECT_FALSE(program.read("a.svg").isEmpty());
    EXPECT_TRUE(program.read("a.svg") == program.read("b.svg"));
}

TEST_F(OutputFile, IsNoInputUnderAnyName)
{
    shell("grundyscope save -o s; grundyscope plot -o p.png; echo 'n,max' > t; echo 'this.max[1] = 1' > r; echo 'a b' "
          "> g; "
          "cp g h; echo 0 1 > q; ln -s s link; ln s hard; ln -s s link.png; mkdir d; cp t t.csv; "
          "echo 'digraph { a -> b }' > dot; grundyscope plot --max k --set k=3 -o k.png");
    const std::string before = shell("cksum s p.png t r g h q t.csv dot k.png").out;
    for (const char* arguments :
         {"terms --study s -o s", "terms --study s -o d/../s", "terms --study link -o \"$PWD/s\"",
          "terms --study s -o hard", "plot --study s -o link.png", "save --study p.png -o p.png",
          "terms --table t -o t", "save --table t -o t", "save --script r -o r", "graph g -o g", "graph g --dot -o g",
          "graph g --sum h --json -o h", "infer q -o q", "terms --table t --format csv -o t", "graph dot --dot -o dot",
          "map --max k --set k=1..3 --table t.csv -o t.csv", "plot --study p.png -n 7 -o p.png",
          "plot --study k.png --set k=5 -o k.png", "map --study k.png --set k=2..4 -o k.png"}) {
        const Program::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.exit, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr("would replace the input")) << arguments;
    }
    EXPECT_EQ(shell("cksum s p.png t r g h q t.csv dot k.png").out, before);
}

TEST_F(OutputFile, MayRewriteAStudyOrItsPng)
{
    shell("grundyscope save -o s; grundyscope plot -o p.png");
    for (const char* arguments : {"save --study s -n 7 -o s", "plot --study p.png -o p.png",
                                  "plot --study p.png --size 600x400 --curve n/2 -o p.png"})
        EXPECT_EQ(run(arguments).exit, 0) << arguments;
    EXPECT_EQ(run("terms --study s").out, "0, 1, 2, 3, 4, 5, 6, 7\n");
}

TEST_F(OutputFile, HasTheFormatOfItsEnding)
{
    program.write("g.txt", "a b\n");
    for (const auto& [command, ending, option] :
         {std::tuple("terms -n 3", "json", "--format json"), std::tuple("terms -n 3", "CSV", "--format csv"),
          std::tuple("terms -n 3 --columns 2", "tex", "--format latex"), std::tuple("graph g.txt", "json", "--json"),
          std::tuple("graph g.txt", "dot", "--dot"), std::tuple("map --max k --set k=1..2 -n 3", "json", "--json")}) {
        const Program::Outcome outcome = run(QString("%1 -o x.%2 && cat x.%2").arg(command, ending));
        EXPECT_EQ(outcome.err, "") << command;
        EXPECT_EQ(outcome.out, run(QString("%1 %2").arg(command, option)).out) << command;
    }
    for (const char* arguments : {"terms -o x.png", "save -o x.png", "graph g.txt -o x.tex"})
        EXPECT_THAT(run(arguments).err, HasSubstr("give the file another ending")) << arguments;
}

TEST_F(OutputFile, MayBeStandardOutputOnAPipe)
{
    const Program::Outcome outcome = run("terms -n 2 -o /dev/stdout | cat");
    EXPECT_EQ(outcome.out, "0, 1, 2\n");
    EXPECT_EQ(outcome.err, "");
}

TEST_F(OutputFile, PastTheLimitOnFileSizeIsAMessage)
{
    program.write("x", "old");
    const Program::Outcome outcome = shell("ulimit -f 1; grundyscope terms -n 1e4 -o x");
    EXPECT_EQ(outcome.exit, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write x: File too large"));
    EXPECT_EQ(program.read("x"), "old");
}

TEST_F(FileNames, MayStartWithAColonOrBeLatinOne)
{
    for (const QString name : {":s", R"($'caf\xe9')"}) {
        const Program::Outcome outcome =
            run(QString("save -n 2 -o %1 && test -s %1 && grundyscope terms --study %1").arg(name));
        EXPECT_EQ(outcome.out, "0, 1, 2\n") << outcome.err;
    }
    EXPECT_EQ(shell(R"(mkdir $'\xe9' && cd $'\xe9' && grundyscope terms -n 1 -o x && cat x)").out, "0, 1\n");
    shell(R"(rm -r $'\xe9' $'caf\xe9')"); // Qt cannot.
    EXPECT_THAT(run("terms --study :/presets.json").err, HasSubstr("No such file"));
}

TEST_F(FileNames, StayApartInLatex)
{
    program.write("Émile ж.txt", "0 1 2 3");
    EXPECT_THAT(run("analyze --against 'Émile ж.txt' --latex").out, HasSubstr("Émile [U+0436].txt"));
}

TEST_F(FileNames, AFaultInAFileOfHeapsHasItsLine)
{
    program.write("h.txt", "3 4\r\n\r\n5 x\r\n");
    EXPECT_THAT(run("solve 9 --heaps h.txt").err, HasSubstr("h.txt, line 3: heap 5 "));
}

} // namespace
