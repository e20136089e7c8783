#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class RulePanel : public QWidget {
    Q_OBJECT

public:
    explicit RulePanel(Document& document);

signals:
    void wanted();
};

} // namespace grundyscope
