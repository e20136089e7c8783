#pragma once

#include "ui/panels/map/findings_model.h"
#include "ui/panels/map/map_figure_source.h"
#include "ui/widgets/note_label.h"

#include <QStackedWidget>

class QListWidget;
class QTableView;

namespace grundyscope {

/// The rules of the map as a table of findings, or as a grid of small plots. A click opens a rule.
class SweepViews : public QStackedWidget {
    Q_OBJECT

public:
    explicit SweepViews(Document& document);

    /// Computes the rules of the study's map, unless they are shown already. It works only while it is visible.
    void follow();

    /// Starts again after a cancel.
    void resume();

    /// In the order shown; no rows until they are computed.
    FindingsTable table() const { return model_->table(); }

signals:
    void noted(const QString& text, grundyscope::NoteLabel::Tone tone);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent*) override { job_.abandon(); }
    void changeEvent(QEvent* event) override;

private:
    /// Everything that the outcome depends on.
    struct Request {
        SweptRules rules;
        View view;
        Medium medium;
        std::vector<SweptConjecture> conjectures;

        bool operator==(const Request&) const = default;
    };

    struct Outcome {
        FindingsTable table;
        std::vector<QImage> plots; ///< Of the first values, up to the limit; a null one for a value with no terms.
    };

    static Outcome perform(const Request& request, const ScriptRunner& runScript, const Progress& progress);
    std::vector<SweptConjecture> conjectures() const;
    void makeViews();
    void present(Outcome outcome);
    void fitColumns();
    void refuse(const QString& reason);
    void openRule(std::size_t rule);
    void markOpenRule();

    Document& document_;
    QTableView* table_ = nullptr;
    NoteLabel* notes_ = nullptr;
    QListWidget* plots_ = nullptr;
    FindingsModel* model_ = new FindingsModel(this);
    std::optional<Request> request_; ///< Of what is shown or on its way.
    JobRunner job_{document_.jobs(), tr("Sweeping")};
};

} // namespace grundyscope
