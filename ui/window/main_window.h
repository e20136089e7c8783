#pragma once

#include "ui/document/document.h"

#include <QMainWindow>

namespace grundyscope {

/// Arranges the panels of one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Document& document);
};

} // namespace grundyscope
