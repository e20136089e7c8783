#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace grundyscope {

class ManualBrowser;
class NoteLabel;

/// The pages under docs/, read from the program's own resources. Their order is that of the README's table.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// `page` is a file's name: "rules.md", or with a heading, "window.md#keys".
    void showPage(const QString& page);

private:
    void listPages();
    void markPage(const QUrl& source);
    void findNext();
    QString soughtWords() const;

    /// On the first so many pages.
    qsizetype placesOn(int pages);
    void showCount(bool isAtPlace);

    QListWidget* pages_;
    QLineEdit* search_;
    NoteLabel* count_;
    ManualBrowser* browser_;
    QStringList plainPages_; ///< As they are read, without accents. Empty until the first search.
};

} // namespace grundyscope
