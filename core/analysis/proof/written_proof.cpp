#include "core/analysis/proof/written_proof.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace grundyscope {

std::vector<std::string> WrittenProof::lines() const
{
    std::vector<std::string> all;
    all.reserve(paragraphs.size());
    for (const auto& [lead, text, depth] : paragraphs)
        all.push_back(std::string(2 * static_cast<std::size_t>(depth), ' ')
                          .append(trimmed(lead.onScreen() + " " + text.onScreen())));
    return all;
}

std::string WrittenProof::html() const
{
    std::string all;
    for (const auto& [lead, text, depth] : paragraphs)
        all += fmt::format(R"(<p style="margin: {}px 0 0 {}px"><b>{}</b> {}</p>)", lead.empty() ? 2 : 7, 16 * depth,
                           lead.onScreen(htmlMarkup), text.onScreen(htmlMarkup));
    return all;
}

std::string WrittenProof::latex() const
{
    std::string all = "\\begingroup\\sloppy\\parindent=0pt\n";
    for (const Paragraph& paragraph : paragraphs) {
        const auto& [lead, text, depth] = paragraph;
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
