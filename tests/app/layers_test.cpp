#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

/// The layers that each stands on directly, as the build states them. It may also include what those stand on.
const std::map<std::string, std::vector<std::string>> standsOn = [] {
    std::map<std::string, std::vector<std::string>> layers{{"app/main.cpp", {"app/cli", "ui/window"}}};
    std::istringstream stated(GRUNDYSCOPE_LAYERS);
    for (std::string line; std::getline(stated, line, ',');) {
        std::istringstream words(line);
        std::string layer;
        words >> layer;
        layers[layer] = {std::istream_iterator<std::string>(words), {}};
    }
    return layers;
}();

/// Besides the families and the engine, only these may include core/rules. Each is about the table of min and max.
const std::vector<std::string> mayKnowBounds{
    "core/rules/",
    "core/grundy/",
    "core/games/",
    "core/analysis/inverse/",                  // Finds the bounds that give a sequence.
    "core/analysis/findings/findings.cpp",     // Tests guesses on far bounds.
    "core/analysis/proof/bound_formulas.cpp",  // Shows the hypotheses of lemmas from their formulas.
    "ui/panels/structure/structure_panel.cpp", // Offers to repeat edits as a period.
    "core/display/lane/",                      // The bounds as a ribbon to draw.
    "core/display/table/",                     // The table's logic.
    "core/io/tables/",                         // The table as a file.
    "ui/document/document.cpp",                // An undo step keeps only the edits that changed.
    "app/script/script_launcher.h",            // A script fills the table.
};

/// The first `depth` folders of a path.
std::string topOf(const std::string& path, int depth)
{
    std::size_t end = 0;
    while (depth-- > 0 && end != std::string::npos) end = path.find('/', end + 1);
    return path.substr(0, end);
}

bool reaches(const std::string& layer, const std::string& other)
{
    return layer == other ||
           std::ranges::any_of(standsOn.at(layer), [&](const std::string& below) { return reaches(below, other); });
}

/// The project's header that a line includes, or nothing.
std::string includedBy(const std::string& line)
{
    constexpr std::string_view opening = "#include \"";
    return line.starts_with(opening) ? line.substr(opening.size()) : "";
}

bool isAllowed(const std::string& file, const std::string& line)
{
    if (line.starts_with("#include <qcustomplot")) return file.starts_with("ui/figure/");
    if (line.starts_with("#include <Q")) return !file.starts_with("core/");
    if (line.starts_with("#include <sys/") || line == "#include <unistd.h>" || line == "#include <fcntl.h>" ||
        line == "#include <windows.h>")
        return file.find("/system_") != std::string::npos && file.ends_with(".cpp");

    const std::string header = includedBy(line);
    if (header.starts_with("core/rules/") &&
        std::ranges::none_of(mayKnowBounds, [&](const std::string& place) { return file.starts_with(place); }))
        return false;
    return header.empty() || reaches(topOf(file, 2), topOf(header, 2));
}

/// Calls visit(file, line) for every line of the source.
void forEachLine(const std::function<void(const std::string&, const std::string&)>& visit)
{
    const std::filesystem::path root = GRUNDYSCOPE_SOURCE_DIR;
    for (const char* part : {"core", "ui", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / part)) {
            if (!entry.is_regular_file()) continue;
            const std::string file = entry.path().lexically_relative(root);
            std::ifstream source(entry.path());
            for (std::string line; std::getline(source, line);) visit(file, line);
        }
    }
}

using Uses = std::map<std::string, std::set<std::string>>;

/// The folders that are on a cycle, or lead to one.
std::vector<std::string> tangledIn(Uses uses)
{
    const auto isLeft = [&](const std::string& folder) { return uses.contains(folder); };
    while (std::erase_if(uses, [&](const auto& entry) { return std::ranges::none_of(entry.second, isLeft); }) > 0) {
    }
    std::vector<std::string> folders;
    for (const auto& [folder, used] : uses) folders.push_back(folder);
    return folders;
}

TEST(Layers, TheCheckTellsForwardFromBack)
{
    EXPECT_TRUE(isAllowed("core/grundy/a.cpp", "#include \"core/base/heap.h\""));
    EXPECT_FALSE(isAllowed("core/base/a.cpp", "#include \"core/grundy/grundy.h\""));
    EXPECT_FALSE(isAllowed("core/games/a.cpp", "#include \"core/graph/drawing.h\""));
    EXPECT_FALSE(isAllowed("app/cli/a.cpp", "#include \"ui/document/document.h\""));
    EXPECT_FALSE(isAllowed("core/base/a.cpp", "#include \"../rules/rule.h\""));
    EXPECT_FALSE(isAllowed("core/study/a.cpp", "#include <QString>"));
    EXPECT_FALSE(isAllowed("ui/panels/a/a.cpp", "#include <qcustomplot.h>"));
    EXPECT_FALSE(isAllowed("ui/figure/a.cpp", "#include \"core/rules/rule.h\""));
    EXPECT_FALSE(isAllowed("core/base/a.cpp", "#include <sys/mman.h>"));
}

TEST(Layers, TheCheckFindsACycle)
{
    EXPECT_THAT(tangledIn({{"a", {"b", "c"}}, {"b", {"c"}}}), testing::IsEmpty());
    EXPECT_THAT(tangledIn({{"a", {"b"}}, {"b", {"c", "d"}}, {"c", {"a"}}}), testing::ElementsAre("a", "b", "c"));
}

TEST(Layers, NoIncludePointsBack)
{
    int lines = 0;
    forEachLine([&](const std::string& file, const std::string& line) {
        EXPECT_TRUE(isAllowed(file, line)) << file << ": " << line;
        ++lines;
    });
    EXPECT_GT(lines, 1000);
}

TEST(Layers, TheFrontEndsKnowNoFamily)
{
    forEachLine([](const std::string& file, const std::string& line) {
        const std::string header = includedBy(line);
        const bool isOfFamily =
            header.starts_with("core/games/") && topOf(header, 3) != header && topOf(header, 3) != "core/games/play";
        EXPECT_FALSE(isOfFamily && !file.starts_with("core/")) << file << ": " << line;
    });
}

TEST(Layers, PanelsUseOneAnotherInNoCycle)
{
    Uses uses;
    forEachLine([&](const std::string& file, const std::string& line) {
        const std::string header = includedBy(line);
        if (file.starts_with("ui/panels/") && header.starts_with("ui/panels/") && topOf(file, 3) != topOf(header, 3))
            uses[topOf(file, 3)].insert(topOf(header, 3));
    });
    EXPECT_THAT(uses["ui/panels/rule"], testing::Contains("ui/panels/script"));
    EXPECT_THAT(tangledIn(uses), testing::IsEmpty());
}

} // namespace
