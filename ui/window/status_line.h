#pragma once

#include "ui/widgets/controls.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

namespace grundyscope {

class Document;

/// Explains the tab in view, shows notices, and offers Cancel for work that takes a while.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document);

private:
    void explain();
    void showActivity();

    Document& document_;
    QLabel* explanation_;
    QLabel* activity_ = named(new QLabel, "activity");
    QProgressBar* progress_ = named(new QProgressBar, "progress", tr("Progress"));
    QPushButton* cancelButton_ = named(new QPushButton(tr("Cancel")), "cancelButton");
    QAction* cancel_;
    QTimer poll_;
    QElapsedTimer sinceMessage_;
};

} // namespace grundyscope
