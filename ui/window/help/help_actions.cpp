#include "ui/window/help/help_actions.h"

#include "ui/widgets/actions.h"
#include "ui/window/help/manual.h"

#include <QApplication>
#include <QMessageBox>

namespace grundyscope {
namespace {

void showAbout(QWidget& window)
{
    auto* about = new QMessageBox(&window);
    about->setObjectName("about");
    about->setAttribute(Qt::WA_DeleteOnClose);
    about->setWindowTitle(QObject::tr("About"));
    about->setIconPixmap(QApplication::windowIcon().pixmap(72));
    about->setText(
        QObject::tr(
            "<h3>Grundyscope %1</h3><p>Explores the Grundy values of restricted Nim.</p>"
            "<p>It grew from Jean-Paul Davalan's web page on restricted Nim. The mathematics is that of "
            "Charles Bouton (Nim), Roland Sprague and Patrick Grundy (the values), Clark Kimberling (fractal "
            "sequences) and Lionel Levine (Maximum and Minimum Nim). Sequence numbers and names are from the "
            "<a href='https://oeis.org'>On-Line Encyclopedia of Integer Sequences</a>.</p>"
            "<p>Built with Qt, QCustomPlot, GMP, MPFR, primesieve, CaDiCaL, Z3, CLI11, nlohmann-json, fmt and "
            "libcsv. The icons on buttons are Bootstrap Icons, © The Bootstrap Authors, under the MIT licence.</p>"
            "<p>Free software under the GNU General Public License, version 3 or later, with no warranty.</p>")
            .arg(QApplication::applicationVersion()));
    about->open();
}

} // namespace

QList<QAction*> makeHelpActions(QWidget& window)
{
    QList<QAction*> actions;
    const auto addPage = [&](const QString& name, const QString& page, const QString& text, const QString& tip,
                             const QKeySequence& keys) {
        actions << makeAction(&window, "help-" + name, text, tip, keys, [&window, page] {
            auto* manual = window.findChild<Manual*>();
            (manual ? manual : new Manual(&window))->showPage(page);
        });
    };
    addPage("tour", "tour.md", QObject::tr("&Manual"), QObject::tr("Open the manual at its ten-minute tour"),
            Qt::Key_F1);
    addPage("rules", "rules.md#formulas", QObject::tr("&Formula Language"), QObject::tr("Every operator and function"),
            {});
    addPage("window", "window.md#keys", QObject::tr("&Keys"), QObject::tr("The shortcuts to learn first"), {});

    actions << makeSeparator(&window)
            << makeAction(&window, "showAbout", QObject::tr("&About Grundyscope"), QObject::tr("Version and credits"),
                          {}, [&window] { showAbout(window); });
    return actions;
}

} // namespace grundyscope
