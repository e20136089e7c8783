#include "ui/panels/script/script_highlighter.h"

#include "ui/theme/palette.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace grundyscope {
namespace {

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

} // namespace

ScriptHighlighter::ScriptHighlighter(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()), editor_(editor) {}

void ScriptHighlighter::highlightBlock(const QString& line)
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

} // namespace grundyscope
