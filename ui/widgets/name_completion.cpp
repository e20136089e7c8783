#include "ui/widgets/name_completion.h"

#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"

#include <QGraphicsDropShadowEffect>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeWidget>

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

constexpr int nameRole = Qt::UserRole;
constexpr int isFunctionRole = Qt::UserRole + 1;

QString textOfGuide(std::string_view text)
{
    return QString::fromStdString(std::string(text));
}

/// Its list lies over the window, and is no popup: that would hold back the window's shortcuts and the next click.
class NameCompletion final : public QObject {
public:
    NameCompletion(QLineEdit& field, std::span<const formulas::NameEntry> names, QString hint)
        : QObject(&field),
          field_(field),
          names_(names),
          hint_(std::move(hint)),
          listAll_(makeAction(this, field.objectName() + "Functions", tr("Functions"),
                              tr("List the functions (Ctrl+Space)"), {}, [this] { toggleAll(); }))
    {
        listAll_->setIcon(themedIcon("function"));
        field.addAction(listAll_, QLineEdit::TrailingPosition);
        listAll_->setVisible(false);
        field.installEventFilter(this);
        connect(&field, &QLineEdit::textChanged, this, [this] {
            if (!field_.isModified()) close(); // The document has set it.
        });
        connect(&field, &QLineEdit::textEdited, this, [this] { list(wordAtCursor()); });
    }

    ~NameCompletion() override { delete sheet_; }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        switch (event->type()) {
        case QEvent::KeyPress: return takeKey(*static_cast<QKeyEvent*>(event));
        case QEvent::FocusIn: listAll_->setVisible(true); break;
        case QEvent::FocusOut: listAll_->setVisible(false); [[fallthrough]];
        case QEvent::MouseButtonPress:
        case QEvent::Hide: close(); break;
        case QEvent::Move:
        case QEvent::Resize:
            if (isOpen()) place();
            break;
        default: break;
        }
        return false;
    }

private:
    bool isOpen() const { return sheet_ && sheet_->isVisible(); }

    void close()
    {
        if (sheet_) sheet_->hide();
    }

    /// A single letter is n or a parameter, and no start of a name.
    QString wordAtCursor() const
    {
        static const QRegularExpression word("[a-z][a-z0-9]+$");
        return word.match(field_.text().left(field_.cursorPosition()).toLower()).captured();
    }

    void toggleAll() { isOpen() && word_.isEmpty() ? close() : fill({}); }
    void list(const QString& word) { word.isEmpty() || isTaking_ || !field_.hasFocus() ? close() : fill(word); }

    void makeSheet()
    {
        rows_ = named(new QTreeWidget, field_.objectName() + "Names", tr("Functions"));
        rows_->setColumnCount(2);
        rows_->setHeaderHidden(true);
        rows_->setRootIsDecorated(false);
        rows_->setFrameShape(QFrame::NoFrame);
        rows_->setFocusPolicy(Qt::NoFocus);
        rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        rows_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        rows_->header()->setStretchLastSection(false);
        connect(rows_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) { take(*row); });
        note_ = named(new NoteLabel, field_.objectName() + "NamesHint");
        note_->setContentsMargins(4, 4, 4, 6);

        sheet_ = new QFrame(field_.window());
        sheet_->setFrameShape(QFrame::StyledPanel);
        auto* shadow = new QGraphicsDropShadowEffect(sheet_);
        shadow->setBlurRadius(14);
        shadow->setOffset(0, 2);
        shadow->setColor(QColor(0, 0, 0, 90));
        sheet_->setGraphicsEffect(shadow);
        sheet_->setAttribute(Qt::WA_NoMousePropagation);
        fillBackground(*sheet_, QPalette::Base);
        sheet_->setLayout(makeColumn({note_, {rows_, 1}}, 0, {3, 3, 3, 3}));
    }

    /// With no word, all the names.
    void fill(const QString& word)
    {
        if (!sheet_) makeSheet();
        word_ = word;
        rows_->clear();
        for (const formulas::NameEntry& entry : names_) {
            const QString name = textOfGuide(entry.name);
            if (!name.startsWith(word)) continue;
            const QString call = entry.arguments.empty() ? name : name + "(" + textOfGuide(entry.arguments) + ")";
            auto* row = new QTreeWidgetItem(rows_, {call, textOfGuide(entry.meaning)});
            row->setData(0, nameRole, name);
            row->setData(0, isFunctionRole, !entry.arguments.empty());
            row->setSizeHint(0, {field_.fontMetrics().horizontalAdvance(call) + 8, field_.fontMetrics().height() + 4});
            row->setForeground(1, field_.palette().placeholderText());
        }
        note_->setNote(word.isEmpty() ? hint_ : QString());
        rows_->topLevelItemCount() == 0 ? close() : place();
    }

    /// Under the field, or above it where there is more room there and too little below.
    void place()
    {
        constexpr int mostRows = 12, gap = 14, frame = 8;
        for (const int column : {0, 1}) {
            rows_->resizeColumnToContents(column);
            rows_->setColumnWidth(column, rows_->columnWidth(column) + gap);
        }
        const QRect room = field_.window()->rect();
        const QRect field(field_.mapTo(field_.window(), QPoint()), field_.size());
        const int width =
            std::min(rows_->header()->length() + rows_->verticalScrollBar()->sizeHint().width() + frame, room.width());
        const int wanted = std::min(rows_->topLevelItemCount(), mostRows) * rows_->sizeHintForRow(0) + frame +
                           (note_->isHidden() ? 0 : note_->heightForWidth(width - frame));
        const int below = room.bottom() - field.bottom() - 2, above = field.top() - 2;
        const bool goesAbove = below < wanted && above > below;
        const int height = std::min(wanted, goesAbove ? above : below);
        sheet_->setGeometry(std::min(field.left(), room.width() - width),
                            goesAbove ? above - height : field.bottom() + 2, width, height);
        sheet_->show();
        sheet_->raise();
    }

    /// A function comes with its brackets, round any selected text.
    void take(const QTreeWidgetItem& row)
    {
        const QString name = row.data(0, nameRole).toString();
        const QString argument = word_.isEmpty() ? field_.selectedText() : QString();
        const bool needsBrackets = row.data(0, isFunctionRole).toBool() &&
                                   (!argument.isEmpty() || !field_.text().mid(field_.cursorPosition()).startsWith('('));
        const QScopedValueRollback taking(isTaking_, true);
        if (!word_.isEmpty()) field_.cursorBackward(true, static_cast<int>(word_.size()));
        field_.insert(needsBrackets ? name + "(" + argument + ")" : name);
        if (needsBrackets) field_.cursorBackward(false);
        hasWrittenBracket_ |= needsBrackets;
        close();
    }

    /// The fingers type the bracket that completion has already written.
    bool stepOverBracket()
    {
        const QString text = field_.text();
        if (!hasWrittenBracket_ || field_.hasSelectedText() || text.count('(') != text.count(')') ||
            !text.mid(field_.cursorPosition()).startsWith(')'))
            return false;
        field_.cursorForward(false);
        close();
        return true;
    }

    bool takeKey(const QKeyEvent& event)
    {
        const int key = event.key();
        // On macOS the Control key is Meta, and Command+Space belongs to the system.
        if (key == Qt::Key_Space &&
            (event.modifiers() == Qt::ControlModifier || event.modifiers() == Qt::MetaModifier)) {
            toggleAll();
            return true;
        }
        if (event.text() == ")" && stepOverBracket()) return true;
        if (!isOpen() || key == Qt::Key_Shift || key == Qt::Key_Control) return false;

        const QTreeWidgetItem* marked = rows_->selectedItems().value(0);
        if (key == Qt::Key_Down || key == Qt::Key_Up) {
            const int count = rows_->topLevelItemCount(), step = key == Qt::Key_Down ? 1 : -1;
            const int from = marked != nullptr ? rows_->currentIndex().row() : std::min(0, -step);
            rows_->setCurrentItem(rows_->topLevelItem((from + step + count) % count));
            return true;
        }
        const bool isUnfinished = !word_.isEmpty() && std::ranges::count(names_, word_.toLower().toStdString(),
                                                                         &formulas::NameEntry::name) == 0;
        if (marked == nullptr && key == Qt::Key_Tab && isUnfinished) marked = rows_->topLevelItem(0);
        if (marked != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab)) {
            take(*marked);
            return true;
        }
        close(); // Typing opens it again.
        return key == Qt::Key_Escape;
    }

    QLineEdit& field_;
    std::span<const formulas::NameEntry> names_;
    QString hint_;
    QAction* listAll_;
    bool isTaking_ = false;
    bool hasWrittenBracket_ = false;
    QString word_;           ///< That the listed names begin with.
    QPointer<QFrame> sheet_; ///< The window's child, which may go first.
    QTreeWidget* rows_ = nullptr;
    NoteLabel* note_ = nullptr;
};

} // namespace

void completeNames(QLineEdit& field, std::span<const formulas::NameEntry> names, const QString& hint)
{
    new NameCompletion(field, names, hint);
}

} // namespace grundyscope
