# Built into the program, and read as ":/presets.json" and so on.
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.csv *.dot icons/*.svg)
qt_add_resources(ui_files built_in PREFIX / FILES ${built_in})

# The manual.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(ui_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

include(packaging/install.cmake)
