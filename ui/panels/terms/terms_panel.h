#pragma once

#include "core/formats/term_writer.h"
#include "ui/jobs/job_runner.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace grundyscope {

class Document;
class NoteLabel;
class NumberGrid;

/// The values as text, in the four displays of Davalan's page.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TermsPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Display { Values, Lines, Differences, Growth };

    QLayout* makeControls();
    void addCopyActions(QMenu& menu);
    Display display() const;

    void forgetTerms();
    void refresh();
    void wrapTerms();
    void indexUpTo(Heap lastHeap);
    void findFirstOccurrences();
    void copy(TermFormat format);

    Document& document_;
    QComboBox* display_ = nullptr;
    QSpinBox* perRow_ = nullptr;
    QAction* copyBFile_ = nullptr;
    NoteLabel* note_;
    NumberGrid* grid_;

    bool isOutdated_ = true;
    int valueDigits_ = 1;
    std::shared_ptr<const CappedGenerations> generations_;

    JobRunner indexJob_;
    JobRunner generationsJob_;
    JobRunner copyJob_;
};

} // namespace grundyscope
