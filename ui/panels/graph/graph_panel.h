#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Document& document);
};

} // namespace grundyscope
