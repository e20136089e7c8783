#include "core/io/sequences/term_writer.h"

#include "core/base/memory.h"
#include "core/base/wide_heap.h"
#include "core/formula/syntax/typesetting.h"
#include "core/io/json/json_text.h"
#include "core/io/sequences/latex_table.h"
#include "core/sequence/patterns/array_page.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <ranges>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

/// Gathers text and hands it on in large pieces, since a stream costs more for each call than a number takes to spell.
class TermText {
public:
    /// Requires each addition to be short, but for one part of up to `longestPart` bytes.
    explicit TermText(std::ostream& out, std::size_t longestPart = 0)
        : out_(out), buffer_(pieceBytes + longestAddition + longestPart)
    {}

    template <class... Parts> void add(const Parts&... parts)
    {
        char* end = buffer_.data() + used_;
        ((end = spell(end, parts)), ...);
        used_ = end - buffer_.data();
        if (used_ >= pieceBytes) flush();
    }

    void flush() { out_.write(buffer_.data(), std::exchange(used_, 0)); }

private:
    static constexpr std::streamsize pieceBytes = 1 << 16;
    static constexpr std::streamsize longestAddition = 512;
    static constexpr int longestNumber = 20;

    static char* spell(char* at, std::string_view text) { return std::ranges::copy(text, at).out; }
    template <std::integral Number> static char* spell(char* at, Number number)
    {
        return std::to_chars(at, at + longestNumber, number).ptr;
    }

    std::ostream& out_;
    std::vector<char> buffer_;
    std::streamsize used_ = 0;
};

/// The terms to write, under the indices they are written with.
struct ChosenTerms {
    SeriesPointer series;
    HeapRange indices;
    bool isDifference = false; ///< Each is then the index less the series' term.
};

ChosenTerms chooseTerms(const Results& results, SeriesChoice choice, HeapRange heaps, const Progress& progress)
{
    if (choice.series == TermSeries::Difference) return {results.g(), heaps, true};
    const SeriesPointer series = seriesOf(results, choice, progress);
    if (!choice.listsHeaps()) return {series, choice.series == TermSeries::Array ? series->indices() : heaps};
    const auto firstIndexReaching = [&](Heap heap) {
        const auto indices = std::views::iota(Heap{0}, series->size());
        return static_cast<Heap>(
            std::ranges::lower_bound(indices, heap, {}, [&](Heap index) -> Heap { return series->at(index); }) -
            indices.begin());
    };
    return {series, {firstIndexReaching(heaps.first), firstIndexReaching(heaps.last + 1) - 1}};
}

template <class Visit> void forEachChosenTerm(const ChosenTerms& terms, const Progress& progress, Visit visit)
{
    forEachBlock(*terms.series, terms.indices, progress, [&](Heap index, std::span<const Term> block) {
        for (const Term term : block) {
            const auto heap = static_cast<Term>(index++);
            visit(heap, terms.isDifference ? differenceOf(heap, term) : static_cast<std::int32_t>(term));
        }
    });
}

std::string latexNameOf(SeriesChoice choice)
{
    return choice.series == TermSeries::G            ? "$g(n)$"
           : choice.series == TermSeries::Difference ? "$n - g(n)$"
                                                     : nameOfTerm(choice);
}

/// What the terms and their indices are called in each format.
struct TermNames {
    std::string json;  ///< The members before the terms.
    std::string csv;   ///< The heading.
    std::string index; ///< In LaTeX, as is the next.
    std::string term;
};

TermNames namesOf(const TermRequest& request)
{
    return {fmt::format(R"("series": "{}", "from": {})", nameOf(request.series), request.from), "k,heap",
            "$" + nameOfIndex(request.choice()) + "$", latexNameOf(request.choice())};
}

/// The formats that hold just the terms and their indices. forEachTerm(see) calls see(index, term) for each term, which
/// is a number, or the digits of one of any size.
template <class ForEachTerm>
void writeIndexedTerms(std::ostream& out, TermText& text, const TermRequest& request, const TermNames& names,
                       ForEachTerm forEachTerm)
{
    const TermFormat format = request.format;
    auto numbered = [next = request.offset](Heap index) mutable { return next ? (*next)++ : index; };
    if (format == TermFormat::Latex) {
        const auto addTerms = [&](const AddLatexTerm& add) {
            auto fromStart = numbered;
            forEachTerm([&](Heap index, const auto& term) { add(fromStart(index), fmt::to_string(term)); });
        };
        writeLatexRows(out, request.offset ? "$k$" : names.index, request.offset ? "term $k$" : names.term,
                       request.columns, addTerms);
    } else if (format == TermFormat::BFile) {
        forEachTerm([&](Heap index, const auto& term) { text.add(numbered(index), " ", term, "\n"); });
    } else if (format == TermFormat::Csv) {
        out << names.csv << '\n';
        forEachTerm([&](Heap index, const auto& term) { text.add(numbered(index), ",", term, "\n"); });
    } else {
        if (format == TermFormat::Json)
            out << '{' << names.json << (request.offset ? fmt::format(R"(, "offset": {})", *request.offset) : "")
                << R"(, "terms": [)";
        bool isFirst = true;
        forEachTerm(
            [&](Heap, const auto& term) { std::exchange(isFirst, false) ? text.add(term) : text.add(", ", term); });
        text.add(format == TermFormat::Json ? "]}\n" : "\n");
    }
}

Notices writeCountedHeaps(std::ostream& out, const TermRequest& request, const std::vector<std::string>& heaps)
{
    TermText text(out, heaps.empty() ? 0 : std::ranges::max(heaps, {}, std::ranges::size).size());
    writeIndexedTerms(out, text, request, namesOf(request), [&](auto see) {
        for (Heap index = 0; const std::string& heap : heaps) see(index++, heap);
    });
    text.flush();

    constexpr std::size_t longestLine = 1000;
    for (Heap index = request.offset.value_or(0); const std::string& heap : heaps) {
        if (request.format == TermFormat::BFile && std::to_string(index).size() + 1 + heap.size() > longestLine)
            return {{fmt::format(
                "from index {} on, the lines pass the 1,000 characters that the OEIS allows in a b-file", index)}};
        ++index;
    }
    return {};
}

void requireSensible(const TermRequest& request)
{
    if (request.count && !request.choice().listsHeaps())
        throw InputError("a count goes only with an expression, or the series zeros, first and heaps");
    if (request.count && (request.from > 0 || request.format == TermFormat::Summary))
        throw InputError(
            "a count gives the first so many heaps, and goes neither with a first heap nor with a summary");
    const bool isTable = request.format == TermFormat::Csv
                             ? !request.count
                             : request.format == TermFormat::Latex && request.series == TermSeries::Array;
    if (request.offset && isTable) throw InputError("the rows of this table are heaps or values, and take no offset");
    if (request.series == TermSeries::Array && request.from > 0)
        throw InputError("the array has all heaps from 0: it takes no first heap");
    if (request.columns && request.format != TermFormat::Latex)
        throw InputError("a number of columns goes only with the format latex");
}

void writeTermTable(TermText& text, const Results& results, SeriesChoice choice, HeapRange heaps,
                    const Progress& progress)
{
    const bool showsGeneration = choice.series == TermSeries::Generation;
    const SeriesPointer generations =
        showsGeneration || choice.series == TermSeries::First ? generationsOf(*results.g(), progress.quiet()) : nullptr;
    const Term wanted = choice.series == TermSeries::Heaps ? choice.value : 0;
    const Rule* rule = results.game()->offers().bounds;
    text.add("n,", rule != nullptr ? "min,max," : "", "g,n-g", showsGeneration ? ",generation\n" : "\n");

    std::vector<Bounds> bounds(termsPerBlock);
    TermBlock generation;
    forEachBlock(*results.g(), heaps, progress, [&](Heap first, std::span<const Term> g) {
        if (rule != nullptr) rule->read(first, std::span(bounds).first(g.size()), progress.quiet());
        if (generations) generations->read(first, std::span(generation).first(g.size()));
        for (std::size_t i = 0; i < g.size(); ++i) {
            if (choice.listsHeaps() && (generations ? generation[i] : g[i]) != wanted) continue;
            const auto heap = static_cast<Term>(first + i);
            text.add(heap, ",");
            if (rule != nullptr) text.add(bounds[i].min, ",", bounds[i].max, ",");
            text.add(g[i], ",", differenceOf(heap, g[i]));
            if (showsGeneration) text.add(",", generation[i]);
            text.add("\n");
        }
    });
}

void writeSummary(std::ostream& out, Heap terms, Heap largest, Heap zeros, WideHeap sum, std::string_view algorithm)
{
    out << jsonInLine({{"terms", jsonOf(terms)},
                       {"largest", jsonOf(largest)},
                       {"zeros", jsonOf(zeros)},
                       {"sum", fmt::to_string(sum)},
                       {"algorithm", jsonOf(algorithm)}})
        << '\n';
}

void writeSummary(std::ostream& out, const ChosenTerms& terms, std::string_view algorithm, const Progress& progress)
{
    const Summary summary =
        (terms.isDifference ? summarizeDifferences : summarize)(*terms.series, terms.indices, progress);
    writeSummary(out, summary.terms, summary.largest, summary.zeros, summary.sum, algorithm);
}

/// Requires a term.
template <class Number> void writeSummary(std::ostream& out, std::span<const Number> terms, std::string_view algorithm)
{
    writeSummary(out, std::ssize(terms), std::ranges::max(terms), std::ranges::count(terms, 0),
                 std::accumulate(terms.begin(), terms.end(), WideHeap{0}), algorithm);
}

/// Row v has the heaps with value v, and the columns are the generations. A row ends with its last heap.
void writeArrayCsv(std::ostream& out, const Series& g, const Progress& progress)
{
    const Heap last = g.size() - 1;
    const Nimber largest = summarize(g, g.indices(), progress.quiet()).largest;
    requireMemory(2 * g.size() * sizeof(Heap) + largest * 2 * sizeof(std::vector<Heap>), "the array");
    const ArrayPage page = readArrayPage(g, last, {0, largest}, {0, last}, progress.part(0, 0.3));
    out << "value";
    for (Heap column = 0; column < page.longestRow; ++column) out << ',' << column;
    for (Heap value = 0; const std::vector<Heap>& row : page.heaps) {
        progress.check();
        out << '\n' << value++;
        for (const Heap heap : row) out << ',' << heap;
    }
    out << '\n';
}

/// The upper left corner of that table, of `side` rows and columns as far as they have heaps. Dots show where it goes
/// on.
void writeArrayLatex(std::ostream& out, const Series& g, Heap side, const Progress& progress)
{
    const ArrayPage page = readArrayPage(g, g.size() - 1, {0, side - 1}, {0, side}, progress);
    std::vector<std::vector<std::string>> rows{{"value"}};
    for (Heap column = 0; column < std::min(side, page.longestRow); ++column) rows[0].push_back(std::to_string(column));
    for (Heap value = 0; value < side && value <= page.largestValue; ++value) {
        std::vector<std::string>& row = rows.emplace_back(1, std::to_string(value));
        for (const Heap heap : page.heaps[value])
            row.push_back(std::ssize(row) <= side ? std::to_string(heap) : "$\\cdots$");
    }
    if (page.largestValue >= side) rows.push_back({"$\\vdots$"});
    writeLatexGrid(out, rows);
}

} // namespace

Notices writeTerms(std::ostream& out, const Results& results, const TermRequest& request, const Progress& progress)
{
    requireSensible(request);
    if (request.count)
        return writeCountedHeaps(out, request, firstHeapsOf(results, request.choice(), *request.count, progress));

    constexpr Heap usualSide = 10;
    if (request.series == TermSeries::Array && request.format == TermFormat::Csv) {
        writeArrayCsv(out, *results.g(), progress);
        return {};
    }
    if (request.series == TermSeries::Array && request.format == TermFormat::Latex) {
        writeArrayLatex(out, *results.g(), request.columns.value_or(usualSide), progress);
        return {};
    }

    const HeapRange heaps{request.from, std::min(request.last.value_or(results.lastHeap()), results.lastHeap())};
    const auto terms = [&] { return chooseTerms(results, request.choice(), heaps, progress.quiet()); };

    TermText text(out);
    if (request.format == TermFormat::Csv)
        writeTermTable(text, results, request.choice(), heaps, progress);
    else if (request.format == TermFormat::Summary)
        writeSummary(out, terms(), results.algorithm(), progress);
    else
        writeIndexedTerms(out, text, request, namesOf(request),
                          [&](auto see) { forEachChosenTerm(terms(), progress, see); });
    text.flush();
    return {};
}

void writeTerms(std::ostream& out, const Calculated& sequence, const TermRequest& request, const Progress& progress)
{
    requireSensible({.format = request.format, .columns = request.columns});
    const HeapRange indices{std::max(request.from, sequence.indices().first),
                            std::min(request.last.value_or(sequence.indices().last), sequence.indices().last)};
    if (indices.empty()) throw InputError("the formula has no term among these heaps");
    const std::span terms = sequence.terms().subspan(indices.first - sequence.indices().first, indices.size());
    if (request.format == TermFormat::Summary) return writeSummary(out, terms, "an expression");
    const Sentence reading = formulas::readingOf(sequence.text(), formulas::Grammar::Statement);
    const TermNames names{fmt::format(R"("expr": {}, "from": {})", jsonOf(sequence.text()), indices.first),
                          request.offset ? "k,term" : "n,term", "$n$",
                          reading.plain().empty() ? "term" : reading.latex()};
    TermText text(out);
    writeIndexedTerms(out, text, request, names, [&](auto see) {
        for (Heap n = indices.first; n <= indices.last; ++n) {
            if (n % 65536 == 0) progress.report(n - indices.first, indices.size());
            see(n, sequence.at(n));
        }
    });
    text.flush();
}

void writeTerms(std::ostream& out, const Board& board, const TermRequest& request, const Progress& progress)
{
    const bool isZeros = request.series == TermSeries::Zeros, isJson = request.format == TermFormat::Json;
    const bool isOfSequence = request.format == TermFormat::BFile || request.format == TermFormat::Latex ||
                              request.from > 0 || request.count || request.columns || request.offset;
    if (isOfSequence || (!isZeros && request.series != TermSeries::G) ||
        (isZeros && request.format == TermFormat::Summary))
        throw InputError("two heaps give the series g or zeros as a list, csv or json, and a summary of g; for a "
                         "sequence, name a line of the board, as in --expr 'g(n, 2)'");
    if (request.format == TermFormat::Summary) return writeSummary(out, board.values(), board.rules().algorithm);

    TermText text(out);
    if (request.format == TermFormat::Csv) text.add(isZeros ? "x,y\n" : "x,y,g\n");
    if (isJson) text.add(R"({"series": ")", nameOf(request.series), R"(", "terms": [)");
    const char* opening = isJson ? "[" : "";
    for (int x = 0; x < board.columns(); ++x) {
        progress.report(x, board.columns());
        for (int y = 0; y < board.rows(); ++y) {
            const Nimber value = board.valueOf({x, y});
            if (isZeros && value != 0) continue;
            text.add(opening, x, ",", y);
            if (!isZeros) text.add(",", value);
            text.add(isJson ? "]" : "\n");
            if (isJson) opening = ", [";
        }
    }
    if (isJson) text.add("]}\n");
    text.flush();
}

} // namespace grundyscope
