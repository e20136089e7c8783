#include "core/io/studies/study_json.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace grundyscope {
namespace {

std::string keyNoticesOf(const std::string& members)
{
    Notices notices;
    parseStudy(R"({"format": 1, )" + members + "}", &notices);
    std::string texts;
    for (const Notice& notice : notices) texts += notice.text() + "\n";
    return texts;
}

TEST(UnknownKeys, AreNamedWithTheNearestKnownKey)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("rule": {"max": "3", "maxx": "2"})", R"(the key "maxx" in "rule" has no effect; did you mean "max"?)"},
        {R"("rule": {"max": "3", "author": "me"})", R"(the key "author" in "rule" has no effect)"},
        {R"("view": {"colour": "none"})", R"(did you mean "color"?)"},
        {R"("rule": {"max": "2", "Max": "3"})", R"("Max" in "rule" has no effect, since it stands there twice)"},
        {R"("notes": "x")", "the keys there are N, conjectures, export, "}};
    for (const auto& [members, notice] : cases) EXPECT_THAT(keyNoticesOf(members), testing::HasSubstr(notice));
    EXPECT_EQ(keyNoticesOf(R"("n": 5, "RULE": {"Max": 2, "min": null}, "graph": null)"), "");
}

TEST(UnknownKeys, AreRefusedWhereTheGameWouldBeAnother)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("rule": {"maxx": "2"})", R"(there is no key "maxx" in "rule": did you mean "max"?)"},
        {R"("rule": {"maximum": "2"})", R"(did you mean "max"?)"},
        {R"("rule": {"max": "2", "mix": "2"})", R"(did you mean "min"?)"},
        {R"("rule": {"take": "1, 3"})", R"(did you mean "takes"?)"},
        {R"("rule": {"edits": {"mxa": []}})", R"("mxa" in "rule.edits": did you mean "max"?)"},
        {R"("rule": {"parameters": {"K": {"val": 3}}})", R"(in "rule.parameters.k": did you mean "value"?)"},
        {R"("pinned": [{}, {"mn": 2}])", R"(in "pinned[1]": did you mean "min"?)"},
        {R"("rule": {"set": "1, 3"})", "rule has no key that states a game"},
        {R"("rules": {"max": 2})", R"(did you mean "rule"?)"},
        {R"("takes": "1, 3")", R"(did you mean "takes" in "rule"?)"},
        {R"("misere": true)", R"(did you mean "misere" in "position"?)"},
        {R"("rule": {"N": 9})", R"(did you mean "N" at the top level?)"},
        {R"("rule": {"Misere": true})", R"(write "variant": "misere")"},
        {R"("rule": {"pass": true})", R"(write "variant": "pass")"},
        {R"("rule": {"kind": "formula", "takes": "1, 3"})", "rule.takes belongs to another kind of game"},
        {R"("rule": {"max": 2, "octal": "0.77"})", "rule.octal belongs to another kind of game"},
        {R"("other_games": {"formula": {}})", "the study's own game"}};
    for (const auto& [members, cause] : cases)
        EXPECT_THAT(errorOf([&] { parseStudy(R"({"format": 3, )" + members + "}"); }), testing::HasSubstr(cause));
}

TEST(UnknownKeys, NeverKeepASavedStudyFromOpening)
{
    Study study = parseStudy(R"({"format": 3, "rule": {"kind": "formula", "max": 3, "maxx": 2, "octall": 1}})");
    for (const char* kind : {"script", "octal", "last"}) {
        study.inputs.rule = {.kind = kind};
        EXPECT_TRUE(parseStudy(writeStudy(study)) == study) << kind;
    }
}

TEST(UnknownKeys, AFloodIsCounted)
{
    std::string members = R"("N": 1)";
    for (int key = 0; key < 500; ++key) members += ", \"key" + std::to_string(key) + "\": 0";
    const std::string notices = keyNoticesOf(members);
    EXPECT_EQ(std::ranges::count(notices, '\n'), 11);
    EXPECT_THAT(notices, testing::HasSubstr("490 more keys"));
}

TEST(UnknownKeys, AreSavedWhereTheyStood)
{
    auto tree = nlohmann::json::parse(R"({"format": 1, "rule": {"parameters": {"k": {}}, "edits": {}}, "view": {},
        "pinned": [{}, {"edits": {}}], "export": {}, "position": {"heaps": [1, {"size": 2}]}, "graph": {}})");
    const std::vector<std::string> objects{"",      "/rule",     "/rule/parameters/k", "/rule/edits", "/pinned/1/edits",
                                           "/view", "/pinned/0", "/position/heaps/1",  "/position",   "/export",
                                           "/graph"};
    const auto noteIn = [](const std::string& object) { return nlohmann::json::json_pointer(object + "/a \"note\""); };
    for (const std::string& object : objects) tree[noteIn(object)] = {{"of", object}, {"list", {1, 2.5, nullptr}}};

    const auto saved = nlohmann::json::parse(writeStudy(parseStudy(tree.dump())));
    for (const std::string& object : objects) EXPECT_EQ(saved.at(noteIn(object)), tree.at(noteIn(object))) << object;
}

TEST(UnknownKeys, FollowTheirPinnedRule)
{
    Study study = parseStudy(R"({"format": 1, "pinned": [{"max": 1, "by": "one"}, {"max": 2, "by": "two"}]})");
    study.inputs.pinned = {study.inputs.pinned[1], {.texts = {{"max", "3"}}}};
    const auto pinned = nlohmann::json::parse(writeStudy(study)).at("pinned");
    EXPECT_EQ(pinned[0].at("by"), "two");
    EXPECT_FALSE(pinned[1].contains("by"));
}

} // namespace
} // namespace grundyscope
