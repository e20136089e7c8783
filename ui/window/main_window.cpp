#include "ui/window/main_window.h"

namespace grundyscope {

MainWindow::MainWindow(Document&) {}

} // namespace grundyscope
