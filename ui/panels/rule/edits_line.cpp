#include "ui/panels/rule/edits_line.h"

#include "core/base/whole_number.h"
#include "ui/document/document.h"
#include "ui/panels/rule/rule_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"

#include <QLabel>

namespace grundyscope {

QWidget* makeEditsLine(Document& document)
{
    QLabel* count = named(new QLabel, "editCount", {}, QObject::tr("Edited cells override the formula at their heaps"));
    auto* clear =
        new LinkButton("clearEditsLink", QObject::tr("Clear"), QObject::tr("Return every cell to the formula"));
    QObject::connect(clear, &QAbstractButton::clicked, clear, [&document] {
        document.typing().flush();
        document.edit(QObject::tr("clear all edits"), [](Inputs& inputs) { inputs.rule.edits = {}; });
    });
    QWidget* line = makeHolder(makeRow({makeFieldLabel({}), gapOf(12), count, clear, spareRoom}, 0));
    const auto follow = [&document, line, count] {
        const Heap edits = std::ssize(editsInForce(document.inputs().rule));
        count->setText(QString::fromStdString(counted(edits, "edit") + " ·"));
        line->setHidden(edits == 0);
    };
    QObject::connect(&document, &Document::inputsChanged, line, follow);
    // Shown before it has a parent, it would be a window of its own.
    QMetaObject::invokeMethod(line, follow, Qt::QueuedConnection);
    line->hide();
    return line;
}

} // namespace grundyscope
