#pragma once

#include "core/games/rule_input.h"
#include "core/study/study.h"

#include <QWidget>

class QSlider;

namespace grundyscope {

class Document;
class NoteLabel;
class SliderPlayer;
class TypedField;

/// One parameter: its slider, its value, a button that plays it, and on request the slider's range and step.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(Document& document, ParameterOwner owner, char letter);

    /// Shows what differs from the parameter shown so far.
    void follow(const Parameter& parameter);

private:
    QWidget* makeRangeRow();
    void bind(TypedField* field, std::string Parameter::* part);
    void slideTo(int stop);
    void showScale();

    Document& document_;
    ParameterOwner owner_;
    char letter_;
    QString name_;
    Parameter shown_{.value = {}, .least = {}, .most = {}, .step = {}};
    std::vector<std::pair<TypedField*, std::string Parameter::*>> fields_;
    QSlider* slider_;
    SliderPlayer* player_;
    NoteLabel* message_;
};

} // namespace grundyscope
