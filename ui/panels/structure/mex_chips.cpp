#include "ui/panels/structure/mex_chips.h"

#include "ui/figure/scene/scene.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QPainter>

#include <numeric>

namespace grundyscope {
namespace {

using ChipKind = MexChip::Kind;

QString faceOf(const MexChip& chip)
{
    return chip.kind == ChipKind::More ? "…" : textOf(chip.value);
}

QString footOf(const MexChip& chip)
{
    return chip.kind == ChipKind::Gap ? MexChips::tr("gap") : QString::fromStdString(chip.source);
}

} // namespace

MexChips::MexChips(QString footing) : footing_(std::move(footing))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MexChips::setChips(std::vector<MexChip> chips)
{
    chips_ = std::move(chips);
    update();
}

QSize MexChips::sizeHint() const
{
    return {0, 2 * fontMetrics().height() + 8};
}

void MexChips::paintEvent(QPaintEvent*)
{
    constexpr double spacing = 3;
    const Colors& colors = Colors::of(palette());
    const QFont small = scaledFont(font(), 0.82);
    const QFontMetricsF faceMetrics(font()), footMetrics(small);
    const double height = faceMetrics.height() + 5;
    const double margin = footMetrics.horizontalAdvance(tr("value")) + 2 * spacing;

    std::vector<double> widths;
    for (const MexChip& chip : chips_) {
        const double face = faceMetrics.horizontalAdvance(faceOf(chip));
        widths.push_back(chip.kind == ChipKind::More
                             ? face
                             : std::max({height, face + 8, footMetrics.horizontalAdvance(footOf(chip)) + 2}));
    }
    const double needed = std::accumulate(widths.begin(), widths.end(), margin) + spacing * std::ssize(widths);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (needed > width()) painter.scale(width() / needed, width() / needed);
    const auto write = [&](QRectF box, const QString& text, const QFont& font, const QColor& color, int place) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(box, place | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    QRectF box(0, 1, margin, height);
    const auto footBox = [&] { return QRectF(box.left(), box.bottom() + 1, box.width(), footMetrics.height()); };
    write(box, tr("value"), small, colors.faintText, Qt::AlignLeft);
    write(footBox(), footing_, small, colors.faintText, Qt::AlignLeft);

    for (std::size_t index = 0; index < chips_.size(); ++index) {
        const MexChip& chip = chips_[index];
        const bool isGap = chip.kind == ChipKind::Gap, isReached = chip.kind == ChipKind::Reached;
        box = {box.right() + (index > 0 ? spacing : 0), box.top(), widths[index], height};
        painter.setPen(isGap ? QPen(colors.text, 1.6) : QPen(Qt::NoPen));
        painter.setBrush(isGap ? colors.ground : blend(colors.accent, colors.ground, 0.32));
        if (isGap || isReached) painter.drawRoundedRect(box, isGap ? height / 2 : 3, isGap ? height / 2 : 3);
        write(box, faceOf(chip), scaledFont(font(), 1, isGap ? QFont::Bold : QFont::Normal),
              isGap || isReached ? colors.text : colors.faintText, Qt::AlignHCenter);
        write(footBox(), footOf(chip), small, isGap ? colors.text : colors.faintText, Qt::AlignHCenter);
    }
}

} // namespace grundyscope
