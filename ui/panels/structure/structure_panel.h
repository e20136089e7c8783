#pragma once

#include "core/analysis/conjecture/line_findings.h"
#include "core/analysis/findings/board_findings.h"
#include "core/analysis/findings/statements.h"
#include "core/study/series_choice.h"
#include "ui/document/document.h"
#include "ui/panels/structure/finding_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/delay.h"
#include "ui/widgets/note_label.h"

#include <QWidget>

namespace grundyscope {

/// Says in plain sentences what the plots show, and why the selected heap has its value.
class StructurePanel : public QWidget {
    Q_OBJECT

public:
    explicit StructurePanel(Document& document);

    /// Reads a sequence file, and compares a series with it from now on.
    void compareWith(const QString& path, SeriesChoice choice = {});

signals:
    /// One of its actions needs it on screen.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct NamedSequence {
        std::string name;
        Sequence sequence;
        SeriesChoice with;
    };

    void addMenuActions();
    void addCardActions();
    void askToCompare(SeriesChoice choice);
    std::vector<Statement> statements() const;
    void addLinksTo(FindingCard& card) const;

    void forgetFindings();
    void lookForFindings();
    void followAloneLine();
    void compare();
    void present();
    void showSetback(const QString& title, const QString& text);
    void updateState();
    void dim();

    void openPartner();
    void repeatEdits();

    Document& document_;
    NoteLabel* problem_ = named(new NoteLabel, "sequenceProblem");
    FindingList* list_ = new FindingList(document_, [this](FindingCard& card) { addLinksTo(card); });

    /// Findings that are replaced at once, as under a slider, must not flicker.
    Delay dimming_{250, [this] { dim(); }};

    // Of the document's results, or none until they are worked out.
    std::optional<Findings> findings_;
    std::optional<BoardFindings> boardFindings_; ///< On two heaps. The others are then empty.
    std::optional<Comparison> comparison_;
    CalculatedPointer alone_; ///< While a line stands in place of g, its findings replace those of g.
    std::optional<LineFindings> lineFindings_;
    bool showsSetback_ = false; ///< The search was cancelled, or failed.
    std::shared_ptr<const NamedSequence> compared_;

    QAction* searchOeis_ = nullptr;
    QAction* copyLatex_ = nullptr;
    QAction* openPartner_ = nullptr;
    QAction* repeatEdits_ = nullptr;
    QAction* stopComparing_ = nullptr;
    QAction* findPeriod_ = nullptr;
    QAction* lookAgain_ = nullptr;

    JobRunner findingsJob_{document_.jobs(), tr("Looking for structure"), JobRunner::Turn::AfterPlot};
    JobRunner lineJob_{document_.jobs(), tr("Looking for structure in a line")};
    JobRunner readingJob_{document_.jobs(), tr("Reading the sequence")};
    JobRunner comparingJob_{document_.jobs(), tr("Comparing with the sequence")};
};

} // namespace grundyscope
