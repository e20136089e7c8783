#pragma once

#include "core/base/input_error.h"
#include "core/games/family.h"
#include "core/study/study.h"

#include <QWidget>

#include <vector>

namespace grundyscope {

class Document;
class NoteLabel;
class ParameterList;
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
    void matchParameters(RuleInput& rule);
    void follow(const Inputs& before);
    void showMessages();

    Document& document_;
    const Family& family_;
    NoteLabel* reminder_;
    std::vector<Row> rows_;
    ParameterList* parameters_;
    std::map<char, Parameter> retired_; ///< So that a letter which is deleted and typed again keeps its slider.
};

} // namespace grundyscope
