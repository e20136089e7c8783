#pragma once

#include "ui/document/document.h"

namespace grundyscope {

/// Opens an example folded into rows, if its sentence is about them.
class ExampleFold : public QObject {
public:
    explicit ExampleFold(Document& document);

private:
    void foldIfDue();

    Document& document_;
    bool isDue_ = true;
    JobRunner job_{document_.jobs(), tr("Folding the example")};
};

} // namespace grundyscope
