#pragma once

#include <QLabel>

namespace grundyscope {

/// A line or two of plain, wrapped text beside a control. It takes no room while it is empty.
class NoteLabel : public QLabel {
    Q_OBJECT

public:
    enum class Tone { Faint, Notice, Warning };

    explicit NoteLabel(const QString& text = {}, QWidget* parent = nullptr);

    void setNote(const QString& text, Tone tone = Tone::Faint);
    void warn(const QString& text) { setNote(text, Tone::Warning); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Faint;
};

/// A word or two in the same small type, on one line that is just as wide.
NoteLabel* makeCaption(const QString& text);

} // namespace grundyscope
