#include "ui/panels/play/match.h"

#include "core/games/play/computer_player.h"
#include "core/study/played_game.h"
#include "ui/document/document.h"

namespace grundyscope {
namespace {

bool changesRuleOfPlay(const Inputs& before, const Inputs& after)
{
    return !sameGame(before.rule, after.rule) || (familyOf(after.rule).dependsOnN && before.lastHeap != after.lastHeap);
}

/// The heaps on the table, each in the game of the heap that it comes from.
std::vector<GameHeap> heapsIn(const GameSum& game, const std::vector<Heap>& sizes, const std::vector<HeapRow>& rows)
{
    std::vector<GameHeap> heaps(sizes.size());
    for (std::size_t place = 0; place < sizes.size(); ++place)
        heaps[place] = {sizes[place], game.start()[rows[place].origin].game, rows[place].lastTake};
    return heaps;
}

} // namespace

Match::Match(Document& document)
    : document_(document),
      adviceJob_(document.jobs(), tr("Solving the position")),
      previewJob_(document.jobs(), tr("Trying the move"))
{
    patience_.setSingleShot(true);
    patience_.setInterval(120);
    connect(&patience_, &QTimer::timeout, this, &Match::publish);

    // Long enough to see one's own move before the reply.
    computerPause_.setSingleShot(true);
    computerPause_.setInterval(800);
    computerPause_.setObjectName("computerPause");
    computerPause_.setParent(this);
    connect(&computerPause_, &QTimer::timeout, this,
            [this] { apply(computerMove(*now_.advice, now_.setUp.opponent, random_)); });

    connect(&adviceJob_, &JobRunner::failed, this, [this](const InputError& error) { setProblem(error.what()); });
    connect(&adviceJob_, &JobRunner::cancelled, this, [this] { setProblem(tr("Cancelled. Restart tries again.")); });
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

bool Match::play(const Move& move)
{
    if (!now_.awaitsPerson() || !now_.advice->allows(move)) return false;
    apply(move);
    return true;
}

void Match::takeBack()
{
    if (!now_.hasPersonMoved()) return;
    do {
        now_.undoLastMove();
    } while (now_.isComputers(now_.moves.size()));
    positionChanged();
}

void Match::restart()
{
    now_.restart();
    positionChanged();
}

void Match::preview(const Move& move)
{
    if (!now_.advice || !now_.advice->allows(move)) return;
    previewJob_.start([game = game_, move, heap = heapsIn(*game_, now_.sizes, now_.rows)[move.heap]](
                          const Progress& progress) { return game->valueAfter(move, heap, progress); },
                      [this, move](Nimber value) { emit previewed(move, value); });
}

void Match::followInputs(const Inputs& before)
{
    const Inputs& inputs = document_.inputs();
    const bool changesRule = changesRuleOfPlay(before, inputs);
    if (!changesRule && before.position == inputs.position) return;

    const bool wasUnderWay = now_.hasPersonMoved() && !now_.isOver();
    emit setUpChanged();
    setUpAfresh();
    if (!wasUnderWay) return;
    emit restarted(changesRule ? tr("The rule has changed, so the game starts again from its set-up.")
                               : tr("The set-up has changed, so the game starts again."));
}

void Match::setUpAfresh()
{
    game_.reset();
    now_.setUp = document_.inputs().position;
    now_.setUp.misere = playsMisere(document_.inputs());
    now_.rule = QString::fromStdString(describe(ruleOfPlay(document_.inputs().rule)));
    restart();
}

void Match::apply(const Move& move)
{
    now_.apply(move);
    positionChanged();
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
    struct Answer {
        std::shared_ptr<const GameSum> game;
        std::shared_ptr<const Advice> advice;
    };

    adviceJob_.start(
        [game = game_, sizes = now_.sizes, rows = now_.rows, inputs = game_ ? Inputs() : document_.inputs(),
         runScript = document_.scriptRunner(),
         results = game_ || document_.isStale() ? nullptr : document_.results()](const Progress& progress) {
            const auto ready =
                game ? game : std::make_shared<const GameSum>(makeGameSum(inputs, runScript, progress, results));
            Answer answer;
            answer.game = ready;
            answer.advice = std::make_shared<const Advice>(ready->advise(heapsIn(*ready, sizes, rows), progress));
            return answer;
        },
        [this](Answer answer) {
            game_ = std::move(answer.game);
            now_.advice = std::move(answer.advice);
            publish();
            proceed();
        });
}

void Match::setProblem(const QString& problem)
{
    now_.problem = problem;
    publish();
}

void Match::publish()
{
    patience_.stop();
    shown_ = std::make_shared<const MatchState>(now_);
    emit changed();
}

} // namespace grundyscope
