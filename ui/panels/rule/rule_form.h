#pragma once

#include "core/games/family.h"
#include "core/study/study.h"
#include "ui/widgets/note_label.h"

#include <vector>

namespace grundyscope {

class Document;
class ReadingLabel;
class TypedField;

/// The fields of one family, such as min(n) and max(n), and a slider for each parameter that they use.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    RuleForm(Document& document, const Family& family);

private:
    struct Row {
        const Field* field = nullptr;
        TypedField* input = nullptr;
        ReadingLabel* reading = nullptr;
        NoteLabel* message = nullptr;
    };

    void commit(const Row& row, const std::string& text);
    void write(const Row& row, const std::string& text, RuleInput& rule);
    void follow(const Inputs& before);
    void showMessages();

    Document& document_;
    const Family& family_;
    NoteLabel* reminder_ = new NoteLabel;
    std::vector<Row> rows_;
    std::map<char, Parameter> retired_; ///< So that a letter which is deleted and typed again keeps its slider.
};

/// As wide as the longest label of any form, so that all fields line up.
QLabel* makeFieldLabel(const QString& text);

} // namespace grundyscope
