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
    // Words must not change its size, or the board would move under the pointer.
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pointed_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QLabel* label : {name_, static_cast<QLabel*>(reason_)}) label->setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    opponent_->addItems({tr("Two people"), tr("Easy computer"), tr("Perfect computer")});
    opponent_->setFocusPolicy(Qt::TabFocus);
    followTextSize(*this, [this] {
        setMaximumWidth(scaledWithText(260));
        name_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    });
    setLayout(makeColumn({name_, chips_, {reason_, 1}, pointed_, lineLinks_, opponent_, makeRow({pass_, play_})}, 6,
                         {4, 8, 10, 8}));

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
    QBoxLayout* row = makeRow({}, 0);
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
    row->addStretch();
    return makeHolder(makeColumn({makeCaption(tr("Plot the values along its")), row}, 0));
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

QString BoardBar::wordsOnCell(std::optional<MapCell> cell) const
{
    if (!cell || !source_.grid() || !source_.grid()->board()) return {};
    const MapGrid& grid = *source_.grid();
    if (cell->column >= grid.columns() || cell->row >= grid.rows()) return {}; // The token follows a new board later.
    std::string words =
        nameOfCell(grid.plan(), cell->column, cell->row) + "\n" + contentOfCell(grid, cell->column, cell->row);
    if (grid.plan().rules.rule.hasTwoHeaps() && cell->column > 0)
        words += fmt::format("\ny/x = {:.3f}", static_cast<double>(cell->row) / static_cast<double>(cell->column));
    return QString::fromStdString(words);
}

void BoardBar::refresh()
{
    if (!token_.board()) return;
    const bool isPlaying = token_.isPlaying();
    const std::optional<BoardToken::Judged>& judged = token_.judged();
    // All under the heading is about the selected position, so that one heads it.
    const std::optional<BoardCell> cell = token_.cell();
    const QString pointed = wordsOnCell(view_.cellInFocus());
    name_->setText(cell ? wordsOnCell(MapCell{cell->x, cell->y - token_.board()->rules().firstY}) : pointed);
    pointed_->setNote(pointed == name_->text() ? QString() : QString(pointed).replace("\n", "; "));
    lineLinks_->setVisible(token_.cell() && !isPlaying && document_.inputs().rule.hasTwoHeaps());
    opponent_->setVisible(isPlaying);
    opponent_->setCurrentIndex(static_cast<int>(document_.inputs().position.opponent));
    pass_->setVisible(isPlaying && token_.board()->rules().withoutPass);
    pass_->setEnabled(token_.mayPass());
    play_->setText(token_.isOver() ? tr("Back to the start") : isPlaying ? tr("Stop") : tr("Play"));
    play_->setEnabled(token_.canPlay());
    if (token_.cell() && !judged && !isPlaying) return; // The old words stay until the new ones come.

    chips_->setChips(judged ? judged->explanation.chips : std::vector<MexChip>());
    chips_->setVisible(!isPlaying && !chips_->chips().empty());
    if (isPlaying)
        reason_->setNote(token_.stateOfPlay(), token_.isOver() ? NoteLabel::Tone::Notice : NoteLabel::Tone::Faint);
    else if (judged)
        reason_->setNote(QString::fromStdString(judged->explanation.line + "\n\n" + judged->explanation.outcome));
    else
        reason_->setNote(tr("Click a position to see its options. The wheel zooms in to the numbers, a drag moves, "
                            "and a double click shows all."));
}

} // namespace grundyscope
