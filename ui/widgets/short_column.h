#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace grundyscope {

/// A column as high as its rows, up to a number of lines of text. Past that it scrolls.
class ShortColumn : public QScrollArea {
    Q_OBJECT

public:
    explicit ShortColumn(int mostLines, QWidget* parent = nullptr);

    QVBoxLayout& column() const { return *column_; }
    void setMostLines(int mostLines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showFocusedRow();

    int mostLines_;
    QVBoxLayout* column_;
};

} // namespace grundyscope
