#pragma once

#include "ui/document/document.h"
#include "ui/panels/terms/number_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

namespace grundyscope {

/// A page that shows sheets of the document's results in a NumberGrid, under its own controls and a note.
class GridTab : public QWidget {
    Q_OBJECT

public:
    /// Puts the rule at the head of the tab, for when the rule's side of the window is folded away.
    void setNamesRule(bool namesRule) { ruleTitle_->setVisible(namesRule); }

    QList<QAction*> copyActions() const { return grid_->actions(); }

protected:
    /// `name` starts the object names of its parts: "terms".
    GridTab(Document& document, const QString& name, const QString& spokenName);

    void layOutUnder(QLayout* controls);

    /// For the grid's own menu. The first one gets the keys for Copy.
    QAction* addCopyAction(const QString& name, const QString& text, const QString& tip,
                           const std::function<void()>& run);

    /// `what` completes "Copied …".
    void putOnClipboard(const QString& text, const QString& what);

    Document& document_;
    NoteLabel* note_;
    NumberGrid* grid_;

private:
    QLabel* ruleTitle_;
};

} // namespace grundyscope
