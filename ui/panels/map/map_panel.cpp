#include "ui/panels/map/map_panel.h"

#include "core/io/reports/map_report.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/panels/map/board_bar.h"
#include "ui/panels/map/map_readout.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"

#include <QPushButton>

namespace grundyscope {

MapPanel::MapPanel(Document& document) : document_(document)
{
    setObjectName("mapPanel");
    token_.setParent(this);
    fillBackground(*this, QPalette::Base);
    note_->setContentsMargins(10, 2, 10, 4);
    setLayout(makeColumn({controls_, note_, {invitation_, 1}, {picturePage_, 1}, {sweepViews_, 1}}, 0));
    for (QWidget* page : pages()) page->hide();

    addMenuEntry(*this, Menu::View, "sweep", tr("Sweep a Para&meter"),
                 tr("A table of findings for each value of a parameter"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] {
                     document_.changeView([](View& view) { view.map.form = MapForm::Table; });
                     emit document_.messages().tabWanted(Tab::Map);
                     controls_->askForValues();
                 });

    connect(sweepViews_, &SweepViews::noted, note_, &NoteLabel::setNote);
    connect(controls_, &MapControls::refused, note_, &NoteLabel::warn);
    connect(controls_, &MapControls::entered, &source_, &MapFigureSource::resume);
    connect(controls_, &MapControls::entered, sweepViews_, &SweepViews::resume);
    connect(controls_, &MapControls::csvWanted, this, &MapPanel::askForCsv);
    connect(&source_, &MapFigureSource::changed, this, &MapPanel::showRemark);
    connect(&document, &Document::inputsChanged, this, &MapPanel::showPage);
    connect(&document, &Document::viewChanged, this, &MapPanel::showPage);
    csvJob_.markAsExport();
    connect(&csvJob_, &JobRunner::failed, this, [this](const InputError& error) { note_->warn(error.what()); });
}

QWidget* MapPanel::makeInvitation()
{
    auto* words =
        new QLabel(tr("<h3>A map shows a whole family of rules in one picture</h3>"
                      "<p>This rule has no parameter yet. Put a letter in it, as in <tt>n/k</tt>, or two, as in "
                      "<tt>cycle(a, b)</tt>. Or start from an example:</p>"));
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignCenter);
    QBoxLayout* column = makeColumn({{nullptr, 2}, words, gapOf(8)}, usualSpacing, {40, 20, 40, 20});
    QWidget* page = named(makeHolder(column), "mapInvitation");
    for (const Preset& preset : builtInPresets()) {
        if (preset.view.map.swept.empty()) continue;
        auto* button = new QPushButton(QString::fromStdString(preset.title));
        button->setToolTip(QString::fromStdString(preset.sentence));
        button->setMinimumWidth(14 * fontMetrics().height());
        connect(button, &QPushButton::clicked, this, [this, &preset] { document_.choosePreset(preset); });
        column->addWidget(button, 0, Qt::AlignHCenter);
        if (!page->focusProxy()) page->setFocusProxy(button);
    }
    column->addStretch(3);
    return page;
}

QWidget* MapPanel::makePicturePage()
{
    auto* view = new MapView(document_, source_, token_);
    auto* readout = new MapReadout(document_, source_, *view);
    auto* boardBar = new BoardBar(document_, source_, token_, *view);
    QWidget* page = makeHolder(makeColumn({{makeRow({{view, 5}, {boardBar, 2}}, 0), 1}, readout}, 0));
    boardBar->hide();
    connect(&token_, &BoardToken::changed, page, [=, this] {
        readout->setVisible(!token_.board() && !document_.inputs().rule.hasTwoHeaps());
        boardBar->setVisible(token_.board() != nullptr);
    });
    page->setFocusProxy(view);
    return page;
}

bool MapPanel::hasMap() const
{
    return !sweptLettersOf(document_.study()).empty() || hasBoard(document_.inputs().rule);
}

TabExport MapPanel::tabExport()
{
    if (!hasMap())
        return {.instead = [this] {
            emit document_.messages().status(tr("Nothing was exported: a map needs a letter in the rule, as in n/k."));
        }};
    if (showsPicture()) return {.source = &source_};
    return {.instead = [this] { askForCsv(); }};
}

void MapPanel::showPage()
{
    if (!isVisible()) return;
    QWidget* shown = !hasMap() ? invitation_ : showsPicture() ? picturePage_ : sweepViews_;
    source_.setActive(shown == picturePage_);
    controls_->setVisible(hasMap());
    if (!hasMap()) note_->setNote({});
    if (!shown->isHidden()) return;
    const bool hadFocus = hasFocus();
    for (QWidget* page : pages()) page->setVisible(page == shown);
    setFocusProxy(shown);
    if (hadFocus) shown->setFocus();
    showRemark();
    emit formChanged();
}

void MapPanel::showRemark()
{
    if (picturePage_->isHidden()) return;
    if (source_.problem().isEmpty())
        note_->setNote(source_.remark(), NoteLabel::Tone::Notice);
    else
        note_->warn(source_.problem());
}

void MapPanel::askForCsv()
{
    const QString path =
        askFileToWrite(this, tr("Export as CSV"), tr("CSV (*.csv)"), showsPicture() ? "map.csv" : "sweep.csv");
    if (!path.isEmpty()) exportCsv(path);
}

void MapPanel::exportCsv(const QString& path)
{
    const FindingsTable table = showsPicture() ? FindingsTable() : sweepViews_->table();
    if (showsPicture() ? !source_.isComplete() : table.rows.empty())
        return note_->warn(tr("Nothing was exported, as not all rules are computed."));
    csvJob_.start(
        [path, table, grid = source_.grid()](const Progress& progress) {
            writeFile(path, [&](std::ostream& out) {
                table.rows.empty() ? writeMapCsv(out, *grid, progress) : writeFindingsCsv(out, table);
            });
            return tr("Exported %1").arg(path);
        },
        [this](const QString& done) { emit document_.messages().status(done); });
}

} // namespace grundyscope
