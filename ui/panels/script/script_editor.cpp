#include "ui/panels/script/script_editor.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace grundyscope {
namespace {

constexpr int gutterPadding = 4;

/// The groups of scriptTokens(), in order.
enum class ScriptToken { Comment = 1, OpenComment, String, Table, Keyword, MathName, Number };

constexpr int insideComment = 1;

const QRegularExpression& scriptTokens()
{
    static const QRegularExpression tokens(
        R"((//.*|/\*.*?\*/)|(/\*.*)|("(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?|`[^`]*`?)|\b(this\.(?:min|max))\b)"
        R"(|\b(break|case|catch|class|const|continue|default|do|else|false|finally|for|function|if|in|let|new|null)"
        R"(|of|return|switch|this|throw|true|try|typeof|undefined|var|while|yield)\b)"
        R"(|\b(Math|abs|acos|asin|atan2?|cbrt|ceil|clz32|cos|exp|floor|hypot|imul|log(?:2|10)?|max|min|pow|random)"
        R"(|round|sign|sin|sqrt|tan|trunc|E|LN2|LN10|PI|SQRT2)\b)"
        R"(|\b(\d[\w.]*|Infinity\b|NaN\b))");
    return tokens;
}

QTextCharFormat scriptFormat(ScriptToken token, const Colors& colors)
{
    QTextCharFormat format;
    switch (token) {
    case ScriptToken::Table: format.setFontWeight(QFont::Bold); break;
    case ScriptToken::Keyword: format.setForeground(colors.accent); break;
    case ScriptToken::MathName: format.setForeground(colors.generations[6]); break;
    case ScriptToken::Number: format.setForeground(colors.generations[2]); break;
    case ScriptToken::String: format.setForeground(colors.generations[4]); break;
    default: format.setForeground(colors.faintText);
    }
    return format;
}

/// Colours JavaScript: keywords, numbers, strings, comments, Math's names and the two tables.
class ScriptHighlighter final : public QSyntaxHighlighter {
public:
    explicit ScriptHighlighter(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()), editor_(editor) {}

private:
    void highlightBlock(const QString& line) override
    {
        const Colors& colors = Colors::of(editor_.palette());
        const auto mark = [&](qsizetype start, qsizetype length, ScriptToken token) {
            setFormat(static_cast<int>(start), static_cast<int>(length), scriptFormat(token, colors));
        };

        setCurrentBlockState(0);
        qsizetype start = 0;
        if (previousBlockState() == insideComment) {
            const qsizetype end = line.indexOf("*/");
            start = end < 0 ? line.size() : end + 2;
            if (end < 0) setCurrentBlockState(insideComment);
            mark(0, start, ScriptToken::Comment);
        }

        // A line of thousands of numbers is data: colouring it would only make typing slow.
        constexpr qsizetype longestColoredLine = 2'000;
        if (line.size() > longestColoredLine) return;
        for (const QRegularExpressionMatch& match : scriptTokens().globalMatch(line, start)) {
            const auto token = static_cast<ScriptToken>(match.lastCapturedIndex());
            mark(match.capturedStart(), match.capturedLength(), token);
            if (token == ScriptToken::OpenComment) setCurrentBlockState(insideComment);
        }
    }

    QPlainTextEdit& editor_;
};

} // namespace

ScriptEditor::ScriptEditor()
{
    followTextSize(*this, [this] {
        setFont(codeFont());
        setTabStopDistance(2 * QFontMetricsF(font()).horizontalAdvance(' '));
        placeGutter();
    });
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    highlighter_ = new ScriptHighlighter(*this);

    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptEditor::placeGutter);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

QString ScriptEditor::script() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void ScriptEditor::setScript(const QString& text)
{
    const QString old = script();
    const qsizetype sameEnd = std::mismatch(text.rbegin(), text.rend(), old.rbegin(), old.rend()).first - text.rbegin();
    setPlainText(text);
    if (old.isEmpty()) return;
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::max(document()->characterCount() - 1 - static_cast<int>(sameEnd), 0));
    setTextCursor(cursor);
}

void ScriptEditor::markFault(const std::optional<Place>& place)
{
    faultLine_ = place ? static_cast<int>(place->line) : 0;
    gutter_->update();
    const QTextBlock line = document()->findBlockByNumber(faultLine_ - 1);
    if (!line.isValid()) return setExtraSelections({});

    QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
    mark.cursor.setPosition(line.position() +
                            std::max(std::min(static_cast<int>(place->column), line.length() - 1) - 1, 0));
    mark.cursor.movePosition(QTextCursor::EndOfWord, QTextCursor::KeepAnchor);
    if (!mark.cursor.hasSelection()) mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    const Colors& colors = Colors::of(palette());
    mark.format.setBackground(blend(colors.warning, colors.ground, 0.2));
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(colors.warning);
    setExtraSelections({mark});
}

int ScriptEditor::heightOfLines(int count) const
{
    return count * qCeil(QFontMetricsF(font()).height()) + 2 * (frameWidth() + qCeil(document()->documentMargin())) + 2;
}

/// It grows with the script, up to a third of the window.
QSize ScriptEditor::sizeHint() const
{
    const int lines = qCeil(document()->size().height()); // A plain document measures its height in lines.
    return {200, std::max(heightOfLines(6), std::min(heightOfLines(lines), window()->height() / 3))};
}

bool ScriptEditor::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && highlighter_) highlighter_->rehighlight();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) return false;
    }
    return QPlainTextEdit::event(event);
}

void ScriptEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return QPlainTextEdit::keyPressEvent(event);
    if (event->modifiers().testFlag(Qt::ControlModifier)) return emit runWanted();

    static const QRegularExpression indentation("^\\s*");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    insertPlainText("\n" + indentation.match(before).captured() + (before.trimmed().endsWith('{') ? "  " : ""));
    ensureCursorVisible();
}

/// A dropped file is the window's to open.
bool ScriptEditor::canInsertFromMimeData(const QMimeData* source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

void ScriptEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void ScriptEditor::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(blockCount())) + 2 * gutterPadding;
    if (viewportMargins().left() != width) setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

/// Paints the gutter.
bool ScriptEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != gutter_ || event->type() != QEvent::Paint) return QPlainTextEdit::eventFilter(watched, event);

    const Colors& colors = Colors::of(palette());
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), blend(colors.grid, colors.ground, 0.6));
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF area = blockBoundingGeometry(line).translated(contentOffset());
        if (area.top() > gutter_->height()) break;

        const int number = line.blockNumber() + 1;
        const QRectF box(0, area.top(), gutter_->width(), fontMetrics().height());
        if (number == faultLine_) painter.fillRect(box, colors.warning);
        painter.setPen(number == faultLine_ ? colors.ground : colors.faintText);
        painter.drawText(box.adjusted(0, 0, -gutterPadding, 0), Qt::AlignRight, QString::number(number));
    }
    return true;
}

} // namespace grundyscope
