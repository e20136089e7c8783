#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace grundyscope {

class ManualBrowser;

/// The pages under docs/, read from the program's own resources. Their order is that of the README's table.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// `page` is a file's name: "rules.md".
    void showPage(const QString& page);

private:
    void listPages();
    void markPage(const QUrl& source);
    void findNext();

    QListWidget* pages_;
    QLineEdit* search_;
    ManualBrowser* browser_;
};

} // namespace grundyscope
