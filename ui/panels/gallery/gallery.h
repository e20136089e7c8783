#pragma once

#include "ui/document/document.h"

#include <QDialog>

namespace grundyscope {

class PresetCard;

/// The presets by group, each with a plot that is computed as it opens. A click chooses one.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(Document& document, QWidget* parent);

private:
    void drawThumbnailsFrom(std::size_t index);

    std::vector<PresetCard*> cards_;
    JobRunner job_;
};

QAction* makeGalleryAction(Document& document, QWidget& parent);

} // namespace grundyscope
