#pragma once

#include "tests/support/settle.h"
#include "ui/document/document.h"
#include "ui/files/files.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

namespace grundyscope {

/// One panel on show, with a document of its own. Each step waits for the work that it starts.
template <class Panel> class OpenPanel : public testing::Test {
protected:
    OpenPanel(QSize size, Study study) : document(std::move(study), {})
    {
        panel.resize(size);
        panel.show();
        settle(document.jobs());
    }

    /// With no name, the first of its kind.
    template <class Part> Part& part(const QString& name = {}) const { return *panel.template findChild<Part*>(name); }
    std::string textOf(const QString& label) const { return part<QLabel>(label).text().toStdString(); }

    void trigger(const QString& action)
    {
        part<QAction>(action).trigger();
        settle(document.jobs());
    }

    /// Replaces a field's text, and presses Enter.
    void enter(const QString& field, const QString& text)
    {
        auto& line = part<QLineEdit>(field);
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
        settle(document.jobs());
    }

    void change(const std::function<void(Inputs&)>& edit)
    {
        document.edit("change", edit);
        settle(document.jobs());
    }

    void setMax(const std::string& max)
    {
        change([&](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, max); });
    }

    /// Writes a file, and returns its path.
    QString fileWith(const QString& name, const QByteArray& bytes) const
    {
        writeFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

    QTemporaryDir folder;
    Document document;
    Panel panel{document};
};

} // namespace grundyscope
