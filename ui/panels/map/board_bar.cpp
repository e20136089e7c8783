#include "ui/panels/map/board_bar.h"

#include "core/analysis/map/map_words.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {

BoardBar::BoardBar(Document& document, const MapFigureSource& source, BoardToken& token, MapView& view)
    : document_(document), source_(source), token_(token), view_(view)
{
    setObjectName("boardBar");
    setRelativeFont(*name_, 1, QFont::DemiBold);
    name_->setTextFormat(Qt::PlainText);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    reason_->setAlignment(Qt::AlignTop);
    opponent_->addItems({tr("Two people"), tr("Easy computer"), tr("Perfect computer")});
    opponent_->setFocusPolicy(Qt::TabFocus);
    // Its height is fixed, or the board would move under the pointer.
    followTextSize(*this, [this] { setFixedHeight(4 * fontMetrics().height() + 24); });
    setLayout(makeColumn({makeRow({{name_, 1}, lineLinks_, pass_, opponent_, play_}),
                          {makeRow({{reason_, 3}, {chips_, 2, Qt::AlignTop}}), 1}},
                         2, {10, 2, 10, 4}));

    connect(opponent_, &QComboBox::activated, this, [this](int index) {
        document_.edit(tr("choose the opponent"),
                       [&](Inputs& inputs) { inputs.position.opponent = static_cast<Opponent>(index); });
    });
    connect(play_, &QPushButton::clicked, &view, qOverload<>(&QWidget::setFocus));
    connect(&view, &MapView::focusMoved, this, &BoardBar::refresh);
    connect(&token, &BoardToken::changed, this, &BoardBar::refresh);
}

QWidget* BoardBar::makeLineLinks()
{
    QBoxLayout* row = makeRow({makeCaption(tr("Plot its"))}, 0);
    const auto add = [&](const QString& name, const QString& text, std::string (*lineThrough)(BoardCell)) {
        auto* link = new LinkButton(name, text, tr("Open the values along this line in the plots, as a sequence"));
        connect(link, &QAbstractButton::clicked, this, [this, lineThrough] {
            if (const std::optional<BoardCell> cell = token_.cell()) plotLine(lineThrough(*cell));
        });
        row->addWidget(link);
    };
    add("boardRow", tr("row"), [](BoardCell cell) { return fmt::format("g(n, {})", cell.y); });
    add("boardColumn", tr("column"), [](BoardCell cell) { return fmt::format("g({}, n)", cell.x); });
    add("boardDiagonal", tr("diagonal"), [](BoardCell cell) -> std::string {
        if (cell.x == cell.y) return "g(n, n)";
        return cell.x > cell.y ? fmt::format("g(n + {}, n)", cell.x - cell.y)
                               : fmt::format("g(n, n + {})", cell.y - cell.x);
    });
    return makeHolder(row);
}

void BoardBar::plotLine(const std::string& text)
{
    emit document_.messages().conjecturesOffered({text});
    const std::vector<std::string>& lines = document_.inputs().conjectures.texts;
    const auto line = std::ranges::find(lines, text);
    if (line == lines.end()) return;
    document_.changeView([&](View& view) {
        view.aloneLine = line - lines.begin() + 1;
        view.peels = 0;
    });
    emit document_.messages().tabWanted(Tab::Plots);
}

QString BoardBar::pointedCell() const
{
    const std::optional<MapCell> cell = view_.cellInFocus();
    if (!cell) return {};
    const MapGrid& grid = *source_.grid();
    std::string words =
        nameOfCell(grid.plan(), cell->column, cell->row) + ":  " + contentOfCell(grid, cell->column, cell->row);
    if (grid.plan().rules.rule.hasTwoHeaps() && cell->column > 0)
        words += fmt::format("  ·  y/x = {:.3f}", static_cast<double>(cell->row) / static_cast<double>(cell->column));
    return QString::fromStdString(words);
}

void BoardBar::refresh()
{
    if (!token_.board()) return;
    const bool isPlaying = token_.isPlaying();
    const std::optional<BoardToken::Judged>& judged = token_.judged();
    name_->setText(pointedCell());
    lineLinks_->setVisible(token_.cell() && !isPlaying && document_.inputs().rule.hasTwoHeaps());
    opponent_->setVisible(isPlaying);
    opponent_->setCurrentIndex(static_cast<int>(document_.inputs().position.opponent));
    pass_->setVisible(isPlaying && token_.board()->rules().withoutPass);
    pass_->setEnabled(token_.mayPass());
    play_->setText(isPlaying ? tr("Stop") : tr("Play"));
    play_->setEnabled(token_.canPlay());
    if (token_.cell() && !judged && !isPlaying) return; // The old words stay until the new ones come.

    chips_->setChips(judged ? judged->explanation.chips : std::vector<MexChip>());
    chips_->setVisible(!isPlaying && !chips_->chips().empty());
    if (isPlaying)
        reason_->setNote(token_.stateOfPlay(), NoteLabel::Tone::Notice);
    else if (judged)
        reason_->setNote(QString::fromStdString(judged->explanation.line + " " + judged->explanation.outcome));
    else
        reason_->setNote(tr("Click a position to see its options. The wheel zooms in to the numbers, a drag moves, "
                            "and a double click shows all."));
}

} // namespace grundyscope
