#pragma once

#include "core/study/statements.h"

#include <QWidget>

class QAbstractButton;
class QHBoxLayout;
class QLabel;

namespace grundyscope {

/// Plain, wrapped text that can be selected and copied.
QLabel* makeProseLabel(const QString& name, const std::string& text = {});

/// The same in bold.
QLabel* makeTitleLabel(const QString& name, const std::string& text = {});

/// One statement: its title, its words, how sure it is, and what can be done with it.
class FindingCard : public QWidget {
    Q_OBJECT

public:
    explicit FindingCard(Statement statement);

    const Statement& statement() const { return statement_; }

    /// Checkable; none if the statement has nothing to show.
    QAbstractButton* showButton() const { return showButton_; }

    /// Adds a link at the foot that triggers the action.
    void offer(const QString& text, QAction* action);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Statement statement_;
    QAbstractButton* showButton_ = nullptr;
    QHBoxLayout* foot_;
    QLabel* scope_;
};

} // namespace grundyscope
