#pragma once

#include <QString>

#include <vector>

namespace grundyscope {

/// A script with a line break put in front of each `this.min[` and `this.max[`, where JavaScript then supplies
/// any semicolon that is missing. Strings and comments stay as they are.
class ScriptSource {
public:
    struct Spot {
        qsizetype line = 1;
        qsizetype column = 1;
    };

    explicit ScriptSource(QString script);

    const QString& text() const { return text_; }
    qsizetype lineCount() const { return std::ssize(lineStarts_); }

    /// Where a spot of text() stands in the script as it was typed. Requires its line to be in 1..lineCount().
    Spot original(Spot spot) const;

private:
    QString text_;
    std::vector<Spot> lineStarts_{Spot{}};
};

} // namespace grundyscope
