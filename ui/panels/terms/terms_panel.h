#pragma once

#include "core/io/sequences/term_writer.h"
#include "ui/panels/terms/array_panel.h"
#include "ui/panels/terms/grid_tab.h"
#include "ui/panels/terms/term_sheets.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace grundyscope {

/// The values as text, in the four displays of Davalan's page, peeled, and as an array.
class TermsPanel : public GridTab {
    Q_OBJECT

public:
    explicit TermsPanel(Document& document);

    /// Whether the terms demonstrate this finding, as they do a peel and a period that fits a row.
    bool demonstrates(const Highlight& shown) const;

    bool showsArray() const { return display() == Display::Array; }

    /// Leaving the array goes to the values.
    void setShowsArray(bool isWanted);

signals:
    void displayChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Display { Values, Lines, Differences, Growth, Peeled, Array };

    struct Controls {
        int display = 0;
        int perRow = 0;

        bool operator==(const Controls&) const = default;
    };

    QLayout* makeControls();
    Display display() const { return static_cast<Display>(display_->currentIndex()); }
    bool wrapsTerms() const { return display() == Display::Values || display() == Display::Differences; }

    void followDisplay();
    void followHighlight();
    void forgetTerms();
    void refresh();
    void wrapTerms();
    void indexUpTo(Heap lastHeap);
    void peelTerms();
    void findFirstOccurrences();
    void copy(TermFormat format);

    QComboBox* display_ = named(new QComboBox, "termsDisplay", tr("Display"), tr("What to list"));
    QSpinBox* perRow_ = named(new QSpinBox, "termsPerRow", tr("Terms in a row"));
    ArrayPanel* array_ = new ArrayPanel(document_);
    QMenu* copyMenu_ = new QMenu(this);
    QAction* copyBFile_ = nullptr;

    bool isOutdated_ = true;
    int valueDigits_ = 1;
    std::shared_ptr<const CappedGenerations> generations_;
    int peels_ = std::max(1, document_.view().peels); ///< Of the peeled display: those of the plots, or one.
    std::optional<PeeledTerms> peeled_;

    /// The controls before a finding was shown, and as it set them.
    std::optional<std::pair<Controls, Controls>> borrowed_;

    JobRunner indexJob_{document_.jobs(), tr("Listing the terms")};
    JobRunner generationsJob_{document_.jobs(), tr("Finding first occurrences")};
    JobRunner copyJob_{document_.jobs(), tr("Copying")};
};

} // namespace grundyscope
