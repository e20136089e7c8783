#pragma once

#include "core/analysis/conjecture/line.h"
#include "ui/jobs/job_runner.h"

#include <deque>

namespace grundyscope {

class Document;

/// Works out the lines of a study, each on a job of its own, so that a wrong or slow one spoils no other.
class Lines : public QObject {
    Q_OBJECT

public:
    /// With neither, the line is blank or is still being worked out.
    struct State {
        std::optional<LineOutcome> outcome{};
        std::optional<InputError> fault{};

        const ConjectureVerdict* verdict() const
        {
            return outcome ? std::get_if<ConjectureVerdict>(&*outcome) : nullptr;
        }
        const DrawnAsCurve* curve() const { return outcome ? std::get_if<DrawnAsCurve>(&*outcome) : nullptr; }
        CalculatedPointer sequence() const
        {
            const auto* terms = outcome ? std::get_if<CalculatedPointer>(&*outcome) : nullptr;
            return terms != nullptr ? *terms : nullptr;
        }
    };

    explicit Lines(Document& document);

    /// Of the document's results and pins. Null while there are no results.
    const ScopePointer& scope() const { return scope_; }
    /// The file that lines call a(n), or none.
    void setFile(std::shared_ptr<const Sequence> file);

    /// Any index will do.
    const State& at(std::size_t index) const;
    bool isBusy() const;
    bool isBusy(std::size_t index) const { return index < lines_.size() && lines_[index].job.isBusy(); }
    bool isProving(std::size_t index) const { return index < lines_.size() && lines_[index].proof.isBusy(); }

    /// Of the lines that are sequences, in their order.
    std::vector<CalculatedPointer> sequences() const;
    /// The sequence that the view has in place of g, if its line is one.
    CalculatedPointer alone() const;

signals:
    void scopeChanged();
    void changed(std::size_t index);
    /// A curve or a sequence has come, gone or changed.
    void drawnChanged();

private:
    struct Line {
        explicit Line(JobMonitor& jobs);

        std::string text;
        ParameterValues parameters;
        State state;
        JobRunner job;
        JobRunner proof; ///< It starts once the verdict on the terms is shown.
    };

    void renewScope(std::shared_ptr<const Sequence> file);
    void follow(bool hasNewScope);
    void workOut(std::size_t index);
    void seekProof(std::size_t index);
    void setState(std::size_t index, State state);

    Document& document_;
    std::shared_ptr<const Sequence> file_;
    ScopePointer scope_;
    std::deque<Line> lines_;
};

} // namespace grundyscope
