#include "ui/panels/export/settings_form.h"

#include "core/display/view/view_range.h"
#include "ui/figure/export/figure_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>
#include <type_traits>

namespace grundyscope {
namespace {

/// When `field` sends `signal`, calls apply(the settings, what it sends).
template <class Field, class Sent, class Apply>
void changeOn(Document& document, std::type_identity_t<Field>* field, void (Field::*signal)(Sent), Apply apply)
{
    QObject::connect(field, signal, &document, [&document, apply](Sent sent) {
        ExportSettings settings = document.study().figure;
        apply(settings, sent);
        document.setExportSettings(settings);
    });
}

/// Calls show(the settings) now and whenever they change, while `field` keeps quiet.
template <class Show> void followSettings(Document& document, QWidget* field, Show show)
{
    const auto refresh = [&document, field, show] {
        const QSignalBlocker quiet(field);
        show(document.study().figure);
    };
    QObject::connect(&document, &Document::exportSettingsChanged, field, refresh);
    refresh();
}

/// The box must have its range and decimals.
template <class Box, class Number> void bindNumber(Document& document, Box* box, Number ExportSettings::* member)
{
    changeOn(document, box, &Box::valueChanged, [member](ExportSettings& now, Number number) { now.*member = number; });
    followSettings(document, box, [box, member](const ExportSettings& now) {
        if (box->value() != now.*member) box->setValue(now.*member); // Or it would rewrite what is being typed.
    });
}

QCheckBox* makeSwitch(Document& document, const char* name, const QString& text, bool ExportSettings::* member)
{
    QCheckBox* box = named(new QCheckBox(text), name);
    box->setChecked(document.study().figure.*member);
    changeOn(document, box, &QCheckBox::toggled, [member](ExportSettings& now, bool isOn) { now.*member = isOn; });
    return box;
}

QWidget* makeLength(Document& document, const char* name, const QString& text, double ExportSettings::* member)
{
    auto* box = named(new QDoubleSpinBox, name, text);
    box->setRange(0, 99'999);
    followSettings(document, box, [box](const ExportSettings& now) {
        const int decimals = now.unit == LengthUnit::Pixel ? 0 : 2;
        if (box->decimals() != decimals) box->setDecimals(decimals);
        box->setSingleStep(decimals == 0 ? 100 : 0.5);
    });
    bindNumber(document, box, member);
    return box;
}

void convertToUnit(ExportSettings& settings, int index)
{
    const auto unit = static_cast<LengthUnit>(index);
    const double factor = pixelsIn(settings.unit, settings.dpi) / pixelsIn(unit, settings.dpi);
    const double precision = unit == LengthUnit::Pixel ? 1 : 100;
    for (double* length : {&settings.width, &settings.height})
        *length = std::round(*length * factor * precision) / precision;
    settings.unit = unit;
}

void addSizeRows(QFormLayout& form, Document& document)
{
    auto* ready = named(new QComboBox, "readySize", QObject::tr("Ready size"));
    for (const ReadySize& size : readySizes) ready->addItem(QObject::tr(size.title));
    ready->setPlaceholderText(QObject::tr("Custom"));
    changeOn(document, ready, &QComboBox::activated,
             [](ExportSettings& now, int index) { readySizes.at(index).applyTo(now); });
    form.addRow(QObject::tr("Si&ze for"), ready);

    auto* unit = named(new QComboBox, "unit", QObject::tr("Unit"));
    unit->addItems({QObject::tr("px"), QObject::tr("cm"), QObject::tr("in"), QObject::tr("mm")});
    changeOn(document, unit, &QComboBox::activated, convertToUnit);
    followSettings(document, unit, [ready, unit](const ExportSettings& now) {
        const auto* chosen = std::ranges::find_if(readySizes, [&](const ReadySize& size) {
            ExportSettings resized = now;
            size.applyTo(resized);
            return resized == now;
        });
        ready->setCurrentIndex(chosen == readySizes.end() ? -1 : static_cast<int>(chosen - readySizes.begin()));
        unit->setCurrentIndex(static_cast<int>(now.unit));
    });
    form.addRow(QObject::tr("Size"),
                makeRow({makeLength(document, "width", QObject::tr("Width"), &ExportSettings::width),
                         makeLength(document, "height", QObject::tr("Height"), &ExportSettings::height), unit}));

    auto* dpi = named(new QSpinBox, "dpi", QObject::tr("Pixels an inch"));
    dpi->setRange(ExportSettings::leastDpi, ExportSettings::mostDpi);
    dpi->setSingleStep(50);
    dpi->setSuffix(QObject::tr(" dpi"));
    bindNumber(document, dpi, &ExportSettings::dpi);
    form.addRow(QObject::tr("&Resolution"), dpi);

    auto* font = named(new QDoubleSpinBox, "fontSize", QObject::tr("Font size"));
    font->setRange(ExportSettings::leastFontPoints, ExportSettings::mostFontPoints);
    font->setDecimals(1);
    font->setSuffix(QObject::tr(" pt"));
    bindNumber(document, font, &ExportSettings::fontPoints);
    form.addRow(QObject::tr("F&ont size"), font);
}

/// Two boxes to check, each in a half of the row, so that those of all rows line up.
QLayout* makePairOfBoxes(QCheckBox* first, QCheckBox* second)
{
    for (QCheckBox* box : {first, second}) box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return makeRow({{first, 1}, {second, 1}});
}

void addAxesRows(QFormLayout& form, Document& document)
{
    const auto makeLogSwitch = [&document](const QString& text, bool View::* axis) {
        auto* box = new QCheckBox(text);
        box->setChecked(document.view().*axis);
        QObject::connect(box, &QCheckBox::toggled, box,
                         [&document, axis](bool isOn) { document.changeView([&](View& view) { view.*axis = isOn; }); });
        return box;
    };
    form.addRow(QObject::tr("Axes"), makePairOfBoxes(makeLogSwitch(QObject::tr("Log n axis"), &View::logHeaps),
                                                     makeLogSwitch(QObject::tr("Log value axis"), &View::logValues)));

    auto* range = named(new QLineEdit(QString::fromStdString(describe(document.view().valueRange))), "valueRange",
                        QObject::tr("Value range"));
    range->setPlaceholderText(QObject::tr("all, or such as 0:12"));
    auto* fault = new NoteLabel;
    form.addRow(QObject::tr("&Value range"), range);
    form.addRow(fault);
    QObject::connect(range, &QLineEdit::textChanged, range, [&document, fault](const QString& text) {
        try {
            const ValueRange typed = parseValueRange(text.toStdString());
            fault->setNote({});
            document.changeView([&](View& view) {
                if (std::exchange(view.valueRange, typed) != typed) view.differenceRange = {};
            });
        } catch (const InputError& error) {
            fault->warn(error.what());
        }
    });
}

} // namespace

QWidget* makeSettingsForm(Document& document, const QString& title, bool isOfPlots)
{
    const ExportSettings& settings = document.study().figure;
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->setVerticalSpacing(9);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    auto* format = named(new QComboBox, "format", QObject::tr("Format"));
    format->addItems({QObject::tr("PNG, which reopens as this study"), QObject::tr("PDF"), QObject::tr("SVG")});
    format->setCurrentIndex(static_cast<int>(settings.format));
    changeOn(document, format, &QComboBox::currentIndexChanged,
             [](ExportSettings& now, int index) { now.format = static_cast<FigureFormat>(index); });
    form->addRow(QObject::tr("&Format"), format);
    QCheckBox* difference = makeSwitch(document, "showsDifference", "&n − g(n)", &ExportSettings::showsDifference);
    QObject::connect(difference, &QCheckBox::toggled, &document, [&document](bool isOn) {
        if (isOn) document.changeView([](View& view) { view.keepsDiagonal = true; });
    });
    form->addRow(
        QObject::tr("Series"),
        makePairOfBoxes(makeSwitch(document, "showsValues", "&g(n)", &ExportSettings::showsValues), difference));
    form->setRowVisible(1, isOfPlots);
    addSizeRows(*form, document);

    auto* typed = named(new QLineEdit, "title", QObject::tr("Title"));
    typed->setText(QString::fromStdString(settings.title));
    typed->setPlaceholderText(title);
    typed->setEnabled(settings.showsTitle);
    changeOn(document, typed, &QLineEdit::textChanged,
             [](ExportSettings& now, const QString& text) { now.title = text.toStdString(); });
    QCheckBox* showsTitle = makeSwitch(document, "showsTitle", QObject::tr("&Title"), &ExportSettings::showsTitle);
    QObject::connect(showsTitle, &QCheckBox::toggled, typed, &QWidget::setEnabled);
    form->addRow(QObject::tr("Show"),
                 makePairOfBoxes(showsTitle, makeSwitch(document, "showsLegend", QObject::tr("&Legend"),
                                                        &ExportSettings::showsLegend)));
    form->addRow(QObject::tr("T&itle"), typed);
    form->addRow(QObject::tr("Background"),
                 makeSwitch(document, "transparent", QObject::tr("Tr&ansparent"), &ExportSettings::transparent));
    if (isOfPlots) addAxesRows(*form, document);
    return form->parentWidget();
}

} // namespace grundyscope
