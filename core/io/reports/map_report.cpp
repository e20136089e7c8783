#include "core/io/reports/map_report.h"

#include "core/analysis/map/map_plan.h"
#include "core/io/json/json_text.h"
#include "core/io/text/csv_rows.h"

#include <fmt/format.h>

#include <ranges>

namespace grundyscope {
namespace {

std::string cellText(const MapGrid& grid, Heap column, Heap row, std::string_view none)
{
    if (!hasNumber(grid.stateAt(column, row))) return std::string(none);
    const CellNumber number = grid.numberAt(column, row);
    return traitsOf(grid.plan().shown).isWhole ? fmt::to_string(number.whole) : fmt::to_string(number.real());
}

std::string_view certaintyText(CellState state)
{
    switch (state) {
    case CellState::Exact:
    case CellState::RuledOut: return "proved";
    case CellState::Observed: return "observed";
    case CellState::Failed: return "error";
    default: return "";
    }
}

/// A value such as 1/3 is no JSON number, and stays text.
std::string axisJson(const MapAxis& axis)
{
    const auto valueJson = [&](Heap index) {
        const std::string value = axis.valueAt(index);
        return JsonValue::parse(value, nullptr, false).is_number() ? value : jsonOf(value);
    };
    return jsonInLine(
        {{"name", jsonOf(axis.name)}, {"values", jsonList(std::views::iota(Heap{0}, axis.size()), valueJson)}});
}

template <class Write>
void writeGridJson(std::ostream& out, const MapGrid& grid, const Progress& progress, Write cellJson)
{
    const auto columns = std::views::iota(Heap{0}, grid.columns());
    for (Heap row = 0; row < grid.rows(); ++row) {
        progress.report(row, grid.rows());
        out << (row == 0 ? "[\n    " : ",\n    ")
            << jsonList(columns, [&](Heap column) { return cellJson(column, row); });
    }
    out << "\n  ]";
}

} // namespace

void writeMapJson(std::ostream& out, const MapGrid& grid, const Progress& progress)
{
    const MapPlan& plan = grid.plan();
    out << "{\n  \"show\": " << jsonOf(keyOf(plan.shown)) << ",\n  \"N\": " << plan.rules.lastHeap;
    if (plan.shown == MapQuantity::Holds) out << ",\n  \"statement\": " << jsonOf(plan.tested.text);
    out << ",\n  \"x\": " << axisJson(plan.x()) << ",\n  \"y\": " << axisJson(plan.y()) << ",\n  \"cells\": ";
    writeGridJson(out, grid, progress, [&](Heap column, Heap row) { return cellText(grid, column, row, "null"); });
    if (plan.hasStateInEachCell()) {
        out << ",\n  \"certainty\": ";
        writeGridJson(out, grid, progress, [&](Heap column, Heap row) {
            const CellState state = grid.stateAt(column, row);
            return hasNumber(state) || state == CellState::RuledOut ? jsonOf(certaintyText(state)) : "null";
        });
    }
    out << "\n}\n";
}

void writeMapCsv(std::ostream& out, const MapGrid& grid, const Progress& progress)
{
    const MapPlan& plan = grid.plan();
    const MapAxis x = plan.x(), y = plan.y();
    const bool hasCertainty = plan.hasStateInEachCell();
    out << fmt::format("{},{},{}{}\n", x.name, y.name, keyOf(plan.shown), hasCertainty ? ",certainty" : "");
    for (Heap row = 0; row < grid.rows(); ++row) {
        progress.report(row, grid.rows());
        const std::string ofRow = csvCell(y.valueAt(row));
        for (Heap column = 0; column < grid.columns(); ++column) {
            out << csvCell(x.valueAt(column)) << ',' << ofRow << ',' << cellText(grid, column, row, "");
            if (hasCertainty) out << ',' << certaintyText(grid.stateAt(column, row));
            out << '\n';
        }
    }
}

} // namespace grundyscope
