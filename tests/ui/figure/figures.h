#pragma once

#include "ui/figure/paint/figure.h"
#include "ui/figure/paint/math_text.h"

#include <string>

namespace grundyscope {

inline FigureSpec specOf(const std::string& max, Heap lastHeap, const View& view = {}, const Edits& edits = {})
{
    return {.results = computeResults({.texts = {{"max", max}}, .edits = edits}, lastHeap, {}), .view = view};
}

inline Figure figureOf(const FigureSpec& spec, QSize size = {420, 360}, Medium medium = {})
{
    medium.size = size;
    return drawFigure(composeScene(spec, Colors::light(), {}), medium, {});
}

inline std::string wordsOf(const Figure& figure)
{
    QString words;
    for (const Caption& caption : figure.layout.captions) words += asPlainText(caption.text) + "|";
    return words.toStdString();
}

} // namespace grundyscope
