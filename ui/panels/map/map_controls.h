#pragma once

#include "core/analysis/map/map_plan.h"
#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace grundyscope {

class TypedField;

/// The two rows above a map: which letters are swept over which values, N, and what is shown in which form.
class MapControls : public QWidget {
    Q_OBJECT

public:
    explicit MapControls(Document& document);

    /// Puts the keyboard into the values of the first letter, if they are in view.
    void askForValues();

signals:
    void entered(); ///< Enter was pressed in a field.
    void csvWanted();
    void refused(const QString& reason);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    struct Axis {
        QComboBox* letter = nullptr;
        TypedField* values = nullptr;
    };

    QWidget* makeSweepRow();
    QLayout* makeShowRow();
    void change(const std::function<void(MapSettings&)>& apply);
    void chooseLetter(std::size_t axis, char letter);
    void typeValues(std::size_t axis, const std::string& text);
    void typeLastHeap(const std::string& text);
    std::optional<std::vector<SweptLetter>> finerLetters() const;
    void refresh();
    void offerConditions();
    void showPlan(const std::optional<MapPlan>& plan);

    Document& document_;
    std::array<Axis, 2> axes_;
    std::array<std::string, 3> shownTexts_; ///< Of the two axes and N. Typing is disturbed only if one changes.
    QWidget* sweepRow_ = nullptr;
    QWidget* lastHeapPart_ = nullptr;
    TypedField* lastHeap_ = nullptr;
    QComboBox* form_ = nullptr;
    QComboBox* shown_ = nullptr;
    QCheckBox* logarithmic_ = nullptr;
    QPushButton* refine_ = nullptr;
};

} // namespace grundyscope
