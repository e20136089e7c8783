#include "ui/panels/map/map_controls.h"

#include "core/analysis/map/map_window.h"
#include "core/base/whole_number.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/typed_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace grundyscope {
namespace {

constexpr int testedLineRole = Qt::UserRole + 1;

QComboBox* makeMapChooser(const QString& name, const QString& meaning)
{
    QComboBox* box = named(new QComboBox, name, meaning, meaning);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return box;
}

std::optional<MapPlan> planOrNone(const Study& study)
{
    try {
        return planMapOf(study);
    } catch (const InputError&) {
        return std::nullopt; // The tab names the fault.
    }
}

} // namespace

MapControls::MapControls(Document& document) : document_(document)
{
    setLayout(makeColumn({makeSweepRow(), makeShowRow()}, 4, {10, 6, 10, 2}));
    connect(&document, &Document::inputsChanged, this, &MapControls::refresh);
    connect(&document, &Document::viewChanged, this, &MapControls::refresh);
}

void MapControls::askForValues()
{
    if (!axes_[0].values->isVisible()) return;
    axes_[0].values->setFocus();
    axes_[0].values->selectAll();
}

QWidget* MapControls::makeSweepRow()
{
    QBoxLayout* row = makeRow({new QLabel(tr("Sweep"))});
    for (std::size_t index = 0; index < axes_.size(); ++index) {
        Axis& axis = axes_[index];
        const QString number = QString::number(index + 1);
        axis.letter = makeMapChooser("mapLetter" + number,
                                     index == 0 ? tr("The letter to sweep") : tr("A second letter to sweep, or none"));
        axis.values = new TypedField(document_, "mapValues" + number, tr("Its values"));
        axis.values->setToolTip(
            tr("A range such as 2..20, one with a step such as 0.1..0.9:0.1, or a list such as 2,3,5"));
        connect(axis.letter, &QComboBox::activated, this,
                [this, index] { chooseLetter(index, static_cast<char>(axes_[index].letter->currentData().toInt())); });
        connect(axis.values, &TypedField::settled, this,
                [this, index](const std::string& text) { typeValues(index, text); });
        row->addWidget(axis.letter);
        row->addWidget(axis.values, 3);
    }
    lastHeap_ = new TypedField(document_, "mapLastHeap", tr("The largest heap of each rule"));
    lastHeap_->setToolTip(lastHeap_->accessibleName());
    connect(lastHeap_, &TypedField::settled, this, &MapControls::typeLastHeap);
    lastHeapPart_ = makeHolder(makeRow({new QLabel("N"), {lastHeap_, 1}}));
    row->addWidget(lastHeapPart_, 2);
    for (TypedField* field : {axes_[0].values, axes_[1].values, lastHeap_})
        connect(field, &QLineEdit::returnPressed, this, &MapControls::entered);
    return sweepRow_ = makeHolder(row);
}

QLayout* MapControls::makeShowRow()
{
    form_ = makeMapChooser("mapForm",
                           tr("One picture of all the rules, a table of their findings, or a small plot of each"));
    form_->addItems({tr("Picture"), tr("Table"), tr("Small plots")});
    connect(form_, &QComboBox::activated, this,
            [this](int index) { change([&](MapSettings& map) { map.form = static_cast<MapForm>(index); }); });

    shown_ = makeMapChooser("mapShown", tr("What the colors show"));
    connect(shown_, &QComboBox::activated, this, [this] {
        change([this](MapSettings& map) {
            const QVariant line = shown_->currentData(testedLineRole);
            map.testedLine = line.isValid() ? std::optional(line.toInt()) : std::nullopt;
            if (!line.isValid()) map.shown = static_cast<MapQuantity>(shown_->currentData().toInt());
            map.logarithmic.reset();
        });
    });

    logarithmic_ = named(new QCheckBox(tr("log")), "mapLog", {}, tr("A logarithmic color scale"));
    connect(logarithmic_, &QCheckBox::clicked, this,
            [this](bool isOn) { change([&](MapSettings& map) { map.logarithmic = isOn; }); });

    refine_ = named(new QPushButton(tr("Refine")), "mapRefine", {},
                    tr("After zooming into a letter with a fractional step: sweep the part in view in finer steps"));
    connect(refine_, &QPushButton::clicked, this, [this] {
        if (const auto letters = finerLetters())
            change([&](MapSettings& map) {
                map.swept = *letters;
                map.zoom->rows = {0, limits::lastHeap};
                if (letters->size() == 2) map.zoom.reset();
            });
    });

    auto* csv = named(new QPushButton(tr("CSV…")), "mapCsv", {}, tr("Save the cells, or the table in the order shown"));
    connect(csv, &QPushButton::clicked, this, &MapControls::csvWanted);
    return makeRow({form_, shown_, logarithmic_, spareRoom, refine_, csv});
}

void MapControls::change(const std::function<void(MapSettings&)>& apply)
{
    const std::vector<SweptLetter> swept = sweptLettersOf(document_.study());
    document_.changeView([&](View& view) {
        view.map.swept = swept;
        apply(view.map);
    });
}

void MapControls::chooseLetter(std::size_t axis, char letter)
{
    change([&](MapSettings& map) {
        std::vector<SweptLetter>& swept = map.swept;
        const auto other = std::ranges::find(swept, letter, &SweptLetter::letter);
        if (letter == 0)
            swept.resize(std::min(swept.size(), axis));
        else if (other != swept.end())
            std::swap(*other, swept[std::min(axis, swept.size() - 1)]);
        else
            (axis < swept.size() ? swept[axis] : swept.emplace_back()) =
                SweptLetter{letter, rangeOf(document_.inputs().rule.parameters.at(letter))};
        map.zoom.reset();
    });
    refresh();
}

void MapControls::typeValues(std::size_t axis, const std::string& text)
{
    if (std::exchange(shownTexts_[axis], text) == text) return;
    change([&](MapSettings& map) {
        if (axis < map.swept.size()) map.swept[axis].values = text;
        map.zoom.reset();
    });
}

void MapControls::typeLastHeap(const std::string& text)
{
    try {
        const Heap lastHeap = parseLastHeap(text);
        lastHeap_->markFault(std::nullopt);
        if (std::exchange(shownTexts_.back(), withCommas(lastHeap)) != withCommas(lastHeap))
            change([&](MapSettings& map) { map.lastHeap = lastHeap; });
    } catch (const InputError& error) {
        lastHeap_->markFault(Place());
        emit refused(error.what());
    }
}

/// The swept letters over the cells in view, if some of them then has finer steps.
std::optional<std::vector<SweptLetter>> MapControls::finerLetters() const
{
    const std::optional<MapPlan> plan = planOrNone(document_.study());
    const std::optional<MapBlock>& zoom = document_.view().map.zoom;
    if (!plan || !zoom) return std::nullopt;
    const MapBlock cells = MapWindow::showing(zoom, {{0, plan->x().size() - 1}, {0, plan->y().size() - 1}}).cells();
    std::vector<SweptLetter> letters;
    bool isFiner = false;
    for (const auto& [axis, inView] : {std::pair(plan->x(), cells.columns), std::pair(plan->y(), cells.rows)}) {
        if (axis.swept == nullptr) continue;
        constexpr std::size_t fewestRefined = 64;
        const auto finer =
            finerRange(*axis.swept, inView.first, inView.last, std::max(axis.swept->size(), fewestRefined));
        letters.push_back({axis.swept->letter, finer.value_or(axis.swept->text)});
        isFiner = isFiner || finer;
    }
    return isFiner ? std::optional(letters) : std::nullopt;
}

void MapControls::refresh()
{
    if (!isVisible()) return;
    const RuleInput& rule = document_.inputs().rule;
    const std::vector<SweptLetter> swept = sweptLettersOf(document_.study());
    for (std::size_t index = 0; index < axes_.size(); ++index) {
        const auto [letters, values] = axes_[index];
        letters->clear();
        if (index > 0) letters->addItem(tr("heaps"), 0);
        if (index == 0 && hasBoard(rule) && !rule.hasTwoHeaps())
            letters->addItem(QString::fromStdString(familyOf(rule).secondCoordinate), 0);
        for (const auto& [letter, slider] : rule.parameters) letters->addItem(QChar(letter), int{letter});
        const bool isSwept = index < swept.size();
        letters->setCurrentIndex(isSwept ? letters->findData(int{swept[index].letter}) : 0);
        letters->setVisible(index == 0 || (rule.parameters.size() > 1 && !swept.empty()));
        values->setVisible(isSwept);
        if (isSwept && std::exchange(shownTexts_[index], swept[index].values) != swept[index].values)
            values->follow(swept[index].values);
    }
    sweepRow_->setVisible(!rule.hasTwoHeaps() || !swept.empty());
    lastHeapPart_->setVisible(!rule.hasTwoHeaps());
    form_->setVisible(!rule.hasTwoHeaps() || !rule.parameters.empty() || document_.view().map.form != MapForm::Picture);
    showPlan(planOrNone(document_.study()));
}

void MapControls::offerConditions()
{
    const int widest = 14 * fontMetrics().height();
    for (const std::size_t line : conditionsAmongLines(document_.inputs())) {
        const QString text = QString::fromStdString(document_.inputs().conjectures.texts[line]);
        const int item = shown_->count(), number = static_cast<int>(line) + 1;
        shown_->addItem(fontMetrics().elidedText(tr("Where %1").arg(text), Qt::ElideRight, widest),
                        static_cast<int>(MapQuantity::Holds));
        shown_->setItemData(item, number, testedLineRole);
        if (document_.view().map.testedLine == number) shown_->setCurrentIndex(item);
    }
}

void MapControls::showPlan(const std::optional<MapPlan>& plan)
{
    const MapSettings& map = document_.view().map;
    const std::string lastHeap =
        withCommas(plan ? plan->rules.lastHeap : map.lastHeap.value_or(document_.inputs().lastHeap));
    if (std::exchange(shownTexts_.back(), lastHeap) != lastHeap) lastHeap_->follow(lastHeap);
    form_->setCurrentIndex(static_cast<int>(map.form));
    for (QWidget* part : QWidgetList{shown_, logarithmic_, refine_})
        part->setVisible(plan && map.form == MapForm::Picture);
    if (!plan) return;

    const bool isPair = plan->rules.rule.hasTwoHeaps();
    if (isPair) refine_->hide();
    shown_->clear();
    for (const MapQuantity quantity : quantitiesOf(plan->kind()))
        shown_->addItem(quantity == MapQuantity::Zeros && isPair
                            ? tr("Losing positions")
                            : QString::fromStdString(std::string(traitsOf(quantity).name)),
                        static_cast<int>(quantity));
    shown_->setCurrentIndex(shown_->findData(static_cast<int>(plan->shown)));
    if (canMapConjecture(plan->rules)) offerConditions();
    logarithmic_->setChecked(map.logarithmic.value_or(traitsOf(plan->shown).isLogarithmic));
    logarithmic_->setEnabled(plan->shown != MapQuantity::Zeros && plan->shown != MapQuantity::Holds);
    refine_->setEnabled(finerLetters().has_value());
}

} // namespace grundyscope
