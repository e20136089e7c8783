#pragma once

#include "ui/panels/export/export_actions.h"
#include "ui/panels/plots/fold_view.h"
#include "ui/panels/plots/peel_control.h"
#include "ui/panels/plots/pin_button.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/panels/plots/range_field.h"
#include "ui/panels/plots/zoom_control.h"
#include "ui/widgets/plots_figure_source.h"

#include <QWidget>

class QComboBox;

namespace grundyscope {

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
    QString caption() const;
    void refresh();

    Document& document_;
    PlotsFigureSource source_{document_};
    PlotArea* area_ = new PlotArea(document_);
    FoldView* fold_ = new FoldView(document_);
    PeelControl* peel_ = new PeelControl(document_);
    ZoomControl* zoom_ = new ZoomControl(document_, source_);
    RangeField* range_ = new RangeField(document_, area_->navigator());
    PinButton* pins_ = new PinButton(document_);
    ExportActions* exports_ = new ExportActions(document_, source_, *this);
    QComboBox* colorings_ = nullptr;
    QToolButton* boundsButton_ = nullptr;
    QToolButton* lockButton_ = nullptr;
    QToolButton* showAllButton_ = nullptr;
    bool namesRule_ = false;
    bool isRefreshDue_ = false;
};

} // namespace grundyscope
