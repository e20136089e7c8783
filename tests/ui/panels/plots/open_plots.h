#pragma once

#include "tests/support/settle.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/panels/plots/plots_panel.h"

#include <QAction>

namespace grundyscope {

/// The Plots tab on max = floor(n/2), shown and drawn.
class OpenPlots : public testing::Test {
protected:
    void SetUp() override
    {
        QObject::connect(&document.messages(), &Messages::status,
                         [this](const QString& text) { notice = text.toStdString(); });
        panel.resize(700, 560);
        panel.show();
        settle(document.jobs());
    }

    template <class Child> Child& child(const char* name) { return *panel.findChild<Child*>(name); }

    void trigger(const char* action)
    {
        child<QAction>(action).trigger();
        settle(document.jobs());
    }

    void setMax(const char* max)
    {
        document.edit("type", [&](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, max); });
        settle(document.jobs());
    }

    Document document{{.inputs = {.rule = {.texts = {{"max", "floor(n/2)"}}}, .lastHeap = 100}}, {}};
    PlotsPanel panel{document};
    PlotArea& area = child<PlotArea>("plotArea");
    std::string notice;
};

} // namespace grundyscope
