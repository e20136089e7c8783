#pragma once

#include "core/analysis/findings/statements.h"

#include <QWidget>

class QAbstractButton;
class QHBoxLayout;
class QLabel;

namespace grundyscope {

class LinkButton;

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

    /// Checkable, and checked while the reason is open; none if the statement gives no reason.
    QAbstractButton* reasonButton() const { return reasonButton_; }

    /// Adds a link at the foot that triggers the action.
    LinkButton& offer(const QString& text, QAction* action);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addScope();
    void addReason();

    Statement statement_;
    QAbstractButton* showButton_ = nullptr;
    QAbstractButton* reasonButton_ = nullptr;
    QHBoxLayout* foot_;
    QWidget* scope_ = nullptr; ///< How sure it is: a note, or the reason's button.
    QLabel* reason_ = nullptr;
};

} // namespace grundyscope
