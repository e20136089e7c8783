#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScriptPanel(Document& document);
};

} // namespace grundyscope
