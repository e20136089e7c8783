#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QListWidget;
class QScrollArea;

namespace grundyscope {

class PresetCard;

/// The presets by group, each with a plot that is computed as it opens. A click chooses one.
/// It opens at the one whose rule is in the window; on the opening rule or any other, at the fractals.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(Document& document, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePage(Document& document);
    void arrangeCards();
    void markGroupInView();
    void drawNextThumbnail();

    QListWidget* groups_;
    QScrollArea* scroller_;
    std::vector<QWidget*> headings_;
    std::vector<PresetCard*> cards_;
    PresetCard* current_ = nullptr;
    JobRunner job_;
};

QAction* makeGalleryAction(Document& document, QWidget& parent);

} // namespace grundyscope
