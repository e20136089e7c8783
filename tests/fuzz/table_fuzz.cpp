#include "core/base/input_error.h"
#include "core/io/tables/pasted_cells.h"

#include <cassert>
#include <sstream>

using namespace grundyscope;

namespace {

void readAsFile(std::string_view text)
{
    RuleTable table;
    try {
        table = parseRuleTable(text);
    } catch (const InputError&) {
        return;
    }
    assert(table.edits.lastHeap() <= table.lastHeap);
    std::ostringstream written;
    writeRuleTable(written, table.edits);
    assert(parseRuleTable(written.str()).edits == table.edits);
}

void readAsClipboard(std::string_view text)
{
    try {
        const std::variant<CellBlock, RuleTable> pasted = parsePastedCells(text, Bound::Max);
        if (const auto* block = std::get_if<CellBlock>(&pasted))
            assert(block->rowCount() > 0 && block->cells.size() % block->columns.size() == 0);
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    }
}

} // namespace

/// Any text is refused, or is a table that reads back the same once written.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    readAsFile({bytes, size});
    readAsClipboard({bytes, size});
    return 0;
}
