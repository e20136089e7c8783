#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Document& document);
};

} // namespace grundyscope
