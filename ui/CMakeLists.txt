set(CMAKE_AUTOMOC ON)

find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND)
    # Fedora has only a pkg-config file.
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(QCustomPlot REQUIRED IMPORTED_TARGET qcustomplot-qt6)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS PkgConfig::QCustomPlot)
endif()

# Painting a plot is as hot as the engine.
add_profile(painter OPTIONS $<$<CONFIG:Debug>:-O1>)
# The rest spends its time inside Qt and the core, so optimising it further would only slow the build.
add_profile(light OPTIONS $<$<CONFIG:Release>:-O1>)
add_profile(window OPTIONS $<$<CONFIG:Release>:-O1> LIBRARIES Qt6::Widgets
    HEADERS QAction QApplication QBoxLayout QComboBox QDialog QKeyEvent QLabel QLineEdit QMenu QPainter QPushButton
        QScrollArea QTimer QToolButton ui/document/document.h)

add_layer(ui/theme PROFILE light LIBRARIES Qt6::Widgets Qt6::Svg)
add_layer(ui/files PROFILE light STANDS_ON core/display LIBRARIES Qt6::Gui)
add_layer(ui/jobs PROFILE light STANDS_ON core/base LIBRARIES Qt6::Core)
add_layer(ui/figure PROFILE painter STANDS_ON ui/files ui/jobs ui/theme
    LIBRARIES Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
add_layer(ui/document PROFILE window STANDS_ON ui/files ui/jobs LIBRARIES Qt6::Widgets)
add_layer(ui/widgets PROFILE window STANDS_ON ui/document ui/figure)
add_layer(ui/panels PROFILE window STANDS_ON ui/widgets)
add_layer(ui/window PROFILE window STANDS_ON ui/panels)
if(this_system MATCHES linux)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(ui_window PUBLIC Qt6::DBus)
endif()
