#include "app/cli/figure_file.h"

#include "app/cli/system_console.h"
#include "app/cli/terminal.h"
#include "app/script/system_process.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "ui/figure/paint/canvas.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"
#include "ui/theme/bundled_fonts.h"

#include <QApplication>
#include <QFontMetrics>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {
namespace {

void applySize(const std::string& text, ExportSettings& settings)
{
    const QString size = QString::fromStdString(text).toLower().remove(' ');
    const auto* ready = std::ranges::find(readySizes, size, [](const ReadySize& each) { return QString(each.id); });
    if (ready != readySizes.end()) return ready->applyTo(settings);

    const auto parts = QRegularExpression(R"(^([\d.,_e^]+)(px|cm|in|mm)?[x×]([\d.,_e^]+)(px|cm|in|mm)?$)").match(size);
    const QString unit = parts.captured(4);
    if (!parts.hasMatch() || (parts.capturedLength(2) > 0 && parts.captured(2) != unit))
        throw InputError(
            "--size takes WxH in pixels, as in 1200x800, or 8.6x6cm, 89x60mm, 6x4in, column, page or slide, not " +
            quote(text));
    settings.unit = enumNamed<LengthUnit>(unit.toStdString(), lengthUnitKeys).value_or(LengthUnit::Pixel);
    const auto lengthOf = [&](const std::string& side) -> double {
        if (settings.unit == LengthUnit::Pixel)
            return parseWholeNumber(side, "a side of --size, in pixels,", 1, limits::figurePixels);
        if (const std::optional<double> length = numberIn<double>(side)) return *length;
        throw InputError("--size takes lengths such as 8.6, not " + quote(side));
    };
    settings.width = lengthOf(parts.captured(1).toStdString());
    settings.height = lengthOf(parts.captured(3).toStdString());
}

void applyResolution(const PageOptions& options, ExportSettings& settings)
{
    if (options.dpi) {
        const auto dpi = static_cast<int>(*options.dpi);
        // With no size given, more dpi means a sharper figure, not a smaller one.
        if (!options.size && settings.unit == LengthUnit::Pixel) {
            settings.width = std::round(settings.width * dpi / settings.dpi);
            settings.height = std::round(settings.height * dpi / settings.dpi);
        }
        settings.dpi = dpi;
    }
    if (const OptionText& text = options.fontSize) {
        settings.fontPoints = QString::fromStdString(*text).toDouble();
        const bool isFit = settings.fontPoints >= ExportSettings::leastFontPoints &&
                           settings.fontPoints <= ExportSettings::mostFontPoints;
        if (!isFit)
            throw InputError("--font-size takes " + withCommas(ExportSettings::leastFontPoints) + " to " +
                             withCommas(ExportSettings::mostFontPoints) + " points, not " + quote(*text));
    }
}

/// Curves may be added. A parameter, an edit or N that is changed is lost.
bool keepsInputs(Inputs before, const Inputs& after)
{
    std::vector<std::string>& texts = before.conjectures.texts;
    if (after.conjectures.texts.size() > texts.size())
        texts.insert(texts.end(), after.conjectures.texts.begin() + std::ssize(texts), after.conjectures.texts.end());
    before.graph = after.graph; // No option changes it, and it is compared by identity.
    return before == after;
}

} // namespace

void applyPageOptions(const PageOptions& options, ExportSettings& settings)
{
    if (const OptionText& size = options.size) applySize(*size, settings);
    applyResolution(options, settings);
    pixelsOf(settings);

    if (const OptionText& title = options.title) {
        settings.title = *title;
        settings.showsTitle = !title->empty();
    }
    settings.showsTitle = !options.noTitle.over(!settings.showsTitle);
    settings.showsLegend = !options.noLegend.over(!settings.showsLegend);
    settings.transparent = options.transparent.over(settings.transparent);
}

void refuseLosingStudy(const RuleOptions& options, const std::string& output, const Study& drawn)
{
    const QString input = pathFromBytes(options.studyFile.value_or(""));
    if (!isSameFile(input, pathFromBytes(output))) return;

    const Study before = readStudyFile(input);
    const std::vector<SweptLetter>& swept = before.view.map.swept;
    if (!keepsInputs(before.inputs, drawn.inputs) || (!swept.empty() && swept != drawn.view.map.swept))
        throw InputError(fmt::format("-o {} would replace the input --study with a figure of another rule, N or sweep, "
                                     "and its study would be lost; give -o another name",
                                     output));
}

namespace {

void noticeMissingLetter(const std::string& title)
{
    const QFontMetrics fonts(figureFont(12));
    for (const char32_t letter : QString::fromStdString(title).toUcs4()) {
        if (!QChar::isLetterOrNumber(letter) || fonts.inFontUcs4(letter)) continue;
        const std::string shown = QString::fromUcs4(&letter, 1).toStdString();
        return printNotices(
            {{fmt::format("no installed font has the {} of the title, so it is drawn as a box", shown)}});
    }
}

} // namespace

// QCustomPlot is a widget, so even a figure for a file needs a QApplication.
void writeFigure(const std::string& output, const AnyFigureSpec& spec, const Study& study)
{
    const QTemporaryDir runtime; // Qt complains on standard error if it has none.
    qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    doWithoutDisplay();
    QApplication::setDesktopSettingsAware(false);
    int count = 1;
    std::string name = ownProgramPath(); // Qt looks beside it for what a portable copy brings.
    char* words = name.data();
    const QApplication application(count, &words);
    loadBundledFonts();

    ExportDraft draft = draftExport(spec, study, terminalProgress());
    if (draft.fontPoints < study.figure.fontPoints)
        printMessage(fmt::format("the text is set at {:.2g} points, to fit the figure", draft.fontPoints));
    if (const auto* plots = std::get_if<Figure>(&draft.picture); plots != nullptr && plots->scene.lacksShadows)
        printNotices({{"the shadows are too many to draw: choose fewer heaps with -n or --range"}});
    if (study.figure.showsTitle && study.figure.format != FigureFormat::Svg) noticeMissingLetter(study.figure.title);
    draft.recordAxes();
    writeFile(pathFromBytes(output), draft.encode());
}

} // namespace grundyscope
