#pragma once

#include "core/base/input_error.h"
#include "core/study/study.h"
#include "ui/widgets/delay.h"

#include <QLineEdit>

#include <optional>

namespace grundyscope {

class Document;

/// A field that hands its text over after a pause in typing, on Enter, on leaving, and when the document asks.
class TypedField : public QLineEdit {
    Q_OBJECT

public:
    TypedField(Document& document, const QString& name, const QString& accessibleName);

    /// Shows the document's value. Typing that still waits is dropped.
    /// A value that comes from this field keeps its spelling: 1e6 stays, where the document would say 1,000,000.
    void follow(const std::string& value);

    void setPause(int milliseconds) { pause_.setInterval(milliseconds); }

    /// Marks the field as wrong, and underlines the place if it has a column.
    void markFault(const std::optional<Place>& place);

    /// Those of the fault, while the text is still the one at fault.
    std::vector<std::string> spellings() const;

    /// Puts one of them in the place of the fault, as if it had been typed.
    void respell(std::size_t index);

signals:
    void faultChanged();
    void settled(const std::string& text);

    /// Text that has not settled yet is to be written into `draft`, which is a copy. See Document::studyAsTyped().
    void drafted(grundyscope::Inputs& draft, const std::string& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void settle();

    Delay pause_{350, [this] { settle(); }};
    bool isSettling_ = false;
    std::optional<Place> fault_;
};

} // namespace grundyscope
