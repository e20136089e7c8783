#include "ui/panels/rule/parameter_row.h"

#include "core/analysis/sweep/sweep_axis.h"
#include "core/display/view/slider_scale.h"
#include "ui/document/document.h"
#include "ui/panels/rule/slider_player.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/typed_field.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace grundyscope {
namespace {

/// Empty unless the text may be meant as a range, as 1-5 may. Such a text never reaches the document.
QString doubtAbout(const std::string& text)
{
    try {
        refuseDashedRange(text);
        return {};
    } catch (const InputError& error) {
        return ParameterRow::tr("This field takes one number: for the difference write %1. The last button opens the "
                                "slider's range.")
            .arg(QString::fromStdString(error.place().spellings.back()));
    }
}

} // namespace

ParameterRow::ParameterRow(Document& document, ParameterOwner owner, char letter)
    : document_(document),
      owner_(owner),
      letter_(letter),
      name_(QChar(letter)),
      slider_(new QSlider(Qt::Horizontal)),
      player_(new SliderPlayer(document, *slider_)),
      message_(new NoteLabel)
{
    auto* label = new QLabel(name_);
    setWidthOfText(*label, "m");
    label->setBuddy(slider_);
    slider_->setObjectName("slider-" + name_);
    slider_->setAccessibleName(tr("Parameter %1").arg(name_));
    player_->setObjectName("play-" + name_);
    player_->setAccessibleName(tr("Play %1").arg(name_));
    message_->setObjectName("message-" + name_);

    auto* value = new TypedField(document, "value-" + name_, tr("Value of %1").arg(name_));
    value->setToolTip(tr("Any exact number: 3, 0.25, 1/3, sqrt(2)"));
    setWidthOfText(*value, "000000", 4);
    bind(value, &Parameter::value);

    auto* showRange = new QToolButton;
    showRange->setObjectName("range-" + name_);
    showRange->setAccessibleName(tr("Range and step of %1").arg(name_));
    showRange->setToolTip(tr("Change the slider's range and step"));
    showRange->setIcon(themedIcon("sliders"));
    showRange->setAutoRaise(true);
    showRange->setCheckable(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{label, slider_, value, player_, showRange})
        row->addWidget(part);
    QWidget* rangeRow = makeRangeRow();
    column->addWidget(rangeRow);
    column->addWidget(message_);
    rangeRow->hide();

    connect(showRange, &QToolButton::toggled, rangeRow, &QWidget::setVisible);
    connect(slider_, &QSlider::valueChanged, this, &ParameterRow::slideTo);
    connect(slider_, &QSlider::sliderPressed, &document, &Document::endGesture);
    connect(slider_, &QSlider::sliderReleased, &document, &Document::endGesture);
    connect(player_, &SliderPlayer::toggled, &document, &Document::endGesture);
}

QWidget* ParameterRow::makeRangeRow()
{
    auto* rangeRow = new QWidget;
    auto* row = new QHBoxLayout(rangeRow);
    row->setContentsMargins({});
    const auto add = [&](const QString& word, const QString& name, std::string Parameter::* part) {
        auto* field = new TypedField(document_, name + "-" + name_, tr("Slider of %1, %2").arg(name_, word));
        row->addWidget(new QLabel(word));
        row->addWidget(field);
        bind(field, part);
    };
    add(tr("from"), "least", &Parameter::least);
    add(tr("to"), "most", &Parameter::most);
    add(tr("step"), "step", &Parameter::step);
    return rangeRow;
}

void ParameterRow::bind(TypedField* field, std::string Parameter::* part)
{
    fields_.emplace_back(field, part);
    const auto write = [this, part](Inputs& inputs, const std::string& text) {
        if (doubtAbout(text).isEmpty() && parametersOf(owner_, inputs).contains(letter_))
            parametersOf(owner_, inputs)[letter_].*part = text;
    };
    connect(field, &TypedField::drafted, this, write);
    connect(field, &TypedField::settled, this, [this, write](const std::string& text) {
        if (const QString doubt = doubtAbout(text); !doubt.isEmpty())
            return message_->setNote(doubt, NoteLabel::Tone::Warning);
        document_.edit(tr("change %1").arg(name_), [&](Inputs& inputs) { write(inputs, text); });
        showScale();
    });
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
        slider_->setEnabled(true);
        player_->setEnabled(true);
        message_->setNote({});
    } catch (const InputError& error) {
        slider_->setEnabled(false);
        player_->setEnabled(false);
        message_->setNote(error.what(), NoteLabel::Tone::Warning);
    }
}

} // namespace grundyscope
