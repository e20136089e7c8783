#pragma once

#include "core/io/sequences/term_writer.h"
#include "ui/jobs/job_runner.h"
#include "ui/panels/terms/peel_sheet.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace grundyscope {

class Document;
class NoteLabel;
class NumberGrid;
struct Highlight;

/// The values as text, in the four displays of Davalan's page, and peeled.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TermsPanel(Document& document);

    /// Whether the terms demonstrate this finding, as they do a peel and a period that fits a row.
    bool demonstrates(const Highlight& shown) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Display { Values, Lines, Differences, Growth, Peeled };

    struct Controls {
        int display = 0;
        int perRow = 0;

        bool operator==(const Controls&) const = default;
    };

    QLayout* makeControls();
    void addCopyActions(QMenu& menu);
    Display display() const;

    void followHighlight();
    void forgetTerms();
    void refresh();
    void wrapTerms();
    void indexUpTo(Heap lastHeap);
    void peelTerms();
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
    int peels_ = 1; ///< Of the peeled display: those of the plots, or one.
    std::optional<PeeledTerms> peeled_;

    /// The controls before a finding was shown, and as it set them.
    std::optional<std::pair<Controls, Controls>> borrowed_;

    JobRunner indexJob_;
    JobRunner generationsJob_;
    JobRunner copyJob_;
};

} // namespace grundyscope
