#include "ui/panels/script/script_panel.h"

#include "ui/document/document.h"
#include "ui/files/files.h"
#include "ui/panels/script/script_editor.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"

namespace grundyscope {
namespace {

void writeScript(Inputs& inputs, const std::string& script)
{
    if (inputs.rule.kind == scriptKind) inputs.rule.setScript(script);
}

} // namespace

ScriptPanel::ScriptPanel(Document& document)
    : document_(document),
      editor_(named(new ScriptEditor, "script", tr("Script"))),
      note_(named(new NoteLabel, "scriptMessage"))
{
    setObjectName("scriptPanel");
    note_->setToolTip(tr("<p>The script gets <tt>n</tt>, the largest heap, and fills <tt>this.min[i]</tt> and "
                         "<tt>this.max[i]</tt>. A cell that it never sets counts as 1 for min and i for max.</p>"
                         "<p>Math's names need no prefix. Write a power as <tt>i ** 2</tt>.</p>"));
    setFocusProxy(editor_);
    addScriptActions();
    setLayout(makeColumn({editor_, note_}, 3));

    connect(editor_, &ScriptEditor::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(editor_, &ScriptEditor::textChanged, &document.typing(), &Typing::changed);
    connect(&document.typing(), &Typing::draftWanted, this, [this](Inputs& draft) {
        if (const QString typed = editor_->script(); typed != settled_) writeScript(draft, typed.toStdString());
    });
    connect(editor_, &ScriptEditor::runWanted, this, &ScriptPanel::run);
    connect(&document.typing(), &Typing::flushWanted, this, &ScriptPanel::commit);
    connect(&document, &Document::inputsChanged, this, &ScriptPanel::follow);
    connect(&document, &Document::stateChanged, this, &ScriptPanel::showState);
    follow();
    showState();
}

void ScriptPanel::addScriptActions()
{
    QAction* runAction =
        addMenuEntry(*this, Menu::Edit, "runScript", tr("Run &Script"),
                     tr("Run the script without waiting for a pause"), Qt::CTRL | Qt::Key_Return, [this] { run(); });
    runAction->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    const auto enable = [this, runAction] { runAction->setEnabled(document_.inputs().rule.kind == scriptKind); };
    connect(&document_, &Document::inputsChanged, this, enable);
    enable();

    addMenuEntry(*this, Menu::File, "importScript", tr("Import Scri&pt…"), tr("Make a JavaScript file the rule"), {},
                 [this] {
                     const QString path = askFileToOpen(window(), tr("Import Script"), tr("JavaScript (*.js)"));
                     try {
                         if (!path.isEmpty()) loadScript(path);
                     } catch (const InputError& error) {
                         emit document_.messages().status(error.what());
                     }
                 });
}

void ScriptPanel::loadScript(const QString& path)
{
    const std::string script = decodeText(readBytes(path));
    document_.typing().flush();
    document_.edit(tr("import a script"), [&](Inputs& inputs) {
        inputs.rule.kind = scriptKind;
        inputs.rule.setScript(script);
    });
}

void ScriptPanel::commit()
{
    pause_.stop();
    const QString typed = editor_->script();
    if (typed == settled_) return;
    settled_ = typed;
    shown_ = typed.toStdString();
    document_.edit(tr("change the script"), [this](Inputs& inputs) { writeScript(inputs, shown_); });
}

void ScriptPanel::run()
{
    const bool failedAsItStands = document_.problem() && editor_->script() == settled_;
    commit();
    if (failedAsItStands) document_.computeAgain();
}

void ScriptPanel::follow()
{
    const std::string& script = document_.inputs().rule.script();
    if (script == shown_) return;
    shown_ = script;
    editor_->setScript(QString::fromStdString(script));
    settled_ = editor_->script();
    pause_.stop();
}

void ScriptPanel::showState()
{
    const std::optional<InputError>& problem = document_.problem();
    if (!problem || problem->place().source != "script") {
        editor_->markFault(std::nullopt);
        return note_->setNote(tr("JavaScript: numbers are doubles, and ^ is xor."));
    }

    const Place& place = problem->place();
    const QString reason = QString::fromStdString(problem->reason());
    editor_->markFault(place);
    note_->warn(place.line == 0 ? reason.left(1).toUpper() + reason.mid(1)
                                : tr("Line %1, column %2: %3").arg(place.line).arg(place.column).arg(reason));
}

} // namespace grundyscope
