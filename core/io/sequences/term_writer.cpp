#include "core/io/sequences/term_writer.h"

#include "core/io/json/json_text.h"
#include "core/io/sequences/array_writer.h"
#include "core/io/sequences/latex_table.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/summary.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

/// Gathers text and hands it on in large pieces, since a stream costs more for each call than a number takes to spell.
class TermText {
public:
    explicit TermText(std::ostream& out) : out_(out) {}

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
    std::vector<char> buffer_ = std::vector<char>(pieceBytes + longestAddition);
    std::streamsize used_ = 0;
};

/// The terms to write, under the indices they are written with.
struct ChosenTerms {
    SeriesPointer series;
    HeapRange indices;
    bool isDifference = false; ///< Each is then the index less the series' term.
};

/// The first index of a rising series whose term is at least `bound`.
Heap firstIndexReaching(const Series& rising, Heap bound)
{
    Heap low = 0;
    for (Heap high = rising.size(); low < high;) {
        const Heap middle = (low + high) / 2;
        if (rising.at(middle) < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

ChosenTerms chooseTerms(const Results& results, SeriesChoice choice, HeapRange heaps, const Progress& progress)
{
    if (choice.series == TermSeries::Difference) return {results.g(), heaps, true};
    const SeriesPointer series = seriesOf(results, choice, progress);
    if (!choice.listsHeaps()) return {series, choice.series == TermSeries::Array ? series->indices() : heaps};
    return {series, {firstIndexReaching(*series, heaps.first), firstIndexReaching(*series, heaps.last + 1) - 1}};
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

void writeTermList(TermText& text, const ChosenTerms& terms, const Progress& progress)
{
    forEachChosenTerm(terms, progress, [&](Heap index, std::int32_t term) {
        if (index == terms.indices.first)
            text.add(term);
        else
            text.add(", ", term);
    });
}

std::string latexNameOf(SeriesChoice choice)
{
    return choice.series == TermSeries::G            ? "$g(n)$"
           : choice.series == TermSeries::Difference ? "$n - g(n)$"
                                                     : nameOfTerm(choice);
}

/// forEachTerm(see) calls see(index, digits) for each term.
template <class ForEachTerm>
void writeTermTabular(std::ostream& out, const TermRequest& request, ForEachTerm forEachTerm)
{
    const std::string index = "$" + nameOfIndex(request.choice()) + "$";
    LatexRows rows(out, index, latexNameOf(request.choice()), request.columns);
    forEachTerm([&](Heap at, const std::string& digits) { rows.add(at, digits); });
    rows.finish();
}

/// They may be of any size.
void writeCountedHeaps(std::ostream& out, const TermRequest& request, const std::vector<std::string>& heaps)
{
    const auto forEachHeap = [&](auto see) {
        for (Heap index = 0; const std::string& heap : heaps) see(index++, heap);
    };
    const TermFormat format = request.format;
    if (format == TermFormat::Latex) return writeTermTabular(out, request, forEachHeap);
    if (format == TermFormat::Csv) out << "k,heap\n";
    if (format == TermFormat::Json) out << R"({"series": ")" << nameOf(request.series) << R"(", "from": 0, "terms": [)";
    forEachHeap([&](Heap index, const std::string& heap) {
        if (format == TermFormat::BFile || format == TermFormat::Csv)
            out << index << (format == TermFormat::Csv ? ',' : ' ') << heap << '\n';
        else
            out << (index > 0 ? ", " : "") << heap;
    });
    out << (format == TermFormat::Json ? "]}\n" : format == TermFormat::List ? "\n" : "");
}

void requireSensible(const TermRequest& request)
{
    if (request.count && !request.choice().listsHeaps())
        throw InputError("a count goes only with the series zeros, first and heaps");
    if (request.count && (request.from > 0 || request.format == TermFormat::Summary))
        throw InputError(
            "a count gives the first so many heaps, and goes neither with a first heap nor with a summary");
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

void writeTermSummary(TermText& text, const ChosenTerms& terms, std::string_view algorithm, const Progress& progress)
{
    const Summary summary =
        (terms.isDifference ? summarizeDifferences : summarize)(*terms.series, terms.indices, progress);
    text.add(jsonInLine({{"terms", jsonOf(summary.terms)},
                         {"largest", jsonOf(summary.largest)},
                         {"zeros", jsonOf(summary.zeros)},
                         {"sum", fmt::to_string(summary.sum)},
                         {"algorithm", jsonOf(algorithm)}}),
             "\n");
}

} // namespace

void writeTerms(std::ostream& out, const Results& results, const TermRequest& request, const Progress& progress)
{
    requireSensible(request);
    if (request.count)
        return writeCountedHeaps(out, request, firstHeapsOf(results, request.choice(), *request.count, progress));
    constexpr Heap usualSide = 10;
    if (request.series == TermSeries::Array && request.format == TermFormat::Csv)
        return writeArrayCsv(out, *results.g(), progress);
    if (request.series == TermSeries::Array && request.format == TermFormat::Latex)
        return writeArrayLatex(out, *results.g(), request.columns.value_or(usualSide), progress);

    const HeapRange heaps{request.from, std::min(request.last.value_or(results.lastHeap()), results.lastHeap())};
    const auto terms = [&] { return chooseTerms(results, request.choice(), heaps, progress.quiet()); };

    TermText text(out);
    switch (request.format) {
    case TermFormat::List:
        writeTermList(text, terms(), progress);
        text.add("\n");
        break;
    case TermFormat::BFile:
        forEachChosenTerm(terms(), progress, [&](Term index, std::int32_t term) { text.add(index, " ", term, "\n"); });
        break;
    case TermFormat::Json:
        text.add(R"({"series": ")", nameOf(request.series), R"(", "from": )", request.from, R"(, "terms": [)");
        writeTermList(text, terms(), progress);
        text.add("]}\n");
        break;
    case TermFormat::Csv: writeTermTable(text, results, request.choice(), heaps, progress); break;
    case TermFormat::Latex:
        writeTermTabular(out, request, [&](auto see) {
            forEachChosenTerm(terms(), progress,
                              [&](Term index, std::int32_t term) { see(index, std::to_string(term)); });
        });
        break;
    case TermFormat::Summary: writeTermSummary(text, terms(), results.algorithm(), progress); break;
    }
    text.flush();
}

} // namespace grundyscope
