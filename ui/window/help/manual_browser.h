#pragma once

#include <QTextBrowser>

namespace grundyscope {

/// Shows Markdown with room to breathe, pictures that fit, and links to headings that work.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT

public:
    ManualBrowser();

    /// Sets the page again, for the present width, size of text and colors.
    void refit();

protected:
    void doSetSource(const QUrl& source, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;

private:
    void typeset();
};

} // namespace grundyscope
