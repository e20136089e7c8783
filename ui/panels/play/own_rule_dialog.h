#pragma once

#include "core/games/play/position.h"
#include "core/games/rule_input.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace grundyscope {

/// Asks whether one heap has a rule of its own, and which.
class OwnRuleDialog : public QDialog {
    Q_OBJECT

public:
    OwnRuleDialog(std::size_t heap, const std::optional<OwnRule>& rule, const RuleInput& study, QWidget* parent);

    /// None if the heap is to follow the study's rule.
    std::optional<OwnRule> rule() const;

private:
    QCheckBox* hasOwn_;
    QLineEdit* min_;
    QLineEdit* max_;
};

} // namespace grundyscope
