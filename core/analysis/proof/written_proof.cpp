#include "core/analysis/proof/written_proof.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {

std::vector<std::string> WrittenProof::lines(const Markup& markup) const
{
    std::vector<std::string> all;
    all.reserve(paragraphs.size());
    for (const auto& [lead, text, depth, isOfLemmas] : paragraphs)
        all.push_back(std::string(2 * static_cast<std::size_t>(depth), ' ')
                          .append(trimmed(lead.onScreen(markup) + " " + text.onScreen(markup))));
    return all;
}

std::string WrittenProof::html() const
{
    Markup markup = htmlMarkup;
    markup.blank = "&nbsp;";
    std::vector<Paragraph> lemmasLast = paragraphs;
    std::ranges::stable_sort(lemmasLast, {}, &Paragraph::isOfLemmas);
    std::string all;
    for (const auto& [lead, text, depth, isOfLemmas] : lemmasLast)
        all += fmt::format(R"(<p style="margin: {0}px 0 0 {1}px"><{2}>{3}</{2}> {4}</p>)", lead.empty() ? 2 : 7,
                           16 * depth, depth == 0 ? "b" : "i", lead.onScreen(markup), text.onScreen(markup));
    return all;
}

std::string WrittenProof::latex() const
{
    std::string all = "\\begingroup\\sloppy\\parindent=0pt\n";
    for (const Paragraph& paragraph : paragraphs) {
        const auto& [lead, text, depth, isOfLemmas] = paragraph;
        const std::string opening =
            lead.empty() ? "" : fmt::format("\\{}{{{}}} ", depth == 0 ? "textbf" : "emph", lead.latex());
        all += fmt::format("{}\\leftskip={}em\\relax {}{}{}\\par\n",
                           lead.empty() ? ""
                           : depth == 0 ? "\\medskip"
                                        : "\\smallskip",
                           1.5 * depth, opening, text.latex(),
                           &paragraph == &paragraphs.back() ? "\\hfill\\rule{1ex}{1ex}" : "");
    }
    return all + "\\endgroup\n";
}

} // namespace grundyscope
