#include "core/io/tables/pasted_cells.h"
#include "core/io/tables/rule_table.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <sstream>

namespace grundyscope {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// The table's rows as they are written out, without the header.
std::string rowsReadFrom(std::string_view text)
{
    std::ostringstream out;
    writeRuleTable(out, parseRuleTable(text).edits);
    return out.str().substr(std::string_view("n,min,max\n").size());
}

std::string tableFault(std::string_view text)
{
    return errorOf([&] { parseRuleTable(text); });
}

TEST(RuleTable, DotsStandForNoRows)
{
    EXPECT_THAT(errorOf([] { parseRuleTable("n,max\n1,1\n...\n9,1\n"); }), HasSubstr("line 3: rows cannot be guessed"));
}

TEST(RuleTable, EveryWayOfSavingGivesTheSameEdits)
{
    const std::vector<std::string> forms{
        "n,min,max\n2,1,2\n5,,3\n1200,4,\n",
        "2,1,2\n5,,3\n1200,4,",
        "My rule\n\n2;1;2\n5;;3\n1200;4;\n",
        "N;Min;Max\r\n2;1,0;2,00\r\n5;;3.0\r\n1.200,0;4;\r\n",
        "i\tmin[i]\tMAX(n)\r2\t1\t2\r5\t\t3\r1 200\t4\r",
        "heap , max , min\n 1200 , , 4 \n5,3,\n2,2,1\n2,2,1\n",
        "\"n\",\"min\",\"max\"\n\"2\",\"1\",\"2\"\n\"5\",\"\",\"3\"\n\"1,200\",\"4\",\"\"\n",
        "\"Unclosed, 5\" title; n\xff\n2024\nmax,n/2\n,,\nn,min,max\n2,1,2\n\n,,\n5,,3\n1.2E+03,4,\nEnd\n",
        ",g,max,note,min,n\n,9,2,\"two\nlines, \"\"quoted\"\"\",1,2\n,9,3,5\" disk,,5\n,9,,,4,1200\n",
        "sep=;\n# n;min;max\n0;1;0\n2;1;2\n# a remark;1;1\n5;;3;a note\nn;min\n1200;4\n"};
    for (const std::string& text : forms) {
        EXPECT_EQ(rowsReadFrom(text), "2,1,2\n5,,3\n1200,4,\n") << text;
        EXPECT_EQ(parseRuleTable(text).lastHeap, 1200);
    }
}

TEST(RuleTable, SpacesMayDivideTheColumns)
{
    for (const char* text :
         {"n min max\n2 1 2\n5 2 3\n",
          "Min and max of each heap n in my game\n  MAX (n)   n  min\n  2   2  1\n  3   5  2\nThe end",
          "# n min max\n2 1 2\n# a remark on 2\n5 2 3", "2 1 2\r\n5 2 3\r\n",
          "\"n\" \"min\" \"max\" \"g\"\n2 1 2 2\n5 2 3 0"})
        EXPECT_EQ(rowsReadFrom(text), "2,1,2\n5,2,3\n") << text;
}

TEST(RuleTable, ValuesStayAsTyped)
{
    EXPECT_EQ(rowsReadFrom("n,min,max\n1,-3,99\n2,0,inf\n3,,1e30\n"), "1,-3,99\n2,0,inf\n3,,inf\n");
}

TEST(RuleTable, ARowWithNoEditStillCountsForN)
{
    EXPECT_EQ(parseRuleTable("n,max\n3,1\n50,\n").lastHeap, 50);
    EXPECT_EQ(parseRuleTable("n,max\n").lastHeap, -1);
}

TEST(RuleTable, FaultsAreNamedByLineAndValue)
{
    EXPECT_EQ(tableFault("title\r\nn,max,note\r\n1,1,\"a\r\nb\"\r\n\r\n2,two\r\n"),
              R"(line 6: max must be a whole number, not "two")");
    EXPECT_EQ(tableFault("n;min\n1;2,5\n"), R"(line 2: min must be a whole number, not "2,5")");
    EXPECT_EQ(tableFault("n,max\n7,1\n3,1\n7,2\n"), "line 4: heap 7 has max 2 here, but 1 on line 2");
    EXPECT_THAT(tableFault("n,max\n-1,1\n"), AllOf(HasSubstr("line 2"), HasSubstr("at least 0")));
    EXPECT_THAT(tableFault("n,max\n2e9,1\n"), HasSubstr("1,000,000,000"));
    EXPECT_THAT(tableFault("n,max\n,1\n"), HasSubstr("no heap"));
    EXPECT_THAT(tableFault("n,max\n#REF!,1\n"), HasSubstr("#REF!"));
    EXPECT_THAT(tableFault("n,max\n1,1\n2;1\n"), HasSubstr("\"2;1\""));
    EXPECT_THAT(tableFault("n,max,note\n1,1,\"oops\n2,1,\n"), HasSubstr("line 2: a quote"));
    EXPECT_THAT(tableFault("n,max,note\n1,1,\"oops\n2,1,\"x\"\n"), HasSubstr("line 2: a quote"));
}

TEST(RuleTable, WhatCouldBeMisreadIsRefused)
{
    for (const char* text :
         {"", "min,max\n1,1\n", "1,2\n2,3\n", "n,lo,hi\n1,1,1\n", "size,max,min\n1,2,1\n", "l,1,1\n2,1,1\n",
          "n min max\n1 1\n", "n max\n1 200 4\n", "1,1,1,0,1\n", "n,max,max\n1,1,2\n", "n,min,max\n1,000,1,500\n"})
        EXPECT_THAT(tableFault(text), HasSubstr("column")) << text;
    EXPECT_THAT(tableFault("n;max\n1.000;3\n"), HasSubstr("thousands or decimals"));
    EXPECT_THAT(tableFault("n\tmax\n5000\t1,500\n"), HasSubstr("thousands or decimals"));
    EXPECT_THAT(tableFault("1,1,1\nn,min,max\n2,1,1\n"), HasSubstr("above the header"));
}

TEST(PastedCells, ColumnsLandWhereTheyArePasted)
{
    const auto column = std::get<CellBlock>(parsePastedCells("4\r\n\r\n6,0\r\n", Bound::Max));
    EXPECT_THAT(column.columns, ElementsAre(Bound::Max));
    EXPECT_THAT(column.cells, ElementsAre(4, std::nullopt, 6));

    const auto named = std::get<CellBlock>(parsePastedCells("Max\tMin\n5\t2\n7\n", Bound::Min));
    EXPECT_THAT(named.columns, ElementsAre(Bound::Max, Bound::Min));
    EXPECT_THAT(named.cells, ElementsAre(5, 2, 7, std::nullopt));
}

TEST(PastedCells, SpacesDivideColumnsUnlessTheyMayMarkThousands)
{
    EXPECT_THAT(std::get<CellBlock>(parsePastedCells("1 4\n2  200\n", Bound::Min)).cells, ElementsAre(1, 4, 2, 200));
    EXPECT_THAT(std::get<CellBlock>(parsePastedCells("999\n1 000\n", Bound::Min)).cells, ElementsAre(999, 1000));
    EXPECT_THAT(errorOf([] { parsePastedCells("1 200", Bound::Min); }), HasSubstr("thousands or divide"));
    EXPECT_THAT(errorOf([] { parsePastedCells("4 1 2\n5 2", Bound::Min); }), HasSubstr("line 2: the rows differ"));
}

TEST(PastedCells, RowsWithAHeapAreATable)
{
    for (const char* text : {"9\t\t4\n", "n\tmax\n9\t4\n", "n,max\n9,4", "n max\n9 4", "9\t\t4\t2\t7\n"})
        EXPECT_TRUE(std::get<RuleTable>(parsePastedCells(text, Bound::Min)).edits == Edits().with({{Bound::Max, 9, 4}}))
            << text;
}

TEST(PastedCells, FaultsAreNamed)
{
    EXPECT_EQ(errorOf([] { parsePastedCells("1\n2\nx\n", Bound::Min); }),
              R"(line 3: min must be a whole number, not "x")");
    EXPECT_THAT(errorOf([] { parsePastedCells("", Bound::Min); }), HasSubstr("no cells"));
}

} // namespace
} // namespace grundyscope
