#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotsPanel(Document& document);
};

} // namespace grundyscope
