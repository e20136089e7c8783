#include "core/io/sequences/sequence_reader.h"
#include "core/io/sequences/term_writer.h"
#include "tests/support/brute_force.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <sstream>

namespace grundyscope {
namespace {

TEST(SequenceForms, ThoseWithIndicesKeepTheirOffset)
{
    for (const char* text :
         {("%I A000001 M0098\r\n%S A000001 5,7,\r\n%T A000001 -2,\r\n%U A000001 9\r\n%N A000001 Up "
           "to 3.\r\n%O A000001 1,4\r\n"),
          "%S 5,7,2,9\n%V 5,7,\n%W -2,9\n%O 1,1", "{{1, 5}, {2, 7}, {3, -2}, {4, 9}}",
          "# pairs\n[(1, 5), (2,\n 7), (3, -2), (4, 9), ...]", "(1,5), (2,7),\n(3,-2), (4,9).",
          "heap size 1 2 3 4\ng(n) 5 7 -2 9\nn - g(n) -4 -5 5 -5", "Title\nheap,1,2\nvalue,5,7\n\nheap,3,4\nvalue,-2,9",
          "n: | 1 2 3 4\nmax | 1 1 1 1\ng: | 5 7 -2 9", "[[1 5]\n [2 7]\n [3 -2]\n [4 9]]",
          "Title\ng;x;n\n5;0;1\n7;0;2\n;;\n-2;0;3\n9;0;4"})
        EXPECT_EQ(parseSequence(text), (Sequence{1, {5, 7, -2, 9}})) << text;
}

TEST(SequenceForms, ThoseWithoutCountFromZero)
{
    for (const char* text : {"# OEIS\nA000001 ,5,7,-2,9,\n", "A000001: 5, 7,\n-2, 9", "A000001\n5, 7, -2, 9",
                             "{{5}, {7, -2, 9}}", R"({"series": "zeros", "from": 4, "terms": [5, 7, -2, 9]})"})
        EXPECT_EQ(parseSequence(text), (Sequence{0, {5, 7, -2, 9}})) << text;
    EXPECT_EQ(parseSequence("[3, 4]"), (Sequence{0, {3, 4}}));
}

TEST(SequenceForms, WhatTheProgramWritesReadsBack)
{
    const ResultsPointer results = computeResults({.texts = {{"max", "n/3"}}}, 30, {});
    const auto values = brute::grundy(30, [](std::int64_t n) { return n / 3; });
    for (const TermFormat format : {TermFormat::BFile, TermFormat::Csv, TermFormat::Json}) {
        std::ostringstream out;
        writeTerms(out, *results, {.format = format, .from = 4});
        EXPECT_EQ(parseSequence(out.str()), (Sequence{4, {values.begin() + 4, values.end()}})) << out.str();
    }
}

TEST(SequenceForms, FaultsAreNamed)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"%S A000001 1,2\n%S A000002 3,4", "line 2: a second sequence"},
        {"A000001 ,1,2,\nA000002 ,3,4,", "line 2: a second sequence"},
        {"%S A000001 1,x", "line 1: \"x\" is not"},
        {"{{0, 1},\n{2, 5}}", "line 2: the term \"5\" has the index 2 where 1 is due"},
        {"{{0, 1}, {1, 5, 6}}", "line 1: \"1\" does not stand in a pair"},
        {"{{0, 1}, {1, 5", "the last pair is cut short"},
        {"n,min,max,g,n-g\n0,1,0,0,0\n3,1,1,0,3", "line 3: the term \"0\" has the index 3"},
        {"n,min,max,g\n0,1,0,0\n1,1,1,", "line 3: this row has an index but no value"},
        {"n 0 1 2\ng 0 1", "line 2: this row needs a value under each of the 3 indices"},
        {"n 0 1 2\nmin 1 1 1\nmax 0 1 1", "line 1: this row of indices needs one row of values"},
        {"n 0 1 3\ng 0 1 1", "line 2: the term \"1\" has the index 3"},
        {R"({"terms": 21, "largest": 3})", "terms must be a list"},
        {R"({"format": 1})", "this JSON has no list"}};
    for (const auto& fault : faults)
        EXPECT_THAT(errorOf([&] { parseSequence(fault.first); }), testing::StartsWith(fault.second));
}

} // namespace
} // namespace grundyscope
