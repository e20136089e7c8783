#pragma once

#include "ui/panels/lines/line_row.h"
#include "ui/widgets/short_column.h"

namespace grundyscope {

/// The study's lines, a field to type another into, and sliders for their letters. Shut, it is one line of words.
class LinesPanel : public QWidget {
    Q_OBJECT

public:
    explicit LinesPanel(Document& document);

signals:
    /// One of its actions needs it on screen.
    void wanted();

private:
    /// Adds those of the texts that are not there yet, and gives the last of them the cursor.
    void take(const std::vector<std::string>& texts);
    void setOpen(bool isOpen);
    void followRows();
    void fitList();
    void summarize();

    static constexpr int usualLines = 12;

    Document& document_;
    QWidget* body_ = new QWidget;
    ShortColumn* list_ = new ShortColumn(usualLines);
    QToolButton* toggle_;
    LinkButton* summary_ = new LinkButton("linesSummary", {}, tr("Open the lines"));
    std::vector<LineRow*> rows_; ///< Never fewer than once were needed: one may be at work.
};

} // namespace grundyscope
