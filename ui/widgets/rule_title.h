#pragma once

#include <QLabel>

namespace grundyscope {

class Document;

/// Names the rule of the results at the head of a tab. It starts hidden: the window shows it when the rule's side is
/// folded away.
class RuleTitle : public QLabel {
    Q_OBJECT

public:
    explicit RuleTitle(const Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace grundyscope
