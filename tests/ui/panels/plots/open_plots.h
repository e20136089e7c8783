#pragma once

#include "tests/ui/panels/open_panel.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/panels/plots/plots_panel.h"

namespace grundyscope {

/// The Plots tab on max = floor(n/2), shown and drawn.
class OpenPlots : public OpenPanel<PlotsPanel> {
protected:
    OpenPlots() : OpenPanel({700, 560}, {.inputs = {.rule = {.texts = {{"max", "floor(n/2)"}}}, .lastHeap = 100}})
    {
        QObject::connect(&document.messages(), &Messages::status,
                         [this](const QString& text) { notice = text.toStdString(); });
    }

    PlotArea& area = part<PlotArea>("plotArea");
    std::string notice;
};

} // namespace grundyscope
