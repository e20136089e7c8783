#pragma once

#include "core/games/field.h"
#include "ui/jobs/job_runner.h"

#include <QScrollArea>

class QAbstractButton;

namespace grundyscope {

class Document;

/// The boxes that edit one field's text with a click: a strip of takes, or the table of an octal code.
class SwitchBoard : public QScrollArea {
    Q_OBJECT

public:
    /// Requires a field that has switches.
    SwitchBoard(Document& document, const Field& field);

    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {0, std::min(sizeHint().height(), 4 * fontMetrics().height())}; }

signals:
    void switched(const std::string& text);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();
    void rebuild(const Switches& switches);
    void switchBox(std::size_t box, bool isOn);

    Document& document_;
    const Field& field_;
    std::vector<std::string> rowNames_;
    std::vector<QAbstractButton*> boxes_;
    JobRunner job_;
};

} // namespace grundyscope
