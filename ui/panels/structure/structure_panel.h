#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class StructurePanel : public QWidget {
    Q_OBJECT

public:
    explicit StructurePanel(Document& document);
};

} // namespace grundyscope
