#include "app/script/script_source.h"

namespace grundyscope {
namespace {

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_' || character == u'$';
}

bool startsWithCell(QStringView text)
{
    return text.startsWith(u"this.min[") || text.startsWith(u"this.max[");
}

qsizetype lengthUpTo(QStringView text, QStringView end, qsizetype from)
{
    const qsizetype found = text.indexOf(end, from);
    return found < 0 ? text.size() : found + end.size();
}

qsizetype stringLength(QStringView text)
{
    qsizetype length = 1;
    while (length < text.size() && text[length] != text[0] && (text[length] != u'\n' || text[0] == u'`'))
        length += text[length] == u'\\' ? 2 : 1;
    return std::min(length + 1, text.size());
}

qsizetype wordLength(QStringView text)
{
    qsizetype length = 1;
    for (; length < text.size() && isWordCharacter(text[length]); ++length) {
        // A lost line break glues `this` to the 1 or i before it; but _this and the like are names.
        const bool mayEnd = text[0].isDigit() || (length == 1 && text[0].isLetter());
        if (mayEnd && startsWithCell(text.sliced(length))) break;
    }
    return length;
}

/// Of the comment, string, word or single character that `text` starts with.
qsizetype tokenLength(QStringView text)
{
    if (text.startsWith(u"//")) return lengthUpTo(text, u"\n", 2);
    if (text.startsWith(u"/*")) return lengthUpTo(text, u"*/", 2);
    if (QStringView(u"'\"`").contains(text[0])) return stringLength(text);
    return isWordCharacter(text[0]) ? wordLength(text) : 1;
}

} // namespace

ScriptSource::ScriptSource(QString script)
{
    script.replace("\r\n", "\n").replace(u'\r', u'\n');
    Spot next;
    bool mayBreak = false;
    for (QStringView rest = script; !rest.isEmpty();) {
        if (mayBreak && startsWithCell(rest)) {
            text_ += u'\n';
            lineStarts_.push_back(next);
        }
        const QStringView token = rest.first(tokenLength(rest));
        rest = rest.sliced(token.size());
        text_ += token;
        for (const QChar character : token) {
            ++next.column;
            if (character == u'\n') next = lineStarts_.emplace_back(Spot{next.line + 1, 1});
        }

        // A line break after one of these three would end their statement.
        if (!token[0].isSpace() && !token.startsWith(u"/*"))
            mayBreak = token != u"return" && token != u"throw" && token != u"yield";
    }
}

ScriptSource::Spot ScriptSource::original(Spot spot) const
{
    const Spot start = lineStarts_[spot.line - 1];
    return {start.line, start.column + spot.column - 1};
}

} // namespace grundyscope
