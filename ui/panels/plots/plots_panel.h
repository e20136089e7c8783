#pragma once

#include "ui/panels/export/export_actions.h"
#include "ui/panels/lane/rule_lane.h"
#include "ui/panels/plots/example_view.h"
#include "ui/panels/plots/fold_view.h"
#include "ui/panels/plots/plots_toolbar.h"

namespace grundyscope {

/// The Plots tab: one row of controls over g(n), n − g(n) and the lane of the rule.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlotsPanel(Document& document);

    ExportActions& exportActions() const { return *exports_; }

    /// Puts the rule over the plots, for while its own panel is folded away.
    void setNamesRule(bool namesRule);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addMenus();
    const Preset* example() const;
    QString caption() const;
    void refresh();
    void showFold(std::optional<FoldSpec> fold);

    Document& document_;
    PlotsFigureSource source_{document_};
    ExampleView exampleView_{document_};
    PlotArea* area_ = new PlotArea(document_);
    FoldView* fold_ = new FoldView(document_);
    RuleLane* lane_ = new RuleLane(document_, *area_);
    PlotsToolbar* toolbar_ = new PlotsToolbar(document_, *area_, source_);
    ExportActions* exports_ = new ExportActions(document_, source_, *this);

    int restingWordsHeight_ = oneLineHeight; ///< Of the figure while nothing plays.
    bool namesRule_ = false;
    bool isRefreshDue_ = false;
};

} // namespace grundyscope
