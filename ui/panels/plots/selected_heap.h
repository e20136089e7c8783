#pragma once

#include "ui/document/document.h"
#include "ui/panels/plots/overlay.h"

namespace grundyscope {

class FigureView;

/// What the plots show of the selected heap: where its moves lead, and which values they reach.
class SelectedHeap : public QObject {
public:
    SelectedHeap(Document& document, FigureView& view);

    /// For the figure that is on the screen.
    std::optional<Overlay::Selection> selection() const;

private:
    void listOptions();
    void findReachedValues();

    Document& document_;
    FigureView& view_;
    OptionList options_;
    HeapRange searchedValues_;
    std::vector<HeapRange> reachedValues_;
    JobRunner job_{document_.jobs(), tr("Following the moves")};
};

} // namespace grundyscope
