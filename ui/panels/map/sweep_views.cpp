#include "ui/panels/map/sweep_views.h"

#include "core/analysis/map/map_plan.h"
#include "core/analysis/sweep/slider_fit.h"
#include "core/base/whole_number.h"
#include "ui/document/document.h"
#include "ui/panels/map/findings_model.h"
#include "ui/theme/text_size.h"

#include <QEvent>
#include <QHeaderView>
#include <QListWidget>
#include <QTableView>

namespace grundyscope {

SweepViews::SweepViews(Document& document)
    : document_(document), model_(new FindingsModel(this)), job_(document.jobs(), tr("Sweeping"))
{
    makeViews();
    connect(&document, &Document::inputsChanged, this, &SweepViews::follow);
    connect(&document, &Document::viewChanged, this, &SweepViews::follow);
    connect(&job_, &JobRunner::cancelled, this, [this] { refuse(tr("Cancelled. Enter in a field starts again.")); });
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { refuse(error.what()); });
}

void SweepViews::makeViews()
{
    table_ = new QTableView;
    table_->setObjectName("sweepTable");
    table_->setAccessibleName(tr("Findings for each value"));
    table_->setModel(model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    followTextSize(*this, [this] { table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8); });
    QHeaderView* header = table_->horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(40);
    header->setSortIndicator(0, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    connect(model_, &QAbstractItemModel::modelReset, this, &SweepViews::markOpenRule);
    for (const auto chosen : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(table_, chosen, this, [this](const QModelIndex& index) { openRule(model_->ruleAt(index.row())); });

    plots_ = new QListWidget;
    plots_->setObjectName("sweepPlots");
    plots_->setAccessibleName(tr("A plot for each value"));
    plots_->setViewMode(QListView::IconMode);
    plots_->setMovement(QListView::Static);
    plots_->setResizeMode(QListView::Adjust);
    plots_->setIconSize(SweepOutcome::plotSize);
    plots_->setSpacing(6);
    for (const auto chosen : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(plots_, chosen, this, [this](const QModelIndex& index) { openRule(index.row()); });

    addWidget(table_);
    addWidget(plots_);
}

FindingsTable SweepViews::table() const
{
    return model_->table();
}

void SweepViews::showEvent(QShowEvent*)
{
    request_.reset();
    follow();
}

void SweepViews::hideEvent(QHideEvent*)
{
    job_.abandon();
}

void SweepViews::changeEvent(QEvent* event)
{
    QStackedWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) follow();
}

void SweepViews::resume()
{
    if (!job_.isBusy() && model_->rowCount() == 0) request_.reset();
    follow();
}

void SweepViews::follow()
{
    if (!isVisible()) return;
    const View& view = document_.view();
    setCurrentWidget(view.map.form == MapForm::Plots ? static_cast<QWidget*>(plots_) : table_);
    setFocusProxy(currentWidget());
    try {
        SweepRequest request;
        request.rules = sweptRulesOf(document_.study());
        request.view = {.coloring = view.coloring, .logHeaps = view.logHeaps, .logValues = view.logValues};
        request.colors = &Colors::of(palette());
        request.pixelRatio = devicePixelRatioF();
        if (request.rules.sweep.axes.empty()) throw InputError("a table or small plots need a letter to sweep");
        requireFewRules(request.rules.sweep, limits::sweepRows);
        if (std::exchange(request_, request) == request) return markOpenRule();

        emit noted(tr("Working on %1…").arg(QString::fromStdString(counted(std::ssize(request.rules.sweep), "rule"))),
                   false);
        model_->setTable({});
        plots_->clear();
        job_.start([request](const Progress& progress) { return performSweep(request, progress); },
                   [this](SweepOutcome outcome) { present(std::move(outcome)); });
    } catch (const InputError& error) {
        request_.reset();
        refuse(error.what());
    }
}

void SweepViews::present(SweepOutcome outcome)
{
    const Sweep& sweep = request_->rules.sweep;
    plots_->clear();
    for (std::size_t index = 0; index < outcome.plots.size(); ++index) {
        QPixmap plot = QPixmap::fromImage(outcome.plots[index]);
        if (plot.isNull()) (plot = QPixmap(SweepOutcome::plotSize)).fill(Qt::transparent);
        QIcon icon(plot);
        icon.addPixmap(plot, QIcon::Selected); // A tint would falsify its colours.
        const QString label = QString::fromStdString(sweep.labelAt(index));
        plots_->addItem(
            new QListWidgetItem(icon, outcome.plots[index].isNull() ? tr("%1: no terms").arg(label) : label));
    }
    model_->setTable(std::move(outcome.table));
    fitColumns();
    QString note = tr("Click a row or a plot to open that rule, or a heading to sort.");
    if (sweep.size() > outcome.plots.size()) note += tr(" The first %1 rules are plotted.").arg(outcome.plots.size());
    emit noted(note, false);
}

void SweepViews::fitColumns()
{
    constexpr int widest = 220;
    const std::vector<FindingsTable::Row> rows = table().rows;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const bool isEmpty = std::ranges::all_of(rows, [column](const auto& row) { return row[column].empty(); });
        table_->setColumnHidden(column, isEmpty);
        if (isEmpty) continue;
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column) + 10, widest));
    }
}

void SweepViews::refuse(const QString& reason)
{
    job_.abandon();
    model_->setTable({});
    plots_->clear();
    emit noted(reason, true);
}

void SweepViews::openRule(std::size_t rule)
{
    if (!request_) return;
    const Sweep sweep = request_->rules.sweep;
    const std::vector<std::string> values = sweep.valuesAt(rule);
    document_.changeView([&](View& view) { view.map.swept = sweep.letters(); });
    document_.edit(tr("set %1").arg(QString::fromStdString(sweep.labelAt(rule))), [&](Inputs& inputs) {
        for (auto value = values.begin(); const SweepAxis& axis : sweep.axes)
            setSliderTo(inputs.rule.parameters[axis.letter], axis, *value++);
    });
}

void SweepViews::markOpenRule()
{
    table_->clearSelection();
    plots_->clearSelection();
    const std::optional<std::size_t> open =
        request_ ? request_->rules.sweep.indexOf(document_.inputs().rule) : std::nullopt;
    if (!open) return;
    for (int row = 0; row < model_->rowCount(); ++row)
        if (model_->ruleAt(row) == *open)
            table_->selectionModel()->select(model_->index(row, 0),
                                             QItemSelectionModel::Select | QItemSelectionModel::Rows);
    if (std::cmp_less(*open, plots_->count())) plots_->setCurrentRow(static_cast<int>(*open));
}

} // namespace grundyscope
