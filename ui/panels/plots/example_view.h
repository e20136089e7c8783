#pragma once

#include "ui/document/document.h"

namespace grundyscope {

/// Opens an example folded into rows, if its sentence is about them. Its colors and shadows end with it, so that those
/// of another rule suit that rule.
class ExampleView : public QObject {
public:
    explicit ExampleView(Document& document);

private:
    void foldIfDue();
    void leaveExample(const Inputs& before);

    Document& document_;
    bool isDue_ = true;
    JobRunner job_{document_.jobs(), tr("Folding the example")};
};

} // namespace grundyscope
