#pragma once

#include "core/base/input_error.h"

#include <QPlainTextEdit>

#include <optional>

class QSyntaxHighlighter;

namespace grundyscope {

/// A small code editor: line numbers, colours, kept indentation, and a mark where a fault stands.
/// Long lines wrap. Undo is left to the document, so that it takes the script and the table in one order.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptEditor();

    /// With the no-break spaces that toPlainText() would change.
    QString script() const;

    /// Leaves the cursor at the end of what changed.
    void setScript(const QString& text);

    void markFault(const std::optional<Place>& place);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {120, heightOfLines(4)}; }

signals:
    void runWanted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    int heightOfLines(int count) const;
    void placeGutter();

    QWidget* gutter_ = new QWidget(this);
    QSyntaxHighlighter* highlighter_ = nullptr;
    int faultLine_ = 0;
};

} // namespace grundyscope
