#pragma once

#include <QLabel>

#include <functional>
#include <string>

namespace grundyscope {

/// Shows how the text of a field was read, set as mathematics. It takes no room while there is nothing to show.
class ReadingLabel : public QLabel {
    Q_OBJECT

public:
    /// `typeset` gives HTML, or throws InputError for a text that cannot be read.
    ReadingLabel(const QString& name, std::function<std::string(const std::string&)> typeset);

    /// A lone number or letter, or a long list of numbers, needs no reading.
    void showReadingOf(const std::string& text);

private:
    std::function<std::string(const std::string&)> typeset_;
    std::string typed_;
};

} // namespace grundyscope
