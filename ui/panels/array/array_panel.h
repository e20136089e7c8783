#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class ArrayPanel : public QWidget {
    Q_OBJECT

public:
    explicit ArrayPanel(Document& document);
};

} // namespace grundyscope
