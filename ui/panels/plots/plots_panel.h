#pragma once

#include "ui/widgets/actions.h"
#include "ui/widgets/plots_figure_source.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace grundyscope {

class ExportActions;
class FoldView;
class PeelControl;
class PinButton;
class PlotArea;
class RangeField;
class ZoomControl;

/// The Plots tab: one row of controls over g(n) and n − g(n).
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotsPanel(Document& document);

    ExportActions& exportActions() const { return *exports_; }

    /// Puts the rule over the plots, for while its own panel is folded away.
    void setNamesRule(bool namesRule);

protected:
    void resizeEvent(QResizeEvent*) override { showButtons(); }

private:
    void addControls();
    void showButtons();
    void offer(Menu menu, const QList<QAction*>& actions);
    QString caption() const;
    void refresh();

    Document& document_;
    PlotsFigureSource source_;
    PlotArea* area_;
    FoldView* fold_;
    PeelControl* peel_;
    ZoomControl* zoom_;
    RangeField* range_;
    PinButton* pins_;
    ExportActions* exports_;
    QComboBox* colorings_ = nullptr;
    QToolButton* boundsButton_ = nullptr;
    QToolButton* lockButton_ = nullptr;
    QToolButton* showAllButton_ = nullptr;
    bool namesRule_ = false;
    bool isRefreshDue_ = false;
};

} // namespace grundyscope
