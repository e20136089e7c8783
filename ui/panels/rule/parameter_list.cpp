#include "ui/panels/rule/parameter_list.h"

#include "core/analysis/sweep/sweep_axis.h"
#include "core/display/view/slider_scale.h"
#include "ui/document/document.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/typed_field.h"

#include <QScopedValueRollback>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace grundyscope {
namespace {

constexpr int mostPlayedSteps = 200;

/// Empty unless the text may be meant as a range, as 1-5 may. Such a text never reaches the document.
QString doubtAbout(const std::string& text)
{
    try {
        refuseDashedRange(text);
        return {};
    } catch (const InputError& error) {
        return QObject::tr("This field takes one number: for the difference write %1. The last button opens the "
                           "slider's range.")
            .arg(QString::fromStdString(error.place().spellings.back()));
    }
}

QToolButton* makeIconToggle(const QString& icon, const QString& name, const QString& spokenName, const QString& tip)
{
    QToolButton* button = named(new QToolButton, name, spokenName, tip);
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setCheckable(true);
    return button;
}

} // namespace

/// One parameter: its slider, its value, a button that plays it, and on request the slider's range and step.
class ParameterRow final : public QWidget {
public:
    ParameterRow(Document& document, ParameterOwner owner, char letter);

    /// Shows what differs from the parameter shown so far.
    void follow(const Parameter& parameter);

private:
    TypedField* makeField(const QString& name, const QString& spokenName, std::string Parameter::* part);
    void slideTo(int stop);
    void showScale();
    void play(bool plays);
    void playOneStep();

    Document& document_;
    ParameterOwner owner_;
    char letter_;
    QString name_{QChar(letter_)};
    Parameter shown_{.value = {}, .least = {}, .most = {}, .step = {}};
    std::vector<std::pair<TypedField*, std::string Parameter::*>> fields_;
    QSlider* slider_ = named(new QSlider(Qt::Horizontal), "slider-" + name_, tr("Parameter %1").arg(name_));
    NoteLabel* message_ = named(new NoteLabel, "message-" + name_);

    /// Moves the slider to its end, a step at a time. Any other change of the inputs stops it.
    QToolButton* player_ = makeIconToggle("play-fill", "play-" + name_, tr("Play %1").arg(name_),
                                          tr("Play the slider to its end, or stop"));
    QTimer playedSteps_;
    bool isPlayingStep_ = false;
};

ParameterRow::ParameterRow(Document& document, ParameterOwner owner, char letter)
    : document_(document), owner_(owner), letter_(letter)
{
    auto* label = new QLabel(name_);
    setWidthOfText(*label, "m");
    label->setBuddy(slider_);
    TypedField* value = makeField("value", tr("Value of %1").arg(name_), &Parameter::value);
    value->setToolTip(tr("Any exact number: 3, 0.25, 1/3, sqrt(2)"));
    setWidthOfText(*value, "000000", 4);
    QToolButton* showRange = makeIconToggle("sliders", "range-" + name_, tr("Range and step of %1").arg(name_),
                                            tr("Change the slider's range and step"));

    QWidget* range = makeHolder(makeRow({}));
    const auto addToRange = [&](const QString& word, const QString& name, std::string Parameter::* part) {
        range->layout()->addWidget(new QLabel(word));
        range->layout()->addWidget(makeField(name, tr("Slider of %1, %2").arg(name_, word), part));
    };
    addToRange(tr("from"), "least", &Parameter::least);
    addToRange(tr("to"), "most", &Parameter::most);
    addToRange(tr("step"), "step", &Parameter::step);
    range->hide();
    setLayout(makeColumn({makeRow({label, slider_, value, player_, showRange}, 3), range, message_}));

    connect(showRange, &QToolButton::toggled, range, &QWidget::setVisible);
    connect(slider_, &QSlider::valueChanged, this, &ParameterRow::slideTo);
    connect(slider_, &QSlider::sliderPressed, this, [this] { player_->setChecked(false); });
    connect(slider_, &QSlider::sliderPressed, &document, &Document::endGesture);
    connect(slider_, &QSlider::sliderReleased, &document, &Document::endGesture);
    connect(player_, &QToolButton::toggled, this, &ParameterRow::play);
    connect(&playedSteps_, &QTimer::timeout, this, &ParameterRow::playOneStep);
    connect(&document, &Document::inputsChanged, this, [this] {
        if (!isPlayingStep_) player_->setChecked(false);
    });
}

TypedField* ParameterRow::makeField(const QString& name, const QString& spokenName, std::string Parameter::* part)
{
    auto* field = new TypedField(document_, name + "-" + name_, spokenName);
    fields_.emplace_back(field, part);
    const auto write = [this, part](Inputs& inputs, const std::string& text) {
        if (doubtAbout(text).isEmpty() && parametersOf(owner_, inputs).contains(letter_))
            parametersOf(owner_, inputs)[letter_].*part = text;
    };
    connect(field, &TypedField::drafted, this, write);
    connect(field, &TypedField::settled, this, [this, write](const std::string& text) {
        if (const QString doubt = doubtAbout(text); !doubt.isEmpty()) return message_->warn(doubt);
        document_.edit(tr("change %1").arg(name_), [&](Inputs& inputs) { write(inputs, text); });
        showScale();
    });
    return field;
}

void ParameterRow::slideTo(int stop)
{
    const std::string value = SliderScale(shown_).valueAt(stop);
    document_.edit(
        tr("slide %1").arg(name_), [&](Inputs& inputs) { parametersOf(owner_, inputs)[letter_].value = value; },
        slider_->isSliderDown() || player_->isChecked() ? slider_->objectName() : QString());
    emit document_.messages().slid();
}

void ParameterRow::follow(const Parameter& parameter)
{
    const Parameter before = std::exchange(shown_, parameter);
    for (const auto& [field, part] : fields_)
        if (parameter.*part != before.*part) field->follow(parameter.*part);
    showScale();
}

void ParameterRow::showScale()
{
    const QSignalBlocker quiet(slider_);
    try {
        const SliderScale scale(shown_);
        slider_->setRange(0, scale.steps());
        slider_->setPageStep(std::max(1, scale.steps() / 10));
        if (const auto stop = scale.nearestStop(shown_.value)) slider_->setValue(*stop);
        slider_->setToolTip(tr("From %1 to %2").arg(scale.valueAt(0).c_str(), scale.valueAt(scale.steps()).c_str()));
        message_->setNote({});
    } catch (const InputError& error) {
        message_->warn(error.what());
    }
    slider_->setEnabled(message_->text().isEmpty());
    player_->setEnabled(message_->text().isEmpty());
}

void ParameterRow::play(bool plays)
{
    constexpr int runMilliseconds = 8000;
    document_.endGesture();
    player_->setIcon(themedIcon(plays ? "pause-fill" : "play-fill"));
    if (!plays) return playedSteps_.stop();
    playedSteps_.start(std::min(600, runMilliseconds / std::clamp(slider_->maximum(), 1, mostPlayedSteps)));
}

void ParameterRow::playOneStep()
{
    if (document_.wasCancelled()) return player_->setChecked(false);
    if (document_.isStale() && !document_.problem()) return; // Each rule gets its turn on the screen.

    const QScopedValueRollback playing(isPlayingStep_, true);
    const int stride = (slider_->maximum() + mostPlayedSteps - 1) / mostPlayedSteps;
    slider_->setValue(slider_->value() == slider_->maximum() ? 0 : slider_->value() + stride);
    if (slider_->value() == slider_->maximum()) player_->setChecked(false);
}

ParameterList::ParameterList(Document& document, ParameterOwner owner, QWidget* parent)
    : ShortColumn(8, parent), document_(document), owner_(owner)
{
    setObjectName("parameters");
    connect(&document, &Document::inputsChanged, this, &ParameterList::follow);
    follow();
}

void ParameterList::follow()
{
    const std::map<char, Parameter>& parameters = parametersOf(owner_, document_.inputs());
    std::vector<ParameterRow*> unused;
    std::erase_if(rows_, [&](const auto& entry) {
        if (!parameters.contains(entry.first)) unused.push_back(entry.second);
        return !parameters.contains(entry.first);
    });

    for (ParameterRow* row : unused) column().removeWidget(row);
    for (int index = 0; const auto& [letter, parameter] : parameters) {
        ParameterRow*& row = rows_[letter];
        if (!row) {
            row = new ParameterRow(document_, owner_, letter);
            column().insertWidget(index, row);
        }
        row->follow(parameter);
        ++index;
    }

    // Not deleted at once: the change may have come from one of them.
    for (ParameterRow* row : unused) {
        row->setParent(nullptr);
        row->deleteLater();
    }
    setHidden(rows_.empty());
}

} // namespace grundyscope
