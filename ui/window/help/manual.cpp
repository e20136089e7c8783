#include "ui/window/help/manual.h"

#include "ui/files/files.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/screen_room.h"
#include "ui/window/help/manual_browser.h"

#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextDocument>

namespace grundyscope {
namespace {

constexpr int pageRole = Qt::UserRole;

QString plainTextOfPage(const QString& page)
{
    QTextDocument text;
    text.setMarkdown(QString::fromStdString(builtInText("docs/" + page)).replace("\\|", "|"));
    return text.toPlainText();
}

/// Those that do not overlap, as the search steps through them.
qsizetype placesIn(const QString& text, const QString& words)
{
    return text.split(words, Qt::KeepEmptyParts, Qt::CaseInsensitive).size() - 1;
}

/// Without accents, and with every other character in its place: "misere" is to find "misère".
QString withoutAccents(QString text)
{
    for (QChar& character : text)
        while (character.isLetter() && character.decompositionTag() == QChar::Canonical)
            character = character.decomposition().front();
    return text;
}

/// Selects the next place after the cursor. False if there is none.
bool selectNext(QTextBrowser& browser, const QString& words)
{
    QTextCursor cursor = browser.textCursor();
    const qsizetype found =
        withoutAccents(browser.toPlainText()).indexOf(words, cursor.selectionEnd(), Qt::CaseInsensitive);
    if (found < 0) return false;
    cursor.setPosition(static_cast<int>(found));
    cursor.setPosition(static_cast<int>(found + words.size()), QTextCursor::KeepAnchor);
    browser.setTextCursor(cursor);
    return true;
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent),
      pages_(makeSideList("manualPages", tr("Pages"))),
      search_(named(new QLineEdit, "manualSearch", tr("Search the manual"))),
      count_(named(new NoteLabel, "manualCount")),
      browser_(new ManualBrowser)
{
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    resizeWithinScreen(*this, {1060, 760});

    search_->setPlaceholderText(tr("Search (Ctrl+F)"));
    search_->setToolTip(tr("Enter finds the next place, on this page or a later one"));
    setLayout(makeRow({makeColumn({search_, count_, pages_}, usualSpacing, {10, 10, 4, 10}), {browser_, 1}}));

    listPages();
    followTextSize(*this, [this] {
        pages_->setFixedWidth(std::min(fontMetrics().averageCharWidth() * 27, width() / 3));
        search_->setFixedWidth(pages_->width());
        for (int index = 0; index < pages_->count(); ++index)
            pages_->item(index)->setSizeHint({0, fontMetrics().height() + 12});
        layout()->activate();
        browser_->refit();
    });
    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) browser_->setSource("qrc:/docs/" + item->data(pageRole).toString());
    });
    connect(browser_, &QTextBrowser::sourceChanged, this, &Manual::markPage);
    connect(search_, &QLineEdit::returnPressed, this, &Manual::findNext);
    connect(search_, &QLineEdit::textChanged, this, [this] { showCount(false); });
    new QShortcut(QKeySequence::Find, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
}

void Manual::showPage(const QString& page)
{
    show(); // First, as pictures are fitted to the page's width.
    browser_->setSource("qrc:/docs/" + page);
    browser_->setFocus();
    raise();
    activateWindow();
}

void Manual::listPages()
{
    static const QRegularExpression tableRow(R"(^\| \[(.+?)\]\(docs/(.+?\.md)\))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& link : tableRow.globalMatch(QString::fromStdString(builtInText("README.md")))) {
        if (!QFile::exists(":/docs/" + link.captured(2))) continue;
        auto* item = new QListWidgetItem(link.captured(1), pages_);
        item->setData(pageRole, link.captured(2));
    }
}

void Manual::markPage(const QUrl& source)
{
    const QSignalBlocker quiet(pages_);
    for (int row = 0; row < pages_->count(); ++row)
        if (pages_->item(row)->data(pageRole) == source.fileName()) pages_->setCurrentRow(row);
}

QString Manual::soughtWords() const
{
    return withoutAccents(search_->text().trimmed());
}

qsizetype Manual::placesOn(int pages)
{
    while (plainPages_.size() < pages_->count())
        plainPages_ << withoutAccents(
            plainTextOfPage(pages_->item(static_cast<int>(plainPages_.size()))->data(pageRole).toString()));
    qsizetype places = 0;
    for (int row = 0; row < pages; ++row) places += placesIn(plainPages_[row], soughtWords());
    return places;
}

void Manual::showCount(bool isAtPlace)
{
    if (soughtWords().isEmpty()) return count_->setNote({});
    const qsizetype all = placesOn(pages_->count());
    if (all == 0) return count_->warn(tr("Not in the manual"));
    if (!isAtPlace) return count_->setNote(all == 1 ? tr("1 place") : tr("%1 places").arg(all));

    const QString passed = withoutAccents(browser_->toPlainText()).left(browser_->textCursor().selectionEnd());
    count_->setNote(tr("%1 of %2").arg(placesOn(pages_->currentRow()) + placesIn(passed, soughtWords())).arg(all));
}

void Manual::findNext()
{
    const QString words = soughtWords();
    if (words.isEmpty() || placesOn(pages_->count()) == 0) return;

    bool isFound = selectNext(*browser_, words);
    for (int step = 1, first = pages_->currentRow(); !isFound && step <= pages_->count(); ++step) {
        const int row = (first + step) % pages_->count();
        if (!plainPages_[row].contains(words, Qt::CaseInsensitive)) continue;
        pages_->setCurrentRow(row);
        browser_->moveCursor(QTextCursor::Start);
        isFound = selectNext(*browser_, words);
    }
    showCount(isFound);
}

} // namespace grundyscope
