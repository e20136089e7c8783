#pragma once

#include "tests/support/gate.h"
#include "tests/support/settle.h"
#include "ui/files/built_in.h"
#include "ui/theme/text_size.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTest>

namespace grundyscope {

/// The real window at 1280 × 720, on the first preset that a user sees. Scripts wait behind `gate`.
class OpenWindow : public testing::Test {
protected:
    static void SetUpTestSuite() { setUpAppearance(); }

    void SetUp() override
    {
        QSettings().clear();
        setTextScale(1);
        open();
    }

    void open()
    {
        window = std::make_unique<MainWindow>(document);
        window->setWindowState(Qt::WindowNoState);
        window->resize(1280, 690); // What a title bar leaves.
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        settle(document.jobs());
    }

    template <class Part = QWidget> Part& part(const QString& name) const
    {
        Part* found = window->findChild<Part*>(name);
        if (!found) throw std::logic_error("the window has no " + name.toStdString());
        return *found;
    }

    void trigger(const QString& name)
    {
        part<QAction>(name).trigger();
        settle(document.jobs());
    }

    /// Goes where a real key would, shortcuts first.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window->windowHandle(), key, modifiers);
    }

    /// Replaces a field's text, and leaves it waiting for its pause.
    void type(const QString& field, const QString& text) const
    {
        auto& line = part<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        QTest::keyClicks(&line, text);
    }

    void enter(const QString& field, const QString& text)
    {
        type(field, text);
        press(Qt::Key_Return);
        settle(document.jobs());
    }

    /// Empty if the label or field is hidden.
    std::string textOf(const QString& name) const
    {
        return part(name).isVisible() ? part(name).property("text").toString().toStdString() : "";
    }

    Gate gate;
    Document document{findPreset(builtInPresets(), "max-half").study(), gate.scriptRunner()};
    std::unique_ptr<MainWindow> window;
};

} // namespace grundyscope
