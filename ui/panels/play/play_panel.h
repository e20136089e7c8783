#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class PlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayPanel(Document& document);
};

} // namespace grundyscope
