#pragma once

#include "core/games/family.h"
#include "core/study/study.h"
#include "ui/widgets/note_label.h"

#include <map>
#include <set>
#include <vector>

namespace grundyscope {

class Document;
class ReadingLabel;
class TypedField;

/// The fields of one family, such as min(n) and max(n), and a slider for each parameter that they use.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    /// All forms share `kindTypedIn`: the game that was left by typing a word such as `last`, and to which deleting
    /// that word leads back.
    RuleForm(Document& document, const Family& family, std::string& kindTypedIn);

private:
    struct Row {
        const Field* field = nullptr;
        TypedField* input = nullptr;
        ReadingLabel* reading = nullptr;
        NoteLabel* message = nullptr;
    };

    void commit(const Row& row, const std::string& text);
    void write(const Row& row, const std::string& text, RuleInput& rule);
    void chooseKind(RuleInput& rule);
    void giveSliders(RuleInput& rule);
    void follow(const Inputs& before);
    void showMessages();

    Document& document_;
    const Family& family_;
    std::string& kindTypedIn_;
    NoteLabel* reminder_ = new NoteLabel;
    std::vector<Row> rows_;
    std::map<char, Parameter> retired_; ///< So that a letter which is deleted and typed again keeps its slider.
    std::set<char> introduced_; ///< The letters that were first typed here. Until set, their sliders suit the formula.
};

/// As wide as the longest label of any form, so that all fields line up.
QLabel* makeFieldLabel(const QString& text);

} // namespace grundyscope
