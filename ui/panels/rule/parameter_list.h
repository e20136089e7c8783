#pragma once

#include "core/study/study.h"
#include "ui/widgets/short_column.h"

#include <map>

namespace grundyscope {

class Document;
class ParameterRow;

/// A row for each parameter of the rule, or of the conjectures. Past a few rows it scrolls, and with none it is hidden.
class ParameterList : public ShortColumn {
    Q_OBJECT

public:
    ParameterList(Document& document, ParameterOwner owner, QWidget* parent);

private:
    void follow();

    Document& document_;
    ParameterOwner owner_;
    std::map<char, ParameterRow*> rows_;
};

} // namespace grundyscope
