#include "ui/window/presentation.h"

#include "ui/document/document.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

constexpr std::array textScales{0.85, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0};

QString scaleKey(bool isPresenting)
{
    return isPresenting ? "window/presentationTextScale" : "window/textScale";
}

/// The place in textScales of the largest that is not above `scale`.
std::ptrdiff_t stepOfScale(double scale)
{
    return std::max<std::ptrdiff_t>(0, std::ranges::upper_bound(textScales, scale + 0.01) - textScales.begin() - 1);
}

double savedScale(bool isPresenting, double otherwise)
{
    return textScales[stepOfScale(QSettings().value(scaleKey(isPresenting), otherwise).toDouble())];
}

/// Whatever the screen's resolution, text takes about the same share of it.
double scaleForAudience(QSize screen)
{
    return std::max({1.25, savedScale(false, 1), std::min(screen.width() / 800.0, screen.height() / 480.0)});
}

} // namespace

Presentation::Presentation(Document& document, QMainWindow& window, Workspace& workspace)
    : QObject(&window),
      document_(document),
      window_(window),
      workspace_(workspace),
      present_(makeAction(this, "present", tr("&Presentation"),
                          tr("Full screen, with only the tab in view, in large text"), Qt::Key_F11)),
      sizes_(new QMenu(tr("Text Si&ze"), &window))
{
    present_->setCheckable(true);
    connect(present_, &QAction::toggled, this, &Presentation::present);
    window.installEventFilter(this);

    const auto add = [this](const char* name, const QString& text, const QString& tip, const QList<QKeySequence>& keys,
                            const auto& act) {
        sizes_->addAction(makeAction(this, name, text, tip, {}, act));
        sizes_->actions().back()->setShortcuts(keys);
    };
    // Many keyboards have brackets only with AltGr.
    add("largerText", tr("&Larger"), tr("Make all text, dots and counters larger"),
        {Qt::CTRL | Qt::Key_BracketRight, Qt::CTRL | Qt::Key_Greater}, [this] { stepScale(1); });
    add("smallerText", tr("&Smaller"), tr("Make all text, dots and counters smaller"),
        {Qt::CTRL | Qt::Key_BracketLeft, Qt::CTRL | Qt::Key_Less}, [this] { stepScale(-1); });
    add("usualText", tr("&Usual"), tr("Go back to the size that the text first had"), {},
        [this] { chooseScale(std::nullopt); });
    // The window's shortcuts do not reach into a dialog.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (auto* dialog = now ? qobject_cast<QDialog*>(now->window()) : nullptr) dialog->addActions(sizes_->actions());
    });
}

void Presentation::restoreTextSize()
{
    setTextScale(savedScale(false, 1));
}

void Presentation::present(bool isPresenting)
{
    if (isPresenting) stateBefore_ = window_.windowState() & ~Qt::WindowFullScreen;
    window_.setWindowState(isPresenting ? stateBefore_ | Qt::WindowFullScreen : stateBefore_);
    window_.menuBar()->setHidden(isPresenting);
    if (isPresenting) workspace_.setPresenting(true);
    applyScale();
    if (!isPresenting) workspace_.setPresenting(false);
    emit document_.messages().status(
        isPresenting
            ? tr("Esc leaves. Ctrl+1 to Ctrl+5 choose a tab, F9 shows the rule, and Ctrl+] and Ctrl+[ size the text.")
            : QString());
}

bool Presentation::eventFilter(QObject*, QEvent* event)
{
    const bool isEscape = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (!isEscape || !present_->isChecked()) return false;

    const bool marksSomething = document_.selectedHeap() || document_.highlight();
    if (marksSomething && document_.view().tab != Tab::Play) {
        document_.selectHeap(std::nullopt);
        if (document_.highlight()) document_.setHighlight(std::nullopt);
    } else {
        end();
    }
    return true;
}

void Presentation::stepScale(int steps)
{
    chooseScale(textScales[std::clamp<std::ptrdiff_t>(stepOfScale(textScale()) + steps, 0, textScales.size() - 1)]);
}

void Presentation::chooseScale(std::optional<double> scale)
{
    const QString key = scaleKey(present_->isChecked());
    scale ? QSettings().setValue(key, *scale) : QSettings().remove(key);
    applyScale();
    emit document_.messages().status(tr("Text size: %1%").arg(qRound(100 * textScale())));
}

void Presentation::applyScale()
{
    const bool isPresenting = present_->isChecked();
    setTextScale(savedScale(isPresenting, isPresenting ? scaleForAudience(window_.screen()->size()) : 1));
}

} // namespace grundyscope
