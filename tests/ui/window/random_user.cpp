#include "tests/ui/window/random_user.h"

#include "tests/support/settle.h"
#include "tests/ui/window/menu_entries.h"
#include "ui/panels/lane/lane_view.h"
#include "ui/panels/table/table_view.h"
#include "ui/theme/text_size.h"
#include "ui/window/study/study_files.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSlider>
#include <QTest>

namespace grundyscope {

RandomUser::RandomUser(Document& document, std::unique_ptr<MainWindow>& window, unsigned seed)
    : document_(document), window_(window), random_(seed)
{
    QDesktopServices::setUrlHandler("https", &urlSink_, "highlighted");
    connect(&dismisser_, &QTimer::timeout, [this] { dismissDialogs(dialogInUse_); });
    dismisser_.start(20);
}

RandomUser::~RandomUser()
{
    QDesktopServices::unsetUrlHandler("https");
}

void RandomUser::dismissDialogs(const QWidget* spared)
{
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (!top->isVisible() || top == spared || qobject_cast<MainWindow*>(top)) continue;
        // The question before opening a study must sometimes be answered, or none would open.
        const auto* question = qobject_cast<QMessageBox*>(top);
        for (QAbstractButton* button : question ? question->buttons() : QList<QAbstractButton*>())
            if (question->buttonRole(button) == QMessageBox::DestructiveRole) button->click();
        top->close();
    }
}

void RandomUser::act()
{
    using Step = void (RandomUser::*)();
    static const QList<Step> steps =
        QList<Step>(8, &RandomUser::typeInField) + QList<Step>(8, &RandomUser::editCell) +
        QList<Step>(4, &RandomUser::moveSlider) + QList<Step>(24, &RandomUser::triggerNamed) +
        QList<Step>(16, &RandomUser::triggerAny) + QList<Step>(14, &RandomUser::pressKey) +
        QList<Step>(18, &RandomUser::clickOrDrag) + QList<Step>(6, &RandomUser::turnWheel) +
        QList<Step>(4, &RandomUser::typeInSliderField) + QList<Step>(3, &RandomUser::openDialog) +
        QList<Step>(4, &RandomUser::typeInGameField) + QList<Step>(2, &RandomUser::chooseVariant) +
        QList<Step>(6, &RandomUser::useBoard) + QList<Step>(2, &RandomUser::drawInLane) +
        QList<Step>(1, &RandomUser::useLines) + QList<Step>{&RandomUser::saveOrOpen, &RandomUser::closeDuringJob};
    (this->*oneOf(steps))();
    keepBoardSmall();
    workInDialogs();

    if (below(40) == 0) document_.jobs().cancelAll();
    if (below(4) == 0) QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    dismissDialogs();
}

void RandomUser::typeInField()
{
    const QString name = oneOf<QString>({"min", "max", "max", "lastHeap"});
    const QList<QLineEdit*> fields = window_->findChildren<QLineEdit*>(name); // One in the form of each game.
    const auto shown = std::ranges::find_if(fields, &QWidget::isVisible);
    if (shown == fields.end()) return;
    QLineEdit* field = *shown;
    const QStringList numbers{"0", "1", "7", "60", "300", "2e3", "-1", "1e10", "many"};
    const QStringList formulas{"1",          "2",   "n",       "n/3", "n/k", "a*n/(b+3)",        "sqrt(n)",
                               "cycle(k,6)", "N%7", "1/(n-9)", "n/(", "",    "n*octave(2,.5,.2)"};
    field->setFocus();
    field->selectAll();
    field->insert(oneOf(name == "lastHeap" ? numbers : formulas));
    if (below(4) != 0) QTest::keyClick(field, Qt::Key_Return);
}

void RandomUser::typeInSliderField()
{
    const auto fields = window_->findChildren<QLineEdit*>(QRegularExpression("^(value|least|most|step)-"));
    if (fields.isEmpty()) return;
    QLineEdit* field = oneOf(fields);
    field->selectAll();
    field->insert(oneOf<QString>({"", "", "0", "3", "1/3", "1/0", "-2", "x"}));
    QTest::keyClick(field, Qt::Key_Return);
}

void RandomUser::openDialog()
{
    const QStringList names{"sweep", "export", "exportTerms", "inferRule", "gallery", "heapRule", "help-tour"};
    const QString& name = names[dialogsOpened_++ % names.size()];
    window_->findChild<QAction*>(name == "heapRule" ? "showPlay" : "showPlots")->trigger();
    if (name == "sweep" && document_.inputs().rule.parameters.empty())
        document_.edit("give a letter",
                       [](Inputs& inputs) { inputs.rule = {.texts = {{"max", "n/k"}}, .parameters = {{'k', {}}}}; });
    settle(document_.jobs());
    window_->findChild<QAction*>(name)->trigger();
}

void RandomUser::goTo(std::size_t game, Tab tab)
{
    // A `last` that waits in a field, or a study that is still being opened, would switch the game afterwards.
    document_.typing().flush();
    settle(document_.jobs());
    window_->findChild<QComboBox*>("ruleKind")->setCurrentIndex(static_cast<int>(game));
    if (families()[game].kind == movesKind)
        window_->findChild<QComboBox*>("pairKind")->setCurrentIndex(static_cast<int>(game));
    keepBoardSmall();
    settle(document_.jobs());
    emit document_.messages().tabWanted(tab);
    visitedTabs_.emplace(document_.inputs().rule.kind, document_.view().tab);
}

/// Under a sanitizer the largest board takes minutes.
void RandomUser::keepBoardSmall()
{
    if (document_.inputs().rule.hasTwoHeaps() && document_.inputs().lastHeap > 127)
        document_.edit("a smaller board", [](Inputs& inputs) { inputs.lastHeap = 100; });
}

void RandomUser::useBoard()
{
    if (!document_.inputs().rule.hasTwoHeaps()) return;
    if (below(8) == 0)
        window_->findChild<QComboBox*>("pairKind")->setCurrentIndex(below(static_cast<int>(families().size())));
    keepBoardSmall();
    emit document_.messages().tabWanted(Tab::Map);
    settle(document_.jobs());
    QWidget& view = *window_->findChild<QWidget*>("mapView");
    for (int step = 0; step < 4 && view.isVisible(); ++step) {
        const int x = view.width() / 4 + below(view.width() / 2);
        QTest::mouseClick(&view, Qt::LeftButton, {}, {x, below(view.height())});
        if (below(2) == 0) settle(document_.jobs());
        if (below(3) == 0) QTest::keyClick(&view, oneOf<Qt::Key>({Qt::Key_Left, Qt::Key_Down, Qt::Key_Return}));
        clickIfOffered(*window_, oneOf<QString>({"boardPlay", "boardPlay", "boardPass", "boardRow", "boardColumn",
                                                 "boardDiagonal"}));
    }
    if (auto* opponent = window_->findChild<QComboBox*>("boardOpponent"); opponent->isVisible()) useControl(*opponent);
}

void RandomUser::clickIfOffered(const QWidget& parent, const QString& name)
{
    auto* button = parent.findChild<QAbstractButton*>(name);
    if (button == nullptr || !button->isVisible() || !button->isEnabled()) return;
    used_.insert(name.toStdString());
    button->click();
}

void RandomUser::drawInLane()
{
    window_->findChild<QAction*>("drawRule")->trigger();
    settle(document_.jobs());
    LaneView& lane = *window_->findChild<LaneView*>();
    if (!lane.isVisible() || !lane.isInviting()) return;

    enum Gesture { Handle, Edge, Keys, Repeat, OctavePoint, Count };
    // The first round keeps to rules in which each gesture has something to change.
    const bool isGentle = laneGestures_ < Count;
    if (!isGentle && below(3) == 0) clickIfOffered(*window_, "neverFalls");
    const int gesture = laneGestures_++ % Count;
    const auto noteStep = [this] {
        settle(document_.jobs());
        used_.insert(document_.undoStack().undoText().section(' ', 0, 0).toStdString());
    };
    if (gesture == Repeat) {
        window_->findChild<QAction*>(oneOf<QString>({"repeatAtScale2", "repeatAtScale3/2"}))->trigger();
        return noteStep();
    }
    if (gesture == Keys) {
        for (int step = 0; step < 12; ++step) {
            const auto key = oneOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_M});
            QTest::keyClick(&lane, key,
                            oneOf<Qt::KeyboardModifier>({Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
        }
        return;
    }
    for (const Bound bound : {Bound::Max, Bound::Min}) {
        if (lane.isVisible() && lane.isInviting()) dragInLane(lane, bound, gesture == Handle, isGentle);
        noteStep();
    }
}

/// The pointer may leave the lane, and results may arrive in the middle of the drag.
void RandomUser::dragInLane(LaneView& lane, Bound bound, bool atHandle, bool isGentle)
{
    const int x = atHandle ? lane.width() : below(lane.width() / 2) + lane.width() / 4;
    QPoint point = (lane.picture().edgeAt(bound, x / textScale()) * textScale()).toPoint();
    QTest::mousePress(&lane, Qt::LeftButton, {}, point);
    for (int step = 0; step < 3; ++step) {
        point.setX(below(lane.width() + 40) - 20);
        point.setY(below(lane.height() + 10) - 5);
        if (isGentle) {
            const double heap = static_cast<double>(lane.picture().range.last) * (50 + below(50)) / 100;
            const int percent = bound == Bound::Max ? 25 + below(20) : 5 + below(5);
            point = (lane.picture().pane.pointOf(heap, heap * percent / 100) * textScale()).toPoint();
        }
        QTest::mouseMove(&lane, point);
        if (below(2) == 0) settle(document_.jobs());
    }
    QTest::mouseRelease(&lane, Qt::LeftButton, {}, point);
}

void RandomUser::useLines()
{
    const QStringList texts{"g(2n+1) = g(n)", "g(n) < 7", "g(n) + n % 3", "sqrt(n)"};
    window_->findChild<QAction*>("addLine")->trigger();
    auto* field = qobject_cast<QLineEdit*>(window_->focusWidget());
    if (field == nullptr || !field->objectName().startsWith("conjecture")) return;
    field->selectAll();
    field->insert(texts[linesTyped_++ % texts.size()]);
    QTest::keyClick(field, Qt::Key_Return);
    settle(document_.jobs());
    for (const char* name : {"showProof", "copyProof", "showFailures", "showAlone", "exportLine"}) {
        clickIfOffered(*field->parentWidget(), name);
        settle(document_.jobs());
    }
    workInDialogs();
    dismissDialogs();
    if (document_.inputs().conjectures.texts.size() > 3) clickIfOffered(*window_, "conjecture1Remove");
    if (below(4) == 0) clickIfOffered(*window_, "linesToggle");
}

void RandomUser::chooseVariant()
{
    window_->findChild<QComboBox*>("variant")->setCurrentIndex(below(3));
}

void RandomUser::typeInGameField()
{
    static const QMap<QString, QStringList> texts{
        {"takes", {"1, 3, 4", "j^2 for j = 1..", "a, b, a+b", "isprime(t)", "n % t == 0", "1,,", "t", ""}},
        {"octal", {"0.77", "0.137", "4.3", "0.6", "0.9", ""}},
        {"moves", {"(x-t, y); (x, y-t)", "(x-t, y) for t = 1..k; (x-1, y-2)", "(x-t, y+t)", "(x,", ""}},
        {"opening", {"n-1", "1", "n/k", "last"}},
        {"max", {"2*last", "last+k", "n/2"}},
        {"conjecture1",
         {"g(n-1) - n", "pass(n) - unedited(n)", "pin1(n)", "period = c", "g(2n+1) = g(n)", "g(n) <= n", "g(", ""}},
        {"conjecture2",
         {"first(n)", "g(n)/2", "n/c", "g(n+m) > 0 for m = 0..n", "10^12 * g(n)", "g(n) < 10^9", "g(x, y) = x + y",
          ""}},
        {"heaps", {"3 4 5", "10@3 7", "21:1..3 100", "0", "x"}}};
    QList<QLineEdit*> fields = window_->findChildren<QLineEdit*>();
    fields.removeIf([](const QLineEdit* field) { return !field->isVisible() || !texts.contains(field->objectName()); });
    if (fields.isEmpty()) return;
    QLineEdit* field = oneOf(fields);
    field->setFocus();
    field->selectAll();
    field->insert(oneOf(texts[field->objectName()]));
    QTest::keyClick(field, Qt::Key_Return);
    if (field->objectName().startsWith("conjecture") && below(2) == 0)
        clickIfOffered(*field->parentWidget(), "showProof");
}

void RandomUser::workInDialogs()
{
    for (QDialog* dialog : window_->findChildren<QDialog*>())
        if (dialog->isVisible() && !qobject_cast<QMessageBox*>(dialog)) dialogInUse_ = dialog;
    for (int step = 0; step < 12 && dialogInUse_ && dialogInUse_->isVisible(); ++step) {
        used_.insert(dialogInUse_->objectName().toStdString());
        QWidgetList controls = dialogInUse_->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* control) {
            return !control->isVisible() || !control->isEnabled() || control->focusPolicy() == Qt::NoFocus;
        });
        if (!controls.isEmpty()) useControl(*oneOf(controls));
        if (!dialogInUse_ || !dialogInUse_->isModal()) typeInSliderField();
        if (below(3) == 0) settle(document_.jobs());
    }
    dialogInUse_ = nullptr;
}

void RandomUser::useControl(QWidget& control)
{
    if (auto* field = qobject_cast<QLineEdit*>(&control)) {
        field->selectAll();
        field->insert(oneOf<QString>({"", "0", "1", "6", "6", "30", "-1", "1e30", "x", "0, 1, 0, 2", "<b>"}));
        if (below(2) == 0) QTest::keyClick(field, Qt::Key_Return);
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        QTest::keyClick(box, below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
    } else if (auto* number = qobject_cast<QAbstractSpinBox*>(&control)) {
        number->stepBy(below(12) - 9);
    } else if (auto* text = qobject_cast<QPlainTextEdit*>(&control)) {
        text->setPlainText(oneOf<QString>({"", "0, 0, 1, 0, 2, 1, 3", "5 x", "0 7 1"}));
    } else {
        const auto* area = qobject_cast<QAbstractScrollArea*>(&control);
        QWidget* target = area ? area->viewport() : &control;
        const int x = below(std::max(target->width(), 1));
        QTest::mouseClick(target, Qt::LeftButton, {}, {x, below(std::clamp(target->height(), 1, 150))});
    }
}

void RandomUser::editCell()
{
    auto* table = window_->findChild<TableView*>("table");
    const int heap = below(40);
    const int column = 1 + below(2);
    const QString value = QString::number(below(12) - 1);
    if (!table->isVisible() || heap >= table->model()->rowCount()) return;

    table->goTo(heap, column);
    table->edit(table->currentIndex());
    for (QLineEdit* field : table->findChildren<QLineEdit*>("cellField")) {
        if (!field->isVisible()) continue;
        field->selectAll();
        QTest::keyClicks(field, value);
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void RandomUser::moveSlider()
{
    QSlider* slider = oneOf(window_->findChildren<QSlider*>());
    if (slider->isVisible() && slider->isEnabled()) slider->setValue(slider->minimum() + below(5));
}

void RandomUser::triggerNamed()
{
    const QStringList names{"undo",      "undo",      "undo",      "redo",      "redo",
                            "showPlots", "showPlots", "showTerms", "showArray", "showPlay",
                            "showGraph", "showMap",   "zoomIn",    "zoomOut",   "recompute"};
    const QString name = oneOf(names);
    for (QAction* entry : entriesOf(*window_->menuBar()))
        if (entry->objectName() == name) return entry->trigger();
}

void RandomUser::triggerAny()
{
    // These leave the window, or restyle the whole application.
    static const QRegularExpression skipped("^(quit|appearance-.*)$");
    QAction* action = oneOf(entriesOf(*window_->menuBar()));
    if (!skipped.match(action->objectName()).hasMatch()) action->trigger();
}

void RandomUser::pressKey()
{
    const Qt::Key key =
        oneOf<Qt::Key>({Qt::Key_Tab, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_End,
                        Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Escape, Qt::Key_3});
    QWidget* focus = window_->focusWidget();
    const bool growsLastHeap = focus && focus->objectName() == "lastHeap" && key == Qt::Key_3;
    if (focus && focus->isVisible() && !growsLastHeap) QTest::keyClick(focus, key);
}

QPoint RandomUser::pointInPanels()
{
    const QRect panels = window_->centralWidget()->geometry();
    const int x = below(panels.width());
    return panels.topLeft() + QPoint(x, below(panels.height()));
}

void RandomUser::clickOrDrag()
{
    QWindow* surface = window_->windowHandle();
    const QPoint from = pointInPanels();
    const QPoint to = below(3) == 0 ? pointInPanels() : from;
    const Qt::KeyboardModifiers modifiers = below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
    if (below(8) == 0) return QTest::mouseDClick(surface, Qt::LeftButton, {}, from);
    QTest::mousePress(surface, Qt::LeftButton, modifiers, from);
    if (to != from) QTest::mouseMove(surface, to);
    QTest::mouseRelease(surface, Qt::LeftButton, modifiers, to);
}

void RandomUser::turnWheel()
{
    const QPoint point = pointInPanels();
    QWheelEvent turn(point, window_->mapToGlobal(point), {}, {0, 120 * (below(7) - 2)}, {}, {}, Qt::NoScrollPhase,
                     false);
    QApplication::sendEvent(window_->windowHandle(), &turn);
}

void RandomUser::saveOrOpen()
{
    const QString path = folder_.filePath(QString("%1.grundy").arg(below(3)));
    if (QFile::exists(path) && below(4) != 0)
        window_->studyFiles().open(path);
    else
        window_->studyFiles().saveTo(path);
}

void RandomUser::closeDuringJob()
{
    if (below(3) != 0) return;
    window_->findChild<QAction*>(oneOf<QString>({"preset-waves", "preset-ruler"}))->trigger();
    if (!window_->close()) return;
    window_.reset();
    window_ = std::make_unique<MainWindow>(document_);
    window_->show();
}

} // namespace grundyscope
