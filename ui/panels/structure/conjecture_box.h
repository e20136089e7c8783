#pragma once

#include "ui/widgets/short_column.h"

#include <vector>

namespace grundyscope {

class Document;

/// A row for each conjecture, one to type another into, and sliders for their letters.
class ConjectureBox : public ShortColumn {
    Q_OBJECT

public:
    explicit ConjectureBox(Document& document);

    /// Adds those of the texts that are not there yet, and gives the last of them the cursor.
    void take(const std::vector<std::string>& texts);

private:
    void followRows();

    Document& document_;
    std::vector<QWidget*> rows_; ///< Never fewer than once were needed: one may be at work.
};

} // namespace grundyscope
