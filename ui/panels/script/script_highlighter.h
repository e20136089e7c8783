#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace grundyscope {

/// Colours JavaScript: keywords, numbers, strings, comments, Math's names and the two tables.
class ScriptHighlighter : public QSyntaxHighlighter {
public:
    explicit ScriptHighlighter(QPlainTextEdit& editor);

protected:
    void highlightBlock(const QString& line) override;

private:
    QPlainTextEdit& editor_;
};

} // namespace grundyscope
