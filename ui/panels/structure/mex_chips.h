#pragma once

#include "core/display/words/explanation.h"

#include <QWidget>

namespace grundyscope {

/// A mex as a row of values: filled where a move reaches one, with the heap that has it beneath, and the gap ringed.
class MexChips : public QWidget {
    Q_OBJECT

public:
    /// `footing` names the row beneath.
    explicit MexChips(QString footing = tr("heap"));

    void setChips(std::vector<MexChip> chips);
    const std::vector<MexChip>& chips() const { return chips_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString footing_;
    std::vector<MexChip> chips_;
};

} // namespace grundyscope
