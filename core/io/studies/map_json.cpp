#include "core/io/studies/map_json.h"

#include "core/base/limits.h"
#include "core/games/parameter_letter.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

HeapRange cellRangeIn(const JsonField& field)
{
    field.requirePair("[first cell, last cell]");
    const Heap first = field.at(0).whole(0, limits::lastHeap);
    return {first, field.at(1).whole(first, limits::lastHeap)};
}

std::string cellRangeJson(HeapRange cells)
{
    return fmt::format("[{}, {}]", cells.first, cells.last);
}

} // namespace

MapSettings mapSettingsIn(const JsonField& field)
{
    MapSettings map;
    const JsonField swept = field["sweep"];
    for (std::size_t index = 0; index < swept.size(2); ++index) {
        const JsonField entry = swept.at(index);
        entry.requirePair(R"(["k", "1..20"])");
        const std::string letter = entry.at(0).text();
        if (letter.size() != 1 || !isParameterLetter(letter[0])) entry.at(0).fail("must be the letter of a parameter");
        map.swept.push_back({letter[0], entry.at(1).text()});
    }
    if (field["show"]) field["show"].readChoice(map.shown.emplace(), mapQuantityKeys);
    if (field["log"]) field["log"].read(map.logarithmic.emplace());
    if (field["N"]) map.lastHeap = field["N"].whole(0, limits::lastHeap);
    if (field["columns"] || field["rows"]) {
        constexpr HeapRange all{0, limits::lastHeap};
        map.zoom = {field["columns"] ? cellRangeIn(field["columns"]) : all,
                    field["rows"] ? cellRangeIn(field["rows"]) : all};
    }
    field["form"].readChoice(map.form, mapFormKeys);
    return map;
}

JsonMembers mapSettingsJson(const MapSettings& map)
{
    const auto sweptJson = [](const SweptLetter& swept) {
        return fmt::format("[{}, {}]", jsonOf(std::string(1, swept.letter)), jsonOf(swept.values));
    };
    return {{"sweep", jsonList(map.swept, sweptJson)},
            {"form", jsonOf(mapFormKeys[static_cast<std::size_t>(map.form)])},
            {"show", map.shown ? jsonOf(mapQuantityKeys[static_cast<std::size_t>(*map.shown)]) : "null"},
            {"log", map.logarithmic ? jsonOf(*map.logarithmic) : "null"},
            {"N", map.lastHeap ? jsonOf(*map.lastHeap) : "null"},
            {"columns", map.zoom ? cellRangeJson(map.zoom->columns) : "null"},
            {"rows", map.zoom ? cellRangeJson(map.zoom->rows) : "null"}};
}

} // namespace grundyscope
