#include "core/games/play/heap_text.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

std::string reread(std::string_view text)
{
    return heapsText(parseHeaps(text));
}

TEST(HeapText, ReadsListsAsPeopleWriteThem)
{
    for (const char* text : {"3 4 5", " 3,4,5 ", "(3, 4, 5)", "[3; 4; 5]", "# 2 piles\n\"3\",\"4\"\u00A05 # last",
                             "{3 ,4 , 5,}", "3\r\n4\r\n5\r\n"})
        EXPECT_EQ(reread(text), "3 4 5") << text;
    EXPECT_EQ(reread("1,000, 1e3 10^3 1_000"), "1000 1000 1000 1000");
    EXPECT_EQ(reread("[120,250,130]"), "120 250 130");
    EXPECT_EQ(reread("10,20,300"), "10 20 300");
    EXPECT_EQ(reread("9223372036854775807 1,000,000"), "9,223,372,036,854,775,807 1,000,000");
    EXPECT_EQ(reread("1234567"), "1234567");
    EXPECT_EQ(reread(" "), "");
}

TEST(HeapText, ReadsOwnRules)
{
    EXPECT_EQ(parseHeap("1,000:n<5?1:2..floor(n / 2)", 1), (HeapSetup{1000, OwnRule{"n<5?1:2", "floor(n / 2)"}}));
    EXPECT_EQ(parseHeap("7:0.5..2.5", 1), (HeapSetup{7, OwnRule{"0.5", "2.5"}}));
    EXPECT_EQ(reread("5:1..cycle(1, 2),6 1,000:2..3"), "5:1..cycle(1, 2) 6 1000:2..3");
    EXPECT_EQ(heapsText(std::vector<HeapSetup>{{9, OwnRule{"1", "n - 2;"}}, {4}}), "9:1..(n - 2) 4");
    EXPECT_EQ(reread(heapsText(std::vector<HeapSetup>{{9, OwnRule{"1.", ".5n"}}})), "9:(1.)..(.5n)");
}

TEST(HeapText, ArgumentsAndAFileReadAlike)
{
    using Words = std::vector<std::string>;
    for (const Words& words : {Words{"3,", "4,", "5"}, Words{"(3, 4, 5)"}, Words{"[3", "4", "5]"}, Words{"3,4", "5"}}) {
        EXPECT_EQ(heapsText(parseHeapArguments(words)), "3 4 5") << words[0];
        std::string text;
        for (const std::string& word : words) text += word + "\n";
        EXPECT_EQ(heapsText(parseHeapFile(text)), "3 4 5") << text;
    }
    EXPECT_EQ(heapsText(parseHeapArguments(Words{"9:1..n - 2", "5:1..2 6:1..3"})), "9:1..(n - 2) 5:1..2 6:1..3");
}

TEST(HeapText, WhatMayBeOneHeapOrSeveralIsRefused)
{
    for (const char* text : {"100,200", "[120,250, 130]", "5 1,234,567:1..3"})
        EXPECT_THAT(errorOf([&] { parseHeaps(text); }), testing::HasSubstr("may mark thousands or divide heaps"))
            << text;
    EXPECT_THAT(errorOf([] { parseHeaps("1.000"); }), testing::HasSubstr("thousands or decimals"));
    EXPECT_THAT(errorOf([] { parseHeaps("9:1..n +2"); }), testing::HasSubstr("part of the formula"));
    for (const char* text : {"\n3\n1 4 5\n", "\n3\r\n1,4\r\n5", "\n1\n7"})
        EXPECT_THAT(errorOf([&] { parseHeapFile(text); }), testing::StartsWith("line 2: ")) << text;
    EXPECT_EQ(heapsText(parseHeapFile("2\n3\n4\n")), "2 3 4");
    EXPECT_EQ(heapsText(parseHeapFile("4\n1 4 5\n")), "4 1 4 5");
}

TEST(HeapText, NamesTheHeapAtFault)
{
    const auto errorIn = [](std::string_view text) { return errorOf([&] { parseHeaps(text); }); };
    EXPECT_EQ(errorIn("3 -4"), "heap 2 must be at least 0, not \"-4\"");
    EXPECT_EQ(errorIn("2.5"), "heap 1 must be a whole number, not \"2.5\"");
    EXPECT_EQ(errorIn("1 2 2^63"), "heap 3 can be at most 9,223,372,036,854,775,807, not \"2^63\"");
    for (const char* text : {"5:3", "5:", "5:..3", "5:1..", "5:1...3"})
        EXPECT_THAT(errorIn(text), testing::HasSubstr("heap 1 needs its min and max")) << text;
    for (const char* text : {"1 000", "1,000,2,000"})
        EXPECT_THAT(errorIn(text), testing::HasSubstr("\"000\" may be a heap or part of the one before")) << text;
}

} // namespace
} // namespace grundyscope
