#include "ui/panels/structure/structure_panel.h"

#include "core/analysis/inverse/partner_rule.h"
#include "core/io/reports/findings_report.h"
#include "core/io/sequences/sequence_reader.h"
#include "core/rules/repeating_edits.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/panels/structure/explanation_box.h"
#include "ui/panels/structure/finding_card.h"
#include "ui/panels/structure/infer_dialog.h"
#include "ui/panels/table/period.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QUrl>

namespace grundyscope {

StructurePanel::StructurePanel(Document& document) : document_(document)
{
    setObjectName("structurePanel");
    followTextSize(*this, [this] { setMinimumWidth(scaledWithText(200)); });
    setFocusProxy(list_);
    problem_->setContentsMargins(12, 8, 12, 2);
    setLayout(makeColumn({problem_, {list_, 1}, new ExplanationBox(document, this)}, 0));
    addMenuActions();
    addCardActions();

    connect(&document, &Document::resultsChanged, this, &StructurePanel::forgetFindings);
    connect(&document.messages(), &Messages::comparisonWanted, this, &StructurePanel::askToCompare,
            Qt::QueuedConnection);
    connect(&document, &Document::stateChanged, this, &StructurePanel::updateState);
    connect(&document, &Document::viewChanged, this, &StructurePanel::followAloneLine);
    connect(&document, &Document::tabChanged, this, &StructurePanel::followAloneLine);
    connect(&document.lines(), &Lines::drawnChanged, this, &StructurePanel::followAloneLine);
    connect(&findingsJob_, &JobRunner::cancelled, this,
            [this] { showSetback(tr("Cancelled"), tr("The search for structure was stopped.")); });
    connect(&findingsJob_, &JobRunner::failed, this,
            [this](const InputError& error) { showSetback(tr("No findings"), error.what()); });
    for (const JobRunner* job : {&lineJob_, &readingJob_, &comparingJob_})
        connect(job, &JobRunner::failed, this, [this](const InputError& error) { problem_->warn(error.what()); });
    updateState();
}

void StructurePanel::addMenuActions()
{
    addMenuEntry(*this, Menu::File, "inferRule", tr("Rule &from a Sequence…"),
                 tr("Paste terms or open a b-file, and get a rule that gives them"), {}, [this] {
                     auto* dialog = new InferDialog(document_, this);
                     dialog->setAttribute(Qt::WA_DeleteOnClose);
                     dialog->open();
                 });
    addMenuEntry(*this, Menu::File, "compareWithSequence", tr("Compare &with a Sequence File…"),
                 tr("Find the shift under which g agrees with a b-file or a list, or where it first differs"), {},
                 [this] { askToCompare({}); });
    copyLatex_ = addMenuEntry(*this, Menu::Edit, "copyFindingsAsLatex", tr("Copy Findings as LaTeX"),
                              tr("Each with its mark of proved or observed"), {}, [this] {
                                  const Results& results = *document_.results();
                                  QGuiApplication::clipboard()->setText(QString::fromStdString(
                                      findingsAsLatex(results.input(), results.lastHeap(), statements())));
                                  emit document_.messages().status(tr("Copied the findings as LaTeX"));
                              });
    list_->addAction(copyLatex_);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    openPartner_ = addMenuEntry(*this, Menu::Edit, "openPartner", tr("Switch to the Part&ner Rule"),
                                tr("Go from regular Maximum Nim to Minimum Nim with min = max + 1, or back"), {},
                                [this] { openPartner(); });
    searchOeis_ = addMenuEntry(
        *this, Menu::View, "searchOeis", tr("Search the &OEIS"),
        tr("Look up the first terms of g in the On-Line Encyclopedia of Integer Sequences, in your browser"), {},
        [this] {
            const QUrl url(QString::fromStdString(oeisSearchUrl(*document_.results()->g())));
            if (!QDesktopServices::openUrl(url))
                emit document_.messages().status(tr("No browser could be opened for %1").arg(url.toString()));
        });
}

void StructurePanel::addCardActions()
{
    repeatEdits_ = makeAction(this, "repeatEdits", {}, tr("Make these cells the period of the whole table"), {},
                              [this] { repeatEdits(); });

    findPeriod_ = makeAction(this, "findPeriod", {}, tr("Go on computing until a period is proved, or you cancel"), {},
                             [this] { document_.findPeriod(); });
    lookAgain_ = makeAction(this, "lookAgain", {}, tr("Start the search again"), {}, [this] { lookForFindings(); });

    stopComparing_ = makeAction(this, "stopComparing", {}, tr("Stop comparing with this file"), {}, [this] {
        compared_.reset();
        document_.lines().setFile(nullptr);
        compare();
        present();
    });
}

void StructurePanel::addLinksTo(FindingCard& card) const
{
    using Topic = Statement::Topic;
    const Statement& statement = card.statement();
    if (showsSetback_) card.offer(tr("Look again"), lookAgain_);
    if (!findings_ || lineFindings_) return;

    if (!statement.conditions.empty()) {
        QAction* take =
            makeAction(&card, "takeAsConjecture", {}, tr("Put this into a line, to change and test it"), {},
                       [this, texts = statement.conditions] { emit document_.messages().conjecturesOffered(texts); });
        card.offer(tr("Vary"), take).showOnlyWhenNear();
    }
    // The partner's values count the losing heaps, so it is offered there too, in plain sight.
    const bool leadsToPartner = statement.topic == Topic::Partner || statement.topic == Topic::LosingHeaps;
    if (leadsToPartner && findings_->theorems.hasStatementOn(Statement::Topic::Partner))
        card.offer(tr("Partner rule"), openPartner_);
    if (statement.topic == Topic::Period && findings_->theorems.periodSoughtTo)
        card.offer(tr("Find the period"), findPeriod_);
    if (statement.topic == Topic::Edits) card.offer(tr("Repeat as period"), repeatEdits_);
    if (statement.topic == Topic::Comparison) card.offer(tr("Remove"), stopComparing_);
    if (statement.topic == Topic::Oeis && !statement.isMinor)
        card.offer(tr("Search the OEIS"), searchOeis_).showOnlyWhenNear();
}

void StructurePanel::showEvent(QShowEvent*)
{
    if (!findings_ && !findingsJob_.isBusy()) lookForFindings();
}

void StructurePanel::forgetFindings()
{
    findings_.reset();
    boardFindings_.reset();
    showsSetback_ = false;
    comparison_.reset();
    findingsJob_.abandon();
    comparingJob_.abandon();
    problem_->setNote({});
    if (!document_.results()) list_->setStatements({});
    updateState();
    if (isVisible()) lookForFindings();
}

void StructurePanel::lookForFindings()
{
    if (!document_.results()) return;
    showsSetback_ = false;
    updateState();
    using Both = std::pair<Findings, std::optional<BoardFindings>>;
    findingsJob_.start(
        [results = document_.results()](const Progress& progress) {
            if (results->board()) return Both(Findings(), findStructure(*results->board(), progress));
            return Both(findStructure(*results, builtInKnownRules(), progress), std::nullopt);
        },
        [this](Both found) {
            std::tie(findings_, boardFindings_) = std::move(found);
            document_.setScale(findings_->scale);
            present();
        });
    compare();
}

void StructurePanel::followAloneLine()
{
    const bool showsBoard = document_.view().tab == Tab::Map && document_.inputs().rule.hasTwoHeaps();
    const CalculatedPointer alone = showsBoard ? nullptr : document_.lines().alone();
    if (std::exchange(alone_, alone) == alone) return;
    lineJob_.abandon();
    if (!alone) {
        lineFindings_.reset();
        return present();
    }
    lineJob_.start([alone](const Progress& progress) { return findStructure(alone, progress); },
                   [this](LineFindings findings) {
                       lineFindings_ = std::move(findings);
                       present();
                   });
}

void StructurePanel::askToCompare(SeriesChoice choice)
{
    emit wanted();
    if (const QString path = chooseSequenceFile(this, tr("Compare with a Sequence")); !path.isEmpty())
        compareWith(path, choice);
}

void StructurePanel::compareWith(const QString& path, SeriesChoice choice)
{
    readingJob_.start(
        [path, choice](const Progress& progress) {
            return std::make_shared<const NamedSequence>(NamedSequence{
                QFileInfo(path).fileName().toStdString(),
                parseFile(path, [&](std::string_view text) { return parseSequence(text, progress); }), choice});
        },
        [this](std::shared_ptr<const NamedSequence> sequence) {
            problem_->setNote({});
            compared_ = std::move(sequence);
            document_.lines().setFile({compared_, &compared_->sequence});
            compare();
        });
}

void StructurePanel::compare()
{
    comparison_.reset();
    comparingJob_.abandon();
    if (!compared_ || !document_.results()) return;
    comparingJob_.start(
        [results = document_.results(), compared = compared_](const Progress& progress) {
            return compareSeries(*results, compared->with, compared->sequence, progress);
        },
        [this](const Comparison& comparison) {
            comparison_ = comparison;
            present();
        });
}

std::vector<Statement> StructurePanel::statements() const
{
    if (lineFindings_) return statementsOf(*lineFindings_);
    std::vector<Statement> all = boardFindings_ ? statementsOf(*boardFindings_) : statementsOf(*findings_);
    if (comparison_) all.insert(all.begin(), statementOf(*comparison_, compared_->name));
    return all;
}

void StructurePanel::present()
{
    if (!findings_) return;
    std::vector<Statement> all = statements();
    // A newcomer's first screen has only the three findings that the picture is about.
    constexpr std::size_t atOpening = 3;
    if (document_.inputs() == openingStudy(builtInPresets()).inputs && all.size() > atOpening)
        for (Statement& statement : std::span(all).subspan(atOpening)) statement.isMinor = true;
    list_->setStatements(std::move(all));
    updateState();
}

void StructurePanel::showSetback(const QString& title, const QString& text)
{
    showsSetback_ = true;
    list_->setStatements({{.title = title.toStdString(), .text = text.toStdString()}});
    updateState();
}

void StructurePanel::updateState()
{
    const bool isCurrent = findings_ && !document_.isStale();
    list_->setCurrent(findings_.has_value());
    searchOeis_->setEnabled(document_.results() != nullptr);
    openPartner_->setEnabled(isCurrent && findings_->theorems.hasStatementOn(Statement::Topic::Partner));
    findPeriod_->setEnabled(isCurrent);
    copyLatex_->setEnabled(isCurrent);
    repeatEdits_->setEnabled(isCurrent && findings_->theorems.hasStatementOn(Statement::Topic::Edits));

    if (isCurrent || showsSetback_) {
        dimming_.stop();
        list_->widget()->setEnabled(true);
    } else if (!dimming_.isActive()) {
        dimming_.start();
    }
}

void StructurePanel::dim()
{
    if (findingsJob_.isBusy())
        list_->setStatements({{.title = tr("Looking for structure…").toStdString(),
                               .text = tr("Each finding is tested on every term.").toStdString()}});
    list_->widget()->setEnabled(false);
}

void StructurePanel::openPartner()
{
    const RuleInput partner = partnerOf(document_.inputs().rule, findings_->theorems);
    document_.edit(tr("switch to the partner rule"), [&](Inputs& inputs) { inputs.rule = partner; });
}

void StructurePanel::repeatEdits()
{
    const RepeatingEdits edits = findRepeatingEdits(document_.inputs().rule.edits).value();
    const HeapRange onePeriod{edits.cells.first, edits.cells.first + edits.length - 1};
    if (document_.inputs().rule.kind == scriptKind) return repeatAsPeriod(document_, edits.bound, onePeriod);

    // The later periods then equal the formula, so their edits go in the same undo step.
    document_.undoStack().beginMacro(tr("repeat as period"));
    repeatAsPeriod(document_, edits.bound, onePeriod);
    document_.edit({},
                   [&](Inputs& inputs) { inputs.rule.edits = inputs.rule.edits.without(edits.bound, edits.cells); });
    document_.undoStack().endMacro();
}

} // namespace grundyscope
