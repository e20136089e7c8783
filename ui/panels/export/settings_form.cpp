#include "ui/panels/export/settings_form.h"

#include "ui/figure/export/figure_export.h"
#include "ui/figure/export/ready_sizes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace grundyscope {
namespace {

template <class Widget> Widget* makeField(const char* name, const QString& accessibleName)
{
    auto* field = new Widget;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    return field;
}

QLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) row->addWidget(widget);
    return row;
}

} // namespace

template <class Change> void SettingsForm::change(Change apply)
{
    apply();
    const auto* ready = std::ranges::find_if(readySizes, [this](const ReadySize& size) {
        ExportSettings resized = settings_;
        size.applyTo(resized);
        return resized == settings_;
    });
    ready_->setCurrentIndex(ready == readySizes.end() ? -1 : static_cast<int>(ready - readySizes.begin()));
    emit changed();
}

SettingsForm::SettingsForm(const ExportSettings& settings, const QString& rule)
    : settings_(settings),
      ready_(makeField<QComboBox>("readySize", tr("Ready size"))),
      width_(makeField<QDoubleSpinBox>("width", tr("Width"))),
      height_(makeField<QDoubleSpinBox>("height", tr("Height"))),
      unit_(makeField<QComboBox>("unit", tr("Unit"))),
      dpi_(makeField<QSpinBox>("dpi", tr("Pixels an inch"))),
      font_(makeField<QDoubleSpinBox>("fontSize", tr("Font size")))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(9);

    auto* format = makeField<QComboBox>("format", tr("Format"));
    format->addItems({tr("PNG, which reopens as this study"), tr("PDF"), tr("SVG")});
    format->setCurrentIndex(static_cast<int>(settings.format));
    connect(format, &QComboBox::currentIndexChanged, this,
            [this](int index) { change([&] { settings_.format = static_cast<FigureFormat>(index); }); });
    form->addRow(tr("&Format"), format);
    difference_ = makeSwitch("showsDifference", "&n − g(n)", &ExportSettings::showsDifference);
    connect(difference_, &QCheckBox::toggled, this, [this](bool isOn) {
        if (isOn) emit differenceWanted();
    });
    seriesRow_ = rowOf({makeSwitch("showsValues", "&g(n)", &ExportSettings::showsValues), difference_});
    form->addRow(tr("Series"), seriesRow_);
    addSizeRows();

    title_ = makeField<QLineEdit>("title", tr("Title"));
    title_->setText(QString::fromStdString(settings.title));
    title_->setPlaceholderText(rule);
    title_->setEnabled(settings.showsTitle);
    connect(title_, &QLineEdit::textChanged, this,
            [this](const QString& text) { change([&] { settings_.title = text.toStdString(); }); });
    QCheckBox* showsTitle = makeSwitch("showsTitle", tr("&Title"), &ExportSettings::showsTitle);
    connect(showsTitle, &QCheckBox::toggled, title_, &QWidget::setEnabled);
    form->addRow(showsTitle, title_);
    form->addRow(makeSwitch("showsLegend", tr("&Legend"), &ExportSettings::showsLegend));
    form->addRow(makeSwitch("transparent", tr("Transparent &background"), &ExportSettings::transparent));
    change([this] { showSize(); });
}

void SettingsForm::showForMap(const QString& title)
{
    static_cast<QFormLayout*>(layout())->setRowVisible(seriesRow_, false);
    title_->setPlaceholderText(title);
}

void SettingsForm::showDiagonalHidden(bool isHidden)
{
    const QSignalBlocker blocker(difference_);
    difference_->setChecked(settings_.showsDifference && !isHidden);
}

void SettingsForm::addSizeRows()
{
    for (const ReadySize& size : readySizes) ready_->addItem(tr(size.title));
    ready_->setPlaceholderText(tr("Custom"));
    unit_->addItems({tr("px"), tr("cm"), tr("in"), tr("mm")});
    for (QDoubleSpinBox* length : {width_, height_}) length->setRange(0, 99'999);
    dpi_->setRange(ExportSettings::leastDpi, ExportSettings::mostDpi);
    dpi_->setSingleStep(50);
    dpi_->setSuffix(tr(" dpi"));
    font_->setRange(ExportSettings::leastFontPoints, ExportSettings::mostFontPoints);
    font_->setDecimals(1);
    font_->setSuffix(tr(" pt"));

    auto* form = static_cast<QFormLayout*>(layout());
    form->addRow(tr("Si&ze for"), ready_);
    form->addRow(tr("Size"), rowOf({width_, height_, unit_}));
    form->addRow(tr("&Resolution"), dpi_);
    form->addRow(tr("F&ont size"), font_);

    connect(ready_, &QComboBox::activated, this, [this](int index) {
        change([&] { readySizes.at(index).applyTo(settings_); });
        showSize();
    });
    connect(unit_, &QComboBox::activated, this, [this](int index) { changeUnit(static_cast<LengthUnit>(index)); });
    connect(dpi_, &QSpinBox::valueChanged, this, [this](int dpi) { change([&] { settings_.dpi = dpi; }); });
    for (const auto& [field, member] : {std::pair{width_, &ExportSettings::width},
                                        {height_, &ExportSettings::height},
                                        {font_, &ExportSettings::fontPoints}})
        connect(field, &QDoubleSpinBox::valueChanged, this,
                [this, target = member](double value) { change([&] { settings_.*target = value; }); });
}

QCheckBox* SettingsForm::makeSwitch(const char* name, const QString& text, bool ExportSettings::* member)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(settings_.*member);
    connect(box, &QCheckBox::toggled, this, [this, member](bool isOn) { change([&] { settings_.*member = isOn; }); });
    return box;
}

void SettingsForm::changeUnit(LengthUnit unit)
{
    change([&] {
        const double factor = pixelsIn(settings_.unit, settings_.dpi) / pixelsIn(unit, settings_.dpi);
        const double precision = unit == LengthUnit::Pixel ? 1 : 100;
        for (double* length : {&settings_.width, &settings_.height})
            *length = std::round(*length * factor * precision) / precision;
        settings_.unit = unit;
    });
    showSize();
}

void SettingsForm::showSize()
{
    const std::array blockers{QSignalBlocker(width_), QSignalBlocker(height_), QSignalBlocker(dpi_),
                              QSignalBlocker(font_)};
    const bool inPixels = settings_.unit == LengthUnit::Pixel;
    for (QDoubleSpinBox* length : {width_, height_}) {
        length->setDecimals(inPixels ? 0 : 2);
        length->setSingleStep(inPixels ? 100 : 0.5);
    }
    width_->setValue(settings_.width);
    height_->setValue(settings_.height);
    unit_->setCurrentIndex(static_cast<int>(settings_.unit));
    dpi_->setValue(settings_.dpi);
    font_->setValue(settings_.fontPoints);
}

} // namespace grundyscope
