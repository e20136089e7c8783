#pragma once

#include <QWidget>

namespace grundyscope {

class TypedField;

/// A button for each spelling that would mend a field's fault. It takes no room while there is none.
class SpellingButtons : public QWidget {
    Q_OBJECT

public:
    explicit SpellingButtons(TypedField& field);

private:
    void showSpellings();

    TypedField& field_;
};

} // namespace grundyscope
