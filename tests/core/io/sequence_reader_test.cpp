#include "core/io/sequences/sequence_reader.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

std::string sequenceErrorOf(std::string_view text)
{
    return errorOf([&] { parseSequence(text); });
}

TEST(SequenceReader, ReadsListsAsPeopleTypeThem)
{
    for (const char* text :
         {"0, 0, 1, 0, 2, 1", "0 0 1 0 2 1\n", "0\n0\n1\n0\n2\n1", "0,0,1,\r\n0,2,1,\r\n", "0, 0,\n1, 0,\n2, 1",
          "[0, 0, 1, 0, 2, 1]", "{0,0,1,0,2,1,...}", "0, 0, 1, 0, 2, 1…", "0, 0, 1, 0, 2, 1.", "0;0;1;0;2;1;;;",
          "0\u00A00\t+1 0.0 2 1", "# terms\n0 0 1 0 # so far\n2 1", "g\r0\r0\r1\r0\r2\r1", " [1] 0 0 1 0\n [5] 2 1",
          "[0] [0] [1] [0] [2] [1]"})
        EXPECT_EQ(parseSequence(text), (Sequence{0, {0, 0, 1, 0, 2, 1}})) << text;
}

TEST(SequenceReader, AListThatCountsIsStillAList)
{
    for (const char* text : {"0 1 2\n3 4 5", "0,\n1,\n2,\n3,\n4,\n5", "g\n0\n1\n2\n3\n4\n5\n"})
        EXPECT_EQ(parseSequence(text), (Sequence{0, {0, 1, 2, 3, 4, 5}})) << text;
}

TEST(SequenceReader, ReadsBFilesAsPeopleSaveThem)
{
    for (const char* text : {"1 1\n2 1\n3 -2\n", "# A003602\n\n1 1\r\n2 1\r\n3 −2\r\n\r\n\r\n",
                             " 1\t1 \n\n 2   1\n3 -2 # last", "n,a(n)\n1,1\n2,1\n3,-2\n,\n",
                             "Terms of 2 kinds\n\"1\";\"1\"\n\"2\";\"1\"\n\"3\";\"-2\"", "1,1,\n2,1,\n3,-2,"})
        EXPECT_EQ(parseSequence(text), (Sequence{1, {1, 1, -2}})) << text;
    EXPECT_EQ(parseSequence("-1 5\n0 6").offset, -1);
}

TEST(SequenceReader, ReadsScientificNotationOnlyWithAllItsDigits)
{
    EXPECT_EQ(parseSequence("0.000000000000000000e+00\n1.200000000000000000e+01\n-1.05E+02\n"),
              (Sequence{0, {0, 12, -105}}));
    EXPECT_EQ(parseSequence("n,g\n0E+00,0E+00\n1E+00,7E+00\n2E+00,1e2"), (Sequence{0, {0, 7, 100}}));
    for (const char* text : {"1 2 1.23457e+06", "1 2 1.25e+01", "1 2 5.0e-01", "1 2 1.0e+", "1 2 1.x0e+01"})
        EXPECT_THROW(parseSequence(text), InputError) << text;
}

TEST(SequenceReader, KeepsHugeTermsFromWrapping)
{
    EXPECT_THAT(parseSequence("18446744073709551617, -18446744073709551617, 999999999999999999").terms,
                testing::ElementsAre(Sequence::huge, -Sequence::huge, Sequence::huge - 1));
}

TEST(SequenceReader, NamesTheLineAndTheTextAtFault)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"0 0\n1 0\n2 x\n3 0", "line 3: \"x\" is not a whole number"},
        {"# title\n0 0\n1 0\n3 0\n4 2", "line 4: \"3 0\" has the index 3 where 2 is due"},
        {"0 0\n1 0\n1 0\n2 1", "line 3: \"1 0\" has the index 1"},
        {"0 0\n1 0\n2\n", "line 3: \"2\" has an index, but"},
        {"0 0 7\n1 0\n2 1\n", "line 1: a line of a b-file"},
        {"O 0\n1 0\n2 1\n", "line 1: \"O\" is not"},
        {"g\n#N/A\n0\n1", "line 2: \"#N/A\" is not"},
        {"1.5\n2\n3", "line 1: \"1.5\" is not"},
        {"-1.5\n2\n3", "line 1: \"-1.5\" is not"},
        {"0, 1,\n2, 2.5", "line 2: \"2.5\" is not"},
        {"0, 1, , 2", "line 1: a term is missing"},
        {"0, 1, ..., 9", "line 1: terms are left out before \"9\""},
        {"998, 999, 1,000", "line 1: \"1,000\" may be one term or two"},
        {"998 999 1.000", "line 1: \"1.000\" is ambiguous"},
        {"n,min,max\n0,1,0\n1,1,0\n2,1,1", "line 2: this is a table of 3 columns"},
        {"n,g\n0,\n1,", "line 2: \"0,\" has an index, but its column of values is empty"},
        {"n\n0\n1\n2", "line 2: \"0\" has an index"},
        {"0,0\n,0\n2,1", "line 2: \",0\" has a value, but no index"},
        {"The first terms are 0, 1,\n0, 1, 2", "line 1: \"The\" is not"},
        {"0;\n1;\n2;\n", "line 1: \"0;\" has an index"},
        {"0,5\n1,\n2,\n3,\n", "line 2: \"1,\" has an index"},
        {"0123143214\n", "line 1: \"0123143214\" may be one term, or a term for each digit"},
        {"# 0.77\n01231 43214", "line 2: \"01231\" may be one term"},
        {"1231432142", "line 1: \"1231432142\" may be one term"},
        {"0 1 2 3\n0 1 0 2", "line 1: this row may be terms, or the indices"},
        {"1,2,3\n0,1,0\n4,5,6\n2,1,3", "line 1: this row may be terms, or the indices"},
        {"511, 1,234, 2,469", "line 1: \"1,234\" may be one term or two"},
        {"\nhello", "line 2: no terms found"},
        {"# nothing\n", "no terms found"}};
    for (const auto& [text, message] : faults) EXPECT_THAT(sequenceErrorOf(text), testing::StartsWith(message)) << text;
}

} // namespace
} // namespace grundyscope
