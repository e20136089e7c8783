set(CMAKE_AUTOMOC ON)

find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND)
    # Fedora has only a pkg-config file.
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(QCustomPlot REQUIRED IMPORTED_TARGET qcustomplot-qt6)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS PkgConfig::QCustomPlot)
endif()

add_layer(ui files core_reports core_table core_view Qt6::Gui)
add_layer(ui jobs core_base Qt6::Core)
add_layer(ui figure ui_files ui_jobs Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)

# Binning and painting a plot is as hot as the engine.
target_compile_options(ui_figure PRIVATE $<$<CONFIG:Debug>:-O1>)

# The rest spends its time inside Qt and the core, so optimising it further would only slow the build.
add_compile_options($<$<CONFIG:Release>:-O1>)
skip_pointer_checks()
precompile(window_headers LIBRARIES Qt6::Widgets HEADERS QAction QApplication QBoxLayout QComboBox QDialog QKeyEvent QLabel
    QLineEdit QMenu QPainter QPushButton QScrollArea QTimer QToolButton ui/document/document.h)
add_layer(ui document ui_files ui_jobs Qt6::Widgets)
add_layer(ui panels ui_document ui_figure)
add_layer(ui window ui_panels Qt6::DBus)
