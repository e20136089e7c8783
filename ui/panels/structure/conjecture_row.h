#pragma once

#include "core/analysis/conjecture/conjecture.h"
#include "ui/jobs/job_runner.h"

#include <QWidget>

class QAbstractButton;

namespace grundyscope {

class Document;
class NoteLabel;
class ReadingLabel;
class TypedField;

/// The field of one conjecture, and under it what testing it gave.
class ConjectureRow : public QWidget {
    Q_OBJECT

public:
    /// `index` is its place among the study's conjectures, or one past the last for the field that adds one.
    ConjectureRow(Document& document, std::size_t index);

private:
    std::string text() const;
    void write(Inputs& inputs, const std::string& typed) const;
    void follow(const Inputs& before);
    void test();
    void present(const ConjectureVerdict& verdict);
    void showFailures();

    Document& document_;
    std::size_t index_;
    TypedField* field_;
    ReadingLabel* reading_;
    NoteLabel* verdict_;
    QAbstractButton* show_; ///< Checked while the document's highlight is this row's.
    std::optional<ConjectureVerdict> failed_;
    bool wasJustTyped_ = false; ///< Only then does a counterexample take the selection.
    JobRunner job_;
};

} // namespace grundyscope
