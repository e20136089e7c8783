#pragma once

#include "core/study/study.h"

#include <QWidget>

#include <optional>
#include <vector>

class QComboBox;

namespace grundyscope {

class Document;
class NoteLabel;
class ScriptPanel;
class TypedField;

/// Where the rule is typed, in the form of its family, together with N.
class RulePanel : public QWidget {
    Q_OBJECT

public:
    explicit RulePanel(Document& document);

    /// See ScriptPanel::loadScript().
    void loadScript(const QString& path);

signals:
    /// One of its actions needs it on screen.
    void wanted();

private:
    QLayout* makeHeader();
    QLayout* makeLastHeapRow();
    QWidget* makeResumeButtons();
    void addRuleActions();

    void chooseKind(int index);
    void chooseVariant(int index);
    void commitLastHeap(const std::string& text);
    void follow(const Inputs& before);
    void showKind();
    void showLastHeap();
    void showProblem();

    Document& document_;
    QComboBox* kinds_;
    QComboBox* variants_;
    std::vector<QWidget*> pages_; ///< One for each family.
    ScriptPanel* scriptPage_;
    TypedField* lastHeap_;
    std::optional<QString> lastHeapFault_; ///< Text that is no N never reaches the document.
    NoteLabel* message_;
    QWidget* resumeButtons_ = nullptr;
    QAction* recompute_ = nullptr;
};

} // namespace grundyscope
