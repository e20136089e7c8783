#include "ui/panels/map/map_readout.h"

#include "core/analysis/map/map_words.h"
#include "ui/figure/paint/figure.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"

namespace grundyscope {
namespace {

constexpr QSize glanceSize{220, 66};

} // namespace

MapReadout::MapReadout(Document& document, const MapFigureSource& source, const MapView& view)
    : document_(document), source_(source), view_(view), job_(document.jobs(), tr("Plotting the rule"))
{
    plot_->setFixedSize(glanceSize);
    setRelativeFont(*name_, 1, QFont::DemiBold);
    followTextSize(*this, [this] { setFixedHeight(std::max(glanceSize.height(), 4 * fontMetrics().height()) + 8); });

    for (QLabel* label : {name_, content_, static_cast<QLabel*>(remark_)}) {
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    setLayout(
        makeRow({{makeColumn({name_, content_, remark_, spareRoom}, 1), 1}, plot_}, usualSpacing, {10, 4, 10, 4}));

    connect(&view, &MapView::focusMoved, this, &MapReadout::refresh);
    connect(&source, &MapFigureSource::changed, this, &MapReadout::refresh);
}

void MapReadout::refresh()
{
    const std::shared_ptr<const MapGrid> grid = source_.grid();
    const std::optional<MapCell> cell =
        grid && grid->plan().kind() == MapKind::Board ? std::nullopt : view_.cellInFocus();
    name_->setText(cell ? QString::fromStdString(nameOfCell(grid->plan(), cell->column, cell->row)) : QString());
    content_->setText(cell ? QString::fromStdString(contentOfCell(*grid, cell->column, cell->row)) : QString());
    plot_->setVisible(cell.has_value());
    if (!cell) {
        job_.abandon();
        glanced_ = {};
        plot_->clear();
        return remark_->setNote(tr("Point at a cell to read it, and click to open its rule. The wheel zooms, a drag "
                                   "moves, and a double click shows all."));
    }

    const std::size_t rule = grid->plan().ruleOf(cell->column, cell->row);
    if (glanced_.first.lock() == grid && glanced_.second == rule) return;
    glanced_ = {grid, rule};
    remark_->setNote({});
    job_.start(
        [grid, rule, runScript = document_.scriptRunner(),
         medium = Medium{glanceSize, devicePixelRatioF(), &Colors::of(palette())}](const Progress& progress) {
            const RuleGlance glance = glanceAt(grid->plan(), rule, runScript, progress);
            const View view{.coloring = Coloring::Zeros};
            return std::pair(glance.remark,
                             glance.results ? drawThumbnail(*glance.results, view, medium, progress) : QImage());
        },
        [this](const std::pair<std::string, QImage>& glance) {
            remark_->setNote(QString::fromStdString(glance.first));
            plot_->setPixmap(QPixmap::fromImage(glance.second));
        });
}

} // namespace grundyscope
