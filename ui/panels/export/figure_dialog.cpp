#include "ui/panels/export/figure_dialog.h"

#include "ui/panels/export/settings_form.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/screen_room.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace grundyscope {
namespace {

struct Preview {
    QImage image;
    QString note;
    bool hidesDiagonal = false;
};

bool hidesDiagonal(const ExportDraft& draft)
{
    const auto* plots = std::get_if<Figure>(&draft.picture);
    return plots != nullptr && plots->scene.hidesDiagonal;
}

QString noteOnVectors(const ExportDraft& draft)
{
    if (std::holds_alternative<MapPicture>(draft.picture))
        return draft.hasVectorDots
                   ? QObject::tr(" Text, axes and cells are all vectors.")
                   : QObject::tr(
                         " Text and axes are vectors, and the cells a lossless image in which each has whole pixels.");
    if (draft.hasVectorDots) return QObject::tr(" Text, axes and dots are all vectors.");
    return QObject::tr(
               " Text and axes are vectors. With over %1 heaps in view, the dots are a lossless image at %2 dpi.")
        .arg(textOf(mostSingleDots), QString::number(draft.canvas.dpi));
}

QString noteOn(const ExportDraft& draft, const ExportSettings& settings)
{
    const QSize pixels = draft.canvas.pixels;
    const QSizeF centimetres = QSizeF(pixels) / pixelsIn(LengthUnit::Centimetre, settings.dpi);
    QString note = QObject::tr("%1 × %2 cm, or %3 × %4 pixels.")
                       .arg(centimetres.width(), 0, 'f', 1)
                       .arg(centimetres.height(), 0, 'f', 1)
                       .arg(textOf(pixels.width()), textOf(pixels.height()));
    if (settings.format != FigureFormat::Png) note += noteOnVectors(draft);
    if (hidesDiagonal(draft)) note += QObject::tr(" n − g(n) is left out, as it is only a diagonal.");
    if (draft.fontPoints < settings.fontPoints)
        note += QObject::tr(" The text is set at %1 points, to fit.").arg(draft.fontPoints, 0, 'g', 2);
    return note;
}

/// Squares show where the figure is transparent.
QImage onCheckers(QImage image)
{
    constexpr int side = 8;
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(Qt::white);
    for (const int corner : {0, 1}) squares.setPixelColor(corner, corner, Colors::light().grid);

    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), QBrush(squares.scaled(2 * side, 2 * side)));
    painter.end();
    return image;
}

} // namespace

FigureDialog::FigureDialog(Document& document, const FigureSource& source, QWidget* parent)
    : QDialog(parent), document_(document), source_(source)
{
    setObjectName("figureDialog");
    setWindowTitle(tr("Export a Figure"));
    resizeWithinScreen(*this, {1000, 560});
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setMinimumSize(200, 150);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fillBackground(*preview_, QPalette::Mid);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons_ = {buttons->addButton(tr("Co&py image"), QDialogButtonBox::ActionRole),
                buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole)};
    connect(buttons_[0], &QPushButton::clicked, this, &FigureDialog::copyWanted);
    connect(buttons, &QDialogButtonBox::accepted, this, &FigureDialog::saveWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QBoxLayout* column = makeColumn({}, usualSpacing, {0, 0, 2, 0});
    const AnyFigureSpec spec = source.spec();
    const auto* map = std::get_if<MapSpec>(&spec);
    const std::string title =
        map != nullptr && map->grid ? map->grid->plan().title() : describe(document.inputs().rule);
    column->addWidget(makeSettingsForm(document, QString::fromStdString(title), map == nullptr));
    column->addStretch();
    QScrollArea* forms = scrollingIfCramped(makeHolder(column));
    const auto fitWidth = [forms] { // Only their height gives way to a small screen.
        forms->setFixedWidth(forms->widget()->sizeHint().width() + forms->verticalScrollBar()->sizeHint().width());
    };
    fitWidth();
    afterTextSizeChanges(*this, [this, fitWidth] {
        fitWidth();
        layout()->activate();
        refresh();
    });
    setLayout(makeRow({{preview_, 1}, makeColumn({{forms, 1}, note_, buttons})}, 14, dialogMargins));
    buttons_[1]->setDefault(true); // Only now does the button know its dialog.

    connect(&document, &Document::exportSettingsChanged, this, &FigureDialog::refresh);
    connect(&document, &Document::stateChanged, this, &FigureDialog::refresh);
    connect(&source, &FigureSource::changed, this, &FigureDialog::refresh);
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { refuse(error.what()); });
}

void FigureDialog::refresh()
{
    if (!source_.isComplete()) {
        job_.abandon();
        if (!source_.obstacle().isEmpty()) return refuse(source_.obstacle());
        return refuse(document_.problem() ? document_.problem()->what() : tr("the terms are still being computed"));
    }
    for (QPushButton* button : buttons_) button->setEnabled(true);

    const double ratio = devicePixelRatioF();
    startFigureJob(
        job_, source_.spec(), document_.study(),
        [room = (preview_->size() - QSize(24, 24)) * ratio,
         settings = document_.study().figure](const ExportDraft& draft, const Progress& progress) {
            const QImage whole = draft.image();
            progress.check();
            return Preview{onCheckers(whole.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation)),
                           noteOn(draft, settings), hidesDiagonal(draft)};
        },
        [this, ratio](Preview preview) {
            preview.image.setDevicePixelRatio(ratio);
            preview_->setPixmap(QPixmap::fromImage(preview.image));
            note_->setNote(preview.note);
            // Unchecked while the figure leaves it out as a mere diagonal. To check it then asks for it.
            auto* difference = findChild<QCheckBox*>("showsDifference");
            const QSignalBlocker quiet(difference);
            difference->setChecked(document_.study().figure.showsDifference && !preview.hidesDiagonal);
        });
}

void FigureDialog::refuse(const QString& reason)
{
    preview_->clear();
    note_->warn(tr("No figure: %1").arg(reason));
    for (QPushButton* button : buttons_) button->setEnabled(false);
}

} // namespace grundyscope
