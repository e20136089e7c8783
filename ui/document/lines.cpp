#include "ui/document/lines.h"

#include "core/analysis/conjecture/decision.h"
#include "core/base/text.h"
#include "ui/document/document.h"

namespace grundyscope {

Lines::Line::Line(JobMonitor& jobs)
    : job(jobs, Lines::tr("Working out a line")),
      proof(jobs, Lines::tr("Looking for a proof"), JobRunner::Turn::AfterPlot)
{}

Lines::Lines(Document& document) : document_(document)
{
    connect(&document, &Document::resultsChanged, this, [this] { renewScope(file_); });
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        before.pinned != document_.inputs().pinned ? renewScope(file_) : follow(false);
    });
}

void Lines::setFile(std::shared_ptr<const Sequence> file)
{
    renewScope(std::move(file));
}

void Lines::renewScope(std::shared_ptr<const Sequence> file)
{
    file_ = std::move(file);
    const Surroundings surroundings{document_.inputs().pinned, document_.scriptRunner(), file_};
    scope_ =
        document_.results() ? std::make_shared<const Scope>(document_.results(), surroundings, scope_.get()) : nullptr;
    follow(true);
    emit scopeChanged();
}

void Lines::follow(bool hasNewScope)
{
    const std::vector<std::string>& texts = document_.inputs().conjectures.texts;
    while (lines_.size() < texts.size()) {
        const std::size_t index = lines_.size();
        const Line& line = lines_.emplace_back(document_.jobs());
        for (const JobRunner* job : {&line.job, &line.proof})
            connect(job, &JobRunner::failed, this,
                    [this, index](const InputError& error) { setState(index, {.fault = error}); });
        connect(&line.job, &JobRunner::cancelled, this,
                [this, index] { setState(index, {.fault = InputError("cancelled")}); });
        connect(&line.proof, &JobRunner::cancelled, this, [this, index] { emit changed(index); });
    }

    // The rule's letters belong to its results, which may lag behind.
    const Inputs& inputs = document_.inputs();
    const ParameterValues parameters =
        parametersOfLines(document_.isStale() && scope_ ? scope_->results()->input() : inputs.rule, inputs.conjectures);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        Line& line = lines_[index];
        const std::string text = index < texts.size() ? texts[index] : "";
        const bool isRetyped = std::exchange(line.text, text) != text;
        const bool hasNewLetters = std::exchange(line.parameters, parameters) != parameters;
        if (isRetyped || ((hasNewScope || hasNewLetters) && !text.empty())) workOut(index);
    }
}

void Lines::workOut(std::size_t index)
{
    Line& line = lines_[index];
    line.job.abandon();
    line.proof.abandon();
    if (trimmed(line.text).empty() || !scope_) return setState(index, {});
    line.job.start([text = line.text, parameters = line.parameters, scope = scope_](
                       const Progress& progress) { return workOutLine(text, parameters, *scope, progress); },
                   [this, index](LineOutcome outcome) { setState(index, {std::move(outcome)}); });
    // What is drawn stays until its successor arrives, or the plots would flicker under a slider.
    if (line.state.verdict() != nullptr || line.state.fault) line.state = {};
    emit changed(index);
}

void Lines::seekProof(std::size_t index)
{
    Line& line = lines_[index];
    line.proof.start(
        [onTerms = *line.state.verdict(), test = ConjectureTest{line.text, line.parameters},
         scope = scope_](const Progress& progress) { return decideConjecture(onTerms, test, *scope, progress); },
        [this, index](ConjectureVerdict verdict) {
            lines_[index].state = {std::move(verdict)};
            emit changed(index);
        });
}

void Lines::setState(std::size_t index, State state)
{
    const auto isDrawn = [](const State& each) { return each.outcome && each.verdict() == nullptr; };
    const State before = std::exchange(lines_[index].state, std::move(state));
    if (const ConjectureVerdict* verdict = at(index).verdict(); verdict != nullptr && verdict->isOpen())
        seekProof(index);
    emit changed(index);
    if (isDrawn(before) || isDrawn(lines_[index].state)) emit drawnChanged();
}

const Lines::State& Lines::at(std::size_t index) const
{
    static const State blank;
    return index < lines_.size() ? lines_[index].state : blank;
}

bool Lines::isBusy() const
{
    return std::ranges::any_of(lines_, [](const Line& line) { return line.job.isBusy() || line.proof.isBusy(); });
}

std::vector<CalculatedPointer> Lines::sequences() const
{
    std::vector<CalculatedPointer> all;
    for (const Line& line : lines_)
        if (CalculatedPointer sequence = line.state.sequence()) all.push_back(std::move(sequence));
    return all;
}

CalculatedPointer Lines::alone() const
{
    const std::optional<Heap> line = document_.view().aloneLine;
    return line ? at(static_cast<std::size_t>(*line - 1)).sequence() : nullptr;
}

} // namespace grundyscope
