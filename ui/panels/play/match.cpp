#include "ui/panels/play/match.h"

#include "core/display/words/advice_words.h"
#include "core/games/play/computer_player.h"
#include "core/study/played_game.h"

#include <tuple>
#include <utility>

namespace grundyscope {

QString nameOfHeap(std::size_t place)
{
    return QString::fromStdString(lettersOfHeap(place));
}

void MatchState::apply(const Move& move)
{
    moves.push_back({move, sizes[move.heap]});

    const std::vector<Heap> left = move.leaves(sizes[move.heap]);
    sizes[move.heap] = left.front();
    if (left.size() == 1) return;

    const auto next = static_cast<std::ptrdiff_t>(move.heap) + 1;
    sizes.insert(sizes.begin() + next, left.back());
    rows.insert(rows.begin() + next, {rows[move.heap].origin, left.back()});
}

void MatchState::rewindTo(std::size_t moveCount)
{
    sizes.clear();
    rows.clear();
    for (const HeapSetup& heap : setUp.heaps) {
        rows.push_back({sizes.size(), heap.size});
        sizes.push_back(heap.size);
    }
    const std::vector<PlayedMove> played = std::exchange(moves, {});
    for (std::size_t number = 0; number < moveCount; ++number) apply(played[number]);
}

QString MatchState::nameOfMover(std::size_t move) const
{
    if (setUp.opponent == Opponent::Person) return tr("Player %1").arg(isOpponents(move) ? 2 : 1);
    return isComputers(move) ? tr("Computer") : tr("You");
}

QString MatchState::headline() const
{
    if (!problem.isEmpty()) return tr("No game");
    if (!advice) return tr("Working it out…");

    const std::size_t turn = moves.size();
    if (isOver()) {
        const std::size_t winner = setUp.misere ? turn : turn + 1;
        if (setUp.opponent == Opponent::Person) return tr("%1 wins").arg(nameOfMover(winner));
        return isComputers(winner) ? tr("The computer wins") : tr("You win");
    }
    if (setUp.opponent == Opponent::Person) return tr("%1 to move").arg(nameOfMover(turn));
    return isComputers(turn) ? tr("The computer's move") : tr("Your move");
}

QString MatchState::subline() const
{
    if (!problem.isEmpty()) return problem;

    QString ending = setUp.misere ? tr("Misère play: the last move loses") : tr("Normal play: the last move wins");
    if (hasPass && !isOver())
        ending += std::ranges::any_of(moves, &Move::isPass) ? tr("  ·  the pass is used") : tr("  ·  one pass is left");
    if (setUp.serial && !isOver()) ending += tr("  ·  one heap after another");
    if (isOver()) return QString::fromStdString(describeEnd(*advice)) + ". " + ending + ".";
    const bool followsStudy = std::ranges::any_of(setUp.heaps, [](const HeapSetup& heap) { return !heap.rule; });
    return followsStudy ? ending + "  ·  " + rule : ending;
}

Match::Match(Document& document) : document_(document)
{
    computerPause_.setParent(this);
    computerPause_.setObjectName("computerPause");

    const auto setProblem = [this](const QString& problem) {
        now_.problem = problem;
        publish();
    };
    connect(&adviceJob_, &JobRunner::failed, this, [=](const InputError& error) { setProblem(error.what()); });
    connect(&adviceJob_, &JobRunner::cancelled, this, [=] { setProblem(tr("Cancelled. Restart tries again.")); });
    connect(&document, &Document::inputsChanged, this, &Match::followInputs);
    connect(&document, &Document::wasReset, this, &Match::setUpAfresh);
    setUpAfresh();
    publish();
}

void Match::setActive(bool active)
{
    active_ = active;
    if (active) {
        publish();
        proceed();
    } else {
        computerPause_.stop();
        adviceJob_.abandon();
    }
}

void Match::play(const Move& move)
{
    if (!now_.awaitsPerson() || !now_.advice->allows(move)) return;
    now_.restartNote.clear();
    now_.apply(move);
    positionChanged();
}

void Match::playForComputer()
{
    now_.apply(computerMove(*now_.advice, now_.setUp.opponent, random_));
    positionChanged();
}

void Match::takeBack()
{
    if (!now_.hasPersonMoved()) return;
    const std::size_t last = now_.moves.size() - 1;
    now_.rewindTo(now_.isComputers(last) ? last - 1 : last);
    positionChanged();
}

void Match::restart()
{
    now_.rewindTo(0);
    positionChanged();
}

void Match::preview(const Move& move, std::function<void(Nimber)> deliver)
{
    if (!now_.advice || !now_.advice->allows(move)) return;
    previewJob_.start(
        [game = game_, move, before = std::vector<Move>(now_.moves.begin(), now_.moves.end())](
            const Progress& progress) { return game->valueAfter(move, game->heapsAfter(before)[move.heap], progress); },
        std::move(deliver));
}

void Match::followInputs(const Inputs& before)
{
    const Inputs& inputs = document_.inputs();
    const bool changesRule =
        !sameGame(before.rule, inputs.rule) || (familyOf(inputs.rule).dependsOnN && before.lastHeap != inputs.lastHeap);
    if (!changesRule && before.position == inputs.position) return;

    const bool wasUnderWay = now_.hasPersonMoved() && !now_.isOver();
    now_.restartNote.clear();
    setUpAfresh();
    if (!wasUnderWay) return;
    now_.restartNote = changesRule ? tr("The rule has changed, so the game starts again from its set-up.")
                                   : tr("The set-up has changed, so the game starts again.");
    emit document_.messages().status(now_.restartNote);
}

void Match::setUpAfresh()
{
    game_.reset();
    now_.setUp = document_.inputs().position;
    now_.setUp.misere = playsMisere(document_.inputs());
    now_.hasPass = document_.inputs().rule.variant == Variant::Pass;
    now_.rule = QString::fromStdString(describe(ruleOfPlay(document_.inputs().rule)));
    restart();
}

void Match::positionChanged()
{
    now_.advice.reset();
    now_.problem.clear();
    computerPause_.stop();
    previewJob_.abandon();
    adviceJob_.abandon();
    if (!active_) return;
    patience_.start();
    proceed();
}

void Match::proceed()
{
    if (!now_.advice && now_.problem.isEmpty()) requestAdvice();
    if (now_.advice && !now_.isOver() && now_.isComputers(now_.moves.size())) computerPause_.start();
}

void Match::requestAdvice()
{
    adviceJob_.start(
        [game = game_, moves = std::vector<Move>(now_.moves.begin(), now_.moves.end()),
         inputs = game_ ? Inputs() : document_.inputs(), runScript = document_.scriptRunner(),
         results = game_ || document_.isStale() ? nullptr : document_.results()](const Progress& progress) {
            const auto ready =
                game ? game : std::make_shared<const GameSum>(makeGameSum(inputs, runScript, progress, results));
            return std::pair(ready, std::make_shared<const Advice>(ready->adviseAfter(moves, progress)));
        },
        [this](auto answer) {
            std::tie(game_, now_.advice) = std::move(answer);
            publish();
            proceed();
        });
}

void Match::publish()
{
    patience_.stop();
    shown_ = std::make_shared<const MatchState>(now_);
    emit changed();
}

} // namespace grundyscope
