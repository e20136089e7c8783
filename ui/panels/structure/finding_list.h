#pragma once

#include "core/analysis/findings/statements.h"
#include "ui/document/document.h"
#include "ui/widgets/layouts.h"

#include <QScrollArea>

#include <map>

namespace grundyscope {

class FindingCard;

/// The cards of the best statements, the others behind "More", and the showing of one of them.
class FindingList : public QScrollArea {
    Q_OBJECT

public:
    /// Gives a new card the links that it offers.
    using LinkAdder = std::function<void(FindingCard&)>;

    FindingList(Document& document, LinkAdder addLinksTo);

    void setStatements(std::vector<Statement> statements);

    /// Whether the statements are about the document's results. Only then can they be shown in the plots.
    void setCurrent(bool isCurrent) { isCurrent_ = isCurrent; }

private:
    void addCard(const Statement& statement);
    void addMoreButton(std::ptrdiff_t hidden);
    void toggleShowing(const FindingCard& card);
    void markShown(const FindingCard* shown);

    Document& document_;
    LinkAdder addLinksTo_;
    QBoxLayout* column_ = makeColumn({}, 0);
    std::vector<Statement> statements_;
    std::vector<FindingCard*> cards_;
    bool isCurrent_ = false;
    bool showsAll_ = false;
    std::map<Statement::Topic, bool> openReasons_; ///< They stay open as the rule changes.
    JobRunner showJob_{document_.jobs(), tr("Showing the finding")};
};

} // namespace grundyscope
