#pragma once

#include "core/games/family.h"
#include "ui/panels/script/script_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/typed_field.h"

#include <QComboBox>

#include <optional>
#include <vector>

namespace grundyscope {

/// Where the rule is typed, in the form of its family, together with N.
class RulePanel : public QWidget {
    Q_OBJECT

public:
    explicit RulePanel(Document& document);

    /// See ScriptPanel::loadScript().
    void loadScript(const QString& path) { scriptPage_->loadScript(path); }

signals:
    /// One of its actions needs it on screen.
    void wanted();

private:
    QLayout* makeHeader();
    QLayout* makeLastHeapRow();
    void addRuleActions();

    void chooseKind(int index);
    void switchTo(const Family& family, bool hasTwoHeaps);
    void chooseVariant(int index);
    void commitLastHeap(const std::string& text);
    void follow(const Inputs& before);
    void showKind();
    void showLastHeap();
    void showProblem();

    Document& document_;
    QComboBox* kinds_ = named(new QComboBox, "ruleKind", tr("Game"));
    QComboBox* pairKinds_ = named(new QComboBox, "pairKind", tr("The game of the two heaps"));
    QComboBox* variants_ = named(new QComboBox, "variant", tr("Variant"));
    std::vector<QWidget*> pages_; ///< One for each family.
    std::string kindTypedIn_;     ///< See RuleForm.
    ScriptPanel* scriptPage_ = new ScriptPanel(document_);
    TypedField* lastHeap_ = new TypedField(document_, "lastHeap", tr("N, the largest heap"));
    std::optional<QString> lastHeapFault_; ///< Text that is no N never reaches the document.
    Heap lastHeapBeforeBoard_ = 0;         ///< If two heaps cut it, it comes back with one.
    NoteLabel* message_ = named(new NoteLabel, "ruleMessage");
    QWidget* resumeButtons_ = nullptr;
    QAction* recompute_ = nullptr;
};

} // namespace grundyscope
