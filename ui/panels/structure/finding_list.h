#pragma once

#include "core/study/statements.h"
#include "ui/jobs/job_runner.h"

#include <QScrollArea>

class QVBoxLayout;

namespace grundyscope {

class Document;
class FindingCard;

/// The cards of the best statements, the others behind "More", and the lighting up of one of them in the plots.
class FindingList : public QScrollArea {
    Q_OBJECT

public:
    /// Gives a new card the links that it offers.
    using Furnish = std::function<void(FindingCard&)>;

    FindingList(Document& document, Furnish furnish);

    void setStatements(std::vector<Statement> statements);

    /// Whether the statements are about the document's results. Only then can they be shown in the plots.
    void setCurrent(bool isCurrent) { isCurrent_ = isCurrent; }

private:
    void rebuild();
    void addCard(const Statement& statement, QVBoxLayout& column);
    void addMoreButton(std::ptrdiff_t hidden, QVBoxLayout& column);
    void toggleShowing(const FindingCard& card);
    void markShown(const FindingCard* shown);

    Document& document_;
    Furnish furnish_;
    std::vector<Statement> statements_;
    std::vector<FindingCard*> cards_;
    bool isCurrent_ = false;
    bool showsAll_ = false;
    JobRunner marksJob_;
};

} // namespace grundyscope
