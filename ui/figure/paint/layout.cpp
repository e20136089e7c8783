#include "ui/figure/paint/layout.h"

#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/math_text.h"

#include <QPainter>

#include <cmath>
#include <map>
#include <mutex>

namespace grundyscope {
namespace {

constexpr int border = 8;
constexpr int lineHeight = figureTextUnits * 3 / 2;
constexpr int paneGap = 8;
constexpr int swatchRoom = 12;
constexpr int legendGap = 9;

double widthOf(const QString& text, Caption::Style style = Caption::Style::Plain)
{
    return std::ceil(textWidth(text, style));
}

int swatchRoomOf(const LegendEntry& entry)
{
    if (entry.fadesFrom.isValid()) return rampPieceUnits - 1;
    return entry.color.isValid() ? swatchRoom : 0;
}

/// Fills a layout from the top down.
class Arranger {
public:
    Arranger(const Scene& scene, QSize size) : scene_(scene), layout_{.size = size}, right_(size.width() - border) {}

    FigureLayout arrange()
    {
        addParagraph(scene_.title, Caption::Style::Title);
        addParagraph(scene_.caption, Caption::Style::Plain);
        addParagraph(scene_.verdict, Caption::Style::Plain);
        layout_.wordsHeight = top_ = std::max(top_, scene_.wordsHeight);
        addLegend();
        addPanes();
        return std::move(layout_);
    }

private:
    QString labelOf(Quantity quantity) const { return quantity == Quantity::Value ? scene_.valuesName : "n − g(n)"; }

    void addLine(double left, double right, double top, const QString& text, Caption::Style style)
    {
        layout_.captions.push_back(lineWithin(QRectF(left, top, right - left + 1, lineHeight), text, style));
    }

    /// Up to three lines, broken at spaces.
    void addParagraph(const QString& text, Caption::Style style)
    {
        QStringList words = printable(text).split(' ', Qt::SkipEmptyParts);
        for (int lines = 1; !words.empty(); ++lines) {
            QString line = words.takeFirst();
            while (!words.empty() && (lines == 3 || widthOf(line + ' ' + words.front(), style) <= right_ - border))
                line += ' ' + words.takeFirst();
            addLine(border, right_, top_, line, style);
            top_ += lineHeight + (words.empty() ? 3 : 0);
        }
    }

    static double roomFor(const LegendEntry& entry) { return widthOf(printable(entry.text)) + swatchRoomOf(entry); }

    static double lengthOf(std::span<const LegendEntry> legend)
    {
        double length = -legendGap;
        for (const LegendEntry& entry : legend) length += roomFor(entry) + legendGap;
        return length;
    }

    /// At the right of the first pane's label if it fits there, else in rows of its own. Short words go before more
    /// rows.
    void addLegend()
    {
        const double labelEnd = border + widthOf(textOf(scene_.range.last)) + tickLabelGap + legendGap +
                                widthOf(labelOf(scene_.plots[0].panes[0].quantity), Caption::Style::Variable);
        const bool mayShare = scene_.plots.size() == 1 && !scene_.isGrid && !scene_.isSideBySide;
        const double besideLabel = mayShare ? right_ - labelEnd - figureTextUnits : 0;

        std::vector<LegendEntry> legend = scene_.legend;
        for (LegendEntry& entry : legend)
            if (!entry.shortText.isEmpty()) entry.text = entry.shortText;
        if (lengthOf(scene_.legend) < (lengthOf(legend) < besideLabel ? besideLabel : right_ - border))
            legend = scene_.legend;
        const double whole = lengthOf(legend);
        const bool sharesRow = mayShare && whole < besideLabel;

        double left = sharesRow ? right_ - whole : border;
        for (const LegendEntry& entry : legend) {
            if (left > border && (left + roomFor(entry) > right_ || (entry.startsRow && border + whole > right_))) {
                left = border;
                top_ += lineHeight;
            }
            const bool hasSwatch = entry.color.isValid();
            if (hasSwatch)
                layout_.swatches.push_back(
                    {{left + 4.5, top_ + lineHeight / 2.0}, entry.color, entry.mark, entry.fadesFrom});
            addLine(left + swatchRoomOf(entry), right_, top_, entry.text,
                    hasSwatch ? Caption::Style::Plain : Caption::Style::Faint);
            left += roomFor(entry) + legendGap;
        }
        if (!sharesRow && !scene_.legend.empty()) top_ += lineHeight + 2;
    }

    /// The count whose cells come closest to a landscape shape, with few left empty.
    int columnCount() const
    {
        if (!scene_.isGrid) return 1;
        const int plots = static_cast<int>(scene_.plots.size());
        const double shape = 1.0 * layout_.size.width() / std::max(1, layout_.size.height() - top_);
        const double wanted = 1.4 / static_cast<double>(scene_.plots[0].panes.size());
        const int rows = std::clamp(qRound(std::sqrt(plots * wanted / shape)), 1, plots);
        return (plots + rows - 1) / rows;
    }

    void addPanes()
    {
        const int columns = columnCount();
        const int plots = static_cast<int>(scene_.plots.size());
        const int rows = (plots + columns - 1) / columns;
        const double cellWidth = 1.0 * (right_ - border) / columns;
        const double cellHeight = (layout_.size.height() - top_ - lineHeight - border + paneGap / 2.0) / rows;
        for (int index = 0; index < plots; ++index) {
            const int row = index / columns;
            addPlot(scene_.plots[index],
                    {border + index % columns * cellWidth, top_ + row * cellHeight, cellWidth, cellHeight});
            layout_.panes.back().labelsHeaps = index + columns >= plots;
        }

        // All panes share one left margin, so that their n axes line up.
        double labelWidth = widthOf("100");
        for (PaneLayout& pane : layout_.panes) {
            pane.heightTicks = heightTicksOf(pane);
            for (const Tick& tick : pane.heightTicks)
                labelWidth = std::max(labelWidth, widthOf(QString::fromStdString(tick.label)));
        }
        auto pane = layout_.panes.begin();
        for (const Plot& plot : scene_.plots)
            for (std::size_t index = 0; index < plot.panes.size(); ++index, ++pane) {
                fitAcross(*pane, qRound(labelWidth) + tickLabelGap);
                if (scene_.zoom != PlotStretch{}) applyZoom(*pane, plot.panes[index].extent);
                addLabels(*pane, index == 0 ? plot.name : QString());
                if (pane->quantity == Quantity::Value && !plot.rays.empty()) addRayLabels(plot.rays, *pane);
            }
    }

    /// The quantity and the plot's name above the pane, and the n at the end of its axis.
    void addLabels(const PaneLayout& pane, const QString& name)
    {
        const QRectF rect = pane.rect;
        const double top = rect.top() - lineHeight - 1, right = rect.right() + figureTextUnits;
        const bool isCrowded = scene_.isGrid && !name.isEmpty() && rect.width() < 10 * figureTextUnits;
        double left = rect.left();
        if (!isCrowded || &pane == layout_.panes.data()) {
            addLine(left, right, top, labelOf(pane.quantity), Caption::Style::Variable);
            left = layout_.captions.back().rect.right() + legendGap;
        }
        if (!name.isEmpty()) addLine(left, right, top, name, Caption::Style::Plain);
        if (pane.labelsHeaps)
            addLine(rect.right() + 4, layout_.size.width(), rect.bottom() - lineHeight * 0.75, scene_.placesName,
                    Caption::Style::Variable);
    }

    /// Each slope just above its ray near the right edge, for as many rays as leave room between them.
    void addRayLabels(std::span<const RayLabel> rays, const PaneLayout& pane)
    {
        const auto yAt = [&](const RayLabel& ray, double x) {
            return pane.yOf(ray.through.value + ray.slope * (pane.placeAt(x) - ray.through.place));
        };
        const double clearance = pane.dotDiameter / 2 + 1;
        const auto topOf = [&](const RayLabel& ray, double x) { return yAt(ray, x) - clearance - figureTextUnits; };

        // The top ray ends in the corner, so the column of labels moves left until its own fits.
        const QRectF rect = pane.rect;
        double right = pane.xOf(static_cast<double>(scene_.range.last));
        while (topOf(rays[0], right) < rect.top() + 6 && right > rect.center().x()) right -= 2;

        for (std::size_t index = 0; index < rays.size(); ++index) {
            const double width = textWidth(rays[index].text);
            const QRectF box(right - width, topOf(rays[index], right), width, figureTextUnits);
            // Dots far apart do not read as a ray.
            const Dot& last = rays[index].through;
            const double gap = pane.xOf(last.place) - pane.xOf(last.place - rays[index].gap);
            if (gap > figureTextUnits) break;
            if (!rect.contains(box) || (index > 0 && box.top() < yAt(rays[index - 1], box.left()) + clearance)) break;
            layout_.captions.push_back({.rect = box, .text = rays[index].text, .color = rays[index].color});
        }
    }

    /// Short panes put their ticks closer, or they would have only one.
    std::vector<Tick> heightTicksOf(const PaneLayout& pane) const
    {
        const double room = std::clamp(pane.rect.height() / 7.0, 1.1 * lineHeight, 1.7 * lineHeight);
        std::vector<Tick> ticks = ticksOf(pane.heights, [room](const std::string&) { return room; });
        // The room for labels under the dots holds no values.
        if (pane.quantity == Quantity::Value && !scene_.plots[0].labelledHeaps.empty())
            std::erase_if(ticks, [&](const Tick& tick) {
                return tick.number < std::min(scene_.plots[0].panes[0].extent.least, 0.0);
            });
        return ticks;
    }

    static std::vector<Tick> heapTicksOf(const PaneLayout& pane)
    {
        return ticksOf(pane.heaps, [&](const std::string& label) {
            return widthOf(QString::fromStdString(label)) + std::clamp(pane.rect.width() / 20.0, 8.0, 28.0);
        });
    }

    /// After the margins are set, so that the pane holds still while its ticks change.
    void applyZoom(PaneLayout& pane, const Extent& extent) const
    {
        pane = pane.stretched(scene_.zoom);
        pane.heapTicks = heapTicksOf(pane);
        pane.heightTicks = heightTicksOf(pane);
        std::erase_if(pane.heightTicks,
                      [&](const Tick& tick) { return static_cast<double>(tick.number) < extent.least; });
    }

    void addPlot(const Plot& plot, QRectF cell)
    {
        QRectF rest = cell;
        for (const Pane& pane : plot.panes) {
            QRectF part = rest;
            if (&pane != &plot.panes.back() && scene_.isSideBySide) {
                part.setWidth(cell.width() / 2 - paneGap);
                rest.setLeft(cell.center().x() + paneGap);
            } else if (&pane != &plot.panes.back()) {
                part.setHeight(cell.height() * 0.55);
                rest.setTop(part.bottom());
            }
            const QRect rect = part.toRect().adjusted(0, lineHeight + 1, 0, -paneGap);
            PaneLayout& added =
                layout_.panes.emplace_back(layOutPane(scene_, pane, {rect.topLeft(), rect.size().expandedTo({1, 1})}));
            added.labelsHeaps = scene_.isSideBySide;
            if (pane.quantity == Quantity::Value && !plot.labelledHeaps.empty())
                added.heights = added.heights.between(-figureTextUnits - 2, added.heights.length, added.heights.length);
        }
    }

    /// Makes room for the labels at the left, and at the right for the n and half of the last label.
    void fitAcross(PaneLayout& pane, int leftMargin)
    {
        const QRect cell = pane.rect;
        const double spare = pane.dotDiameter / 2 + 5;
        const auto fit = [&](int rightMargin) {
            pane.rect = {cell.left() + leftMargin, cell.top(), std::max(1, cell.width() - leftMargin - rightMargin),
                         cell.height()};
            pane.heaps = AxisScale::showing(Extent::of(scene_.range), scene_.logHeaps, pane.rect.width(), spare);
            pane.heapTicks = heapTicksOf(pane);
        };
        fit(figureTextUnits);
        const double widest = pane.heapTicks.empty() ? 0 : widthOf(QString::fromStdString(pane.heapTicks.back().label));
        if (widest / 2 > figureTextUnits + border) fit(qRound(widest / 2) - border + 2);
    }

    const Scene& scene_;
    FigureLayout layout_;
    int right_;
    int top_ = border / 2;
};

} // namespace

QRectF PaneLayout::columnsOf(double first, double last) const
{
    const double left = xOf(first - 0.5);
    return QRectF(left, rect.top(), xOf(last + 0.5) - left, rect.height()) & QRectF(rect);
}

PaneLayout PaneLayout::stretched(const PlotStretch& stretch) const
{
    PaneLayout pane = *this;
    pane.heaps = heaps.stretched(stretch.heaps);
    pane.heights = heights.stretched(stretch.of(quantity));
    return pane;
}

PaneLayout layOutPane(const Scene& scene, const Pane& pane, QRect rect)
{
    // Chosen by eye: 7 units for 40 heaps across a window, 3 for 1,000, and one pixel from 100,000 on.
    const double crowding = std::pow(static_cast<double>(scene.range.size()), 0.25);
    const double diameter =
        std::clamp(17 * std::sqrt(rect.width() / 700.0) / crowding, 1.0, scene.plots[0].shadows ? 10.0 : 7.5);
    const double margin = diameter / 2 + 5;
    // A few rows of dots would look lost against the edges.
    const double rowSpacing = rect.height() / (std::max(pane.extent.most - pane.extent.least, 1.0) + 1);
    return {.quantity = pane.quantity,
            .rect = rect,
            .heaps = AxisScale::showing(Extent::of(scene.range), scene.logHeaps, rect.width(), margin),
            .heights =
                AxisScale::showing(pane.extent, scene.logValues, rect.height(), std::max(margin, rowSpacing / 3)),
            .dotDiameter = diameter};
}

QFont fontOf(Caption::Style style)
{
    const bool isLarge = style == Caption::Style::Title || style == Caption::Style::Variable;
    QFont font = figureFont(figureTextUnits + (isLarge ? 1 : style == Caption::Style::Small ? -1 : 0));
    font.setItalic(style == Caption::Style::Variable);
    font.setBold(style == Caption::Style::Title);
    return font;
}

double textWidth(const QString& text, Caption::Style style)
{
    // Measuring is most of what a layout costs, and each frame of a drag asks for the same words.
    static std::mutex mutex;
    static std::map<std::pair<Caption::Style, QString>, double> known;
    const std::lock_guard lock(mutex);
    if (constexpr std::size_t mostKnown = 4096; known.size() > mostKnown) known.clear();
    if (const auto found = known.find({style, text}); found != known.end()) return found->second;
    return known[{style, text}] = widthOfLabel(text, fontOf(style));
}

Caption lineWithin(QRectF room, const QString& text, Caption::Style style)
{
    QString line = printable(text);
    if (textWidth(line, style) > room.width()) line = labelWithin(line, fontOf(style), room.width());
    return {QRectF(room.topLeft(), QSizeF(widthOf(line, style), room.height())), line, style};
}

void paintCaption(QPainter& painter, const Caption& caption, const Colors& colors)
{
    const QColor& usual = caption.style == Caption::Style::Faint ? colors.faintText : colors.text;
    painter.setFont(fontOf(caption.style));
    painter.setPen(caption.color.isValid() ? caption.color : usual);
    if (caption.flags == 0) return paintLabel(painter, caption.rect, caption.text);
    painter.drawText(caption.rect, caption.flags, caption.text);
}

FigureLayout layOutFigure(const Scene& scene, QSize size)
{
    return Arranger(scene, size).arrange();
}

bool isLegible(const FigureLayout& layout)
{
    return std::ranges::all_of(layout.panes, [](const PaneLayout& pane) {
        return pane.rect.width() >= 5 * figureTextUnits && pane.rect.height() >= 2 * lineHeight;
    });
}

} // namespace grundyscope
