#include "ui/panels/rule/switch_board.h"

#include "ui/document/document.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/screen_room.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPainter>

namespace grundyscope {
namespace {

/// A small square with its number, filled while it is on.
class NumberBox final : public QAbstractButton {
public:
    explicit NumberBox(std::size_t number)
    {
        setText(QString::number(number));
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance("00"), fontMetrics().height() + 5}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Colors& colors = Colors::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!isEnabled()) painter.setOpacity(0.45);
        painter.setPen(hasFocus() ? QPen(colors.text, 1.5)
                                  : QPen(isChecked() ? colors.accent : palette().mid().color()));
        painter.setBrush(isChecked() ? colors.accent : colors.ground);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setFont(scaledFont(font(), 0.85));
        painter.setPen(isChecked() ? colors.ground : colors.faintText);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

SwitchBoard::SwitchBoard(Document& document, const Field& field)
    : document_(document), field_(field), job_(document.jobs(), tr("Reading the rule"))
{
    setObjectName(QString::fromStdString(field.key) + "Switches");
    scrollAsColumn(*this);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    rebuild({});

    connect(&document, &Document::inputsChanged, this, &SwitchBoard::refresh);
    connect(&job_, &JobRunner::failed, this, [this] { widget()->setEnabled(false); });
}

void SwitchBoard::refresh()
{
    if (!isVisible()) return;
    const auto showSwitches = [this](const Switches& switches) {
        if (switches.rowNames != rowNames_ || switches.boxes.size() != boxes_.size()) rebuild(switches);
        widget()->setEnabled(true);
        for (std::size_t box = 0; box < boxes_.size(); ++box) boxes_[box]->setChecked(switches.boxes[box].isOn);
    };
    const RuleInput& rule = document_.inputs().rule;
    job_.start([of = field_.switches->of, text = rule.text(field_), parameters = rule.parameterValues()](
                   const Progress& progress) { return of(text, parameters, progress); },
               showSwitches);
}

void SwitchBoard::rebuild(const Switches& switches)
{
    constexpr int boxesInStripRow = 12;
    const bool isStrip = switches.headings.empty();
    const int columns = isStrip ? boxesInStripRow : static_cast<int>(switches.headings.size()) - 1;
    const auto focused = std::ranges::find_if(boxes_, &QWidget::hasFocus) - boxes_.begin();
    const bool hadFocus = focused < std::ssize(boxes_);

    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setSpacing(isStrip ? 2 : 4);
    for (int column = 0; const std::string& heading : switches.headings)
        grid->addWidget(makeCaption(QString::fromStdString(heading)), 0, column++, Qt::AlignHCenter);
    for (int row = 1; const std::string& name : switches.rowNames)
        grid->addWidget(makeCaption(QString::fromStdString(name)), row++, 0, Qt::AlignHCenter);

    rowNames_ = switches.rowNames;
    boxes_.clear();
    for (const Switch& one : switches.boxes) {
        const std::size_t box = boxes_.size();
        const int row = static_cast<int>(box) / columns, column = static_cast<int>(box) % columns;
        QAbstractButton* button = isStrip ? static_cast<QAbstractButton*>(new NumberBox(box + 1)) : new QCheckBox;
        button->setAccessibleName(QString::fromStdString(one.name));
        button->setToolTip(button->accessibleName());
        button->setFocusPolicy(Qt::TabFocus);
        if (isStrip)
            grid->addWidget(button, row, column);
        else
            grid->addWidget(button, row + 1, column + 1, Qt::AlignHCenter);
        if (!one.exists) button->hide();
        // Queued, since the new text may well replace this button.
        connect(
            button, &QAbstractButton::clicked, this, [this, box](bool isOn) { switchBox(box, isOn); },
            Qt::QueuedConnection);
        boxes_.push_back(button);
    }
    setWidget(sheet);
    updateGeometry();
    if (hadFocus && !boxes_.empty()) boxes_[std::min(focused, std::ssize(boxes_) - 1)]->setFocus();
}

void SwitchBoard::switchBox(std::size_t box, bool isOn)
{
    document_.typing().flush();
    const RuleInput& rule = document_.inputs().rule;
    try {
        emit switched(
            waitForJob([set = field_.switches->set, text = rule.text(field_), parameters = rule.parameterValues(), box,
                        isOn](const Progress& progress) { return set(text, parameters, box, isOn, progress); }));
    } catch (const InputError& error) {
        emit document_.messages().status(error.what());
    }
    refresh();
}

} // namespace grundyscope
