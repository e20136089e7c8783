#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

class TermsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TermsPanel(Document& document);
};

} // namespace grundyscope
