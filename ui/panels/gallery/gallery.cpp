#include "ui/panels/gallery/gallery.h"

#include "core/analysis/map/map_fill.h"
#include "ui/figure/paint/figure.h"
#include "ui/figure/paint/map_picture.h"
#include "ui/figure/paint/picture_view.h"
#include "ui/files/built_in.h"
#include "ui/panels/gallery/preset_card.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/screen_room.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>

namespace grundyscope {

Gallery::Gallery(Document& document, QWidget* parent)
    : QDialog(parent),
      groups_(makeSideList("galleryGroups", tr("Groups of examples"))),
      scroller_(new QScrollArea),
      job_(document.jobs(), tr("Drawing examples"))
{
    setObjectName("galleryDialog");
    setWindowTitle(tr("Examples"));

    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setAlignment(Qt::AlignHCenter);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setWidget(makePage(document));

    setLayout(makeRow({makeColumn({groups_}, usualSpacing, {0, 12, 0, 0}), {scroller_, 1}}, 0, {10, 0, 0, 0}));
    followTextSize(*this, [this] {
        arrangeCards();
        for (PresetCard* card : cards_) card->setThumbnail({});
        if (isVisible()) drawNextThumbnail();
    });

    QScrollBar* bar = scroller_->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, &Gallery::markGroupInView);
    connect(groups_, &QListWidget::currentRowChanged, this, [this, bar](int group) {
        if (group < 0) return;
        const QSignalBlocker quiet(groups_);
        bar->setValue(headings_[group]->y());
        groups_->setCurrentRow(group); // The last groups cannot reach the top.
    });
}

QWidget* Gallery::makePage(Document& document)
{
    const Preset* current = presetOf(builtInPresets(), document.inputs().rule);
    if (current != nullptr && current->id == openingPreset) current = nullptr;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(12, 4, 16, 16);
    grid->setSpacing(10);
    std::string group;
    for (const Preset& preset : builtInPresets()) {
        if (std::exchange(group, preset.group) != preset.group) {
            auto* heading = new QLabel(QString::fromStdString(group), page);
            setRelativeFont(*heading, 1.2, QFont::DemiBold);
            heading->setContentsMargins(0, 10, 0, 0);
            headings_.push_back(heading);
            groups_->addItem(heading->text());
        }
        cards_.push_back(new PresetCard(preset));
        if (&preset == current || !current_) current_ = cards_.back();
        connect(cards_.back(), &PresetCard::clicked, this, [this, &document, &preset] {
            emit document.messages().tabWanted(Tab::Plots);
            document.choosePreset(preset);
            accept();
        });
    }
    return page;
}

void Gallery::arrangeCards()
{
    groups_->setFixedWidth(fontMetrics().averageCharWidth() * 21);
    for (int group = 0; group < groups_->count(); ++group)
        groups_->item(group)->setSizeHint({0, fontMetrics().height() + 12});

    const QSize room = roomForDialog(*parentWidget());
    const int columns = std::clamp((room.width() - groups_->width() - 50) / (PresetCard::cardWidth() + 10), 1, 4);
    QWidget* page = scroller_->widget();
    auto* grid = static_cast<QGridLayout*>(page->layout());
    auto heading = headings_.begin();
    int row = -1, column = 0;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (index == 0 || builtInPresets()[index].group != builtInPresets()[index - 1].group) {
            grid->addWidget(*heading++, ++row, 0, 1, columns);
            column = 0;
        }
        grid->addWidget(cards_[index], column == 0 ? ++row : row, column);
        column = (column + 1) % columns;
    }
    page->adjustSize();
    resize(groups_->width() + page->width() + scroller_->verticalScrollBar()->sizeHint().width() + 12,
           std::min(room.height(), std::max(parentWidget()->window()->height() - 60, 400)));
}

void Gallery::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (event->spontaneous()) return;
    current_->setFocus();
    scroller_->verticalScrollBar()->setValue(current_->y() - headings_[0]->height() - 14);
    markGroupInView();
    drawNextThumbnail();
}

void Gallery::markGroupInView()
{
    const int top = scroller_->verticalScrollBar()->value() + headings_[0]->height();
    const QSignalBlocker quiet(groups_);
    const auto passed = std::ranges::upper_bound(headings_, top, {}, &QWidget::y) - headings_.begin();
    groups_->setCurrentRow(std::max(0, static_cast<int>(passed) - 1));
}

/// Those in view come first.
void Gallery::drawNextThumbnail()
{
    const auto isBlank = [](const PresetCard* card) { return card->thumbnail().isNull(); };
    auto next = std::ranges::find_if(cards_, [&](const PresetCard* card) {
        return isBlank(card) && card->geometry().bottom() >= scroller_->verticalScrollBar()->value();
    });
    if (next == cards_.end()) next = std::ranges::find_if(cards_, isBlank);
    if (next == cards_.end()) return;

    const auto index = static_cast<std::size_t>(next - cards_.begin());
    job_.start(
        [&preset = builtInPresets()[index],
         medium = mediumOf(*this, PresetCard::thumbnailSize)](const Progress& progress) {
            if (preset.view.tab == Tab::Map) {
                MapGrid map(planMapOf(preset.study()));
                fillMap(map, {}, progress);
                return drawMapThumbnail(map, medium, progress);
            }
            const ResultsPointer results = computeResults(preset.rule, preset.lastHeap, {}, progress);
            return drawThumbnail(*results, preset.view, medium, progress);
        },
        [this, index](const QImage& thumbnail) {
            cards_[index]->setThumbnail(thumbnail);
            drawNextThumbnail();
        });
}

QAction* makeGalleryAction(Document& document, QWidget& parent)
{
    const auto open = [&document, &parent] {
        auto* gallery = new Gallery(document, &parent);
        gallery->setAttribute(Qt::WA_DeleteOnClose);
        gallery->open();
    };
    return makeAction(&parent, "gallery", QObject::tr("&Gallery…"),
                      QObject::tr("Choose from the examples, by their pictures"), Qt::Key_F4, open);
}

} // namespace grundyscope
