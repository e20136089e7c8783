#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace grundyscope {

class Document;

/// A strip across the window for the notices about the file that was read last. It takes no room while there are none,
/// and never takes the focus.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(Document& document);

    /// Adds a line about an exception that reached the guard. Any thread may call it, at any moment.
    void reportException(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setLines(const QStringList& lines);
    void fitHeight();

    QStringList lines_;
    QPlainTextEdit* text_;
};

} // namespace grundyscope
