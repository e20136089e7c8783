#pragma once

#include "ui/widgets/delay.h"

#include <QWidget>

namespace grundyscope {

class Document;
class NoteLabel;
class ScriptEditor;

/// What a script starts from. Its lines fit the narrow editor.
constexpr const char* scriptTemplate = R"(for (let i = 0; i <= n; i++) {
  this.min[i] = 1;
  this.max[i] = floor(i / 2);
}
)";

/// The rule as a script: its editor, and its faults or a reminder under that.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScriptPanel(Document& document);

    /// Makes the file's text the rule, as one undo step. Throws InputError.
    void loadScript(const QString& path);

private:
    void addScriptActions();
    void commit();
    void run();
    void follow();
    void showState();

    Document& document_;
    ScriptEditor* editor_;
    NoteLabel* note_;

    /// Runs while what is typed has not been handed over. It is longer than a formula's pause, since a half-typed
    /// script is often an endless loop.
    Delay pause_{1'000, [this] { commit(); }};
    std::string shown_; ///< The document's script that the editor last matched.
    QString settled_;   ///< The editor's text at that time, which has LF for CRLF.
};

} // namespace grundyscope
