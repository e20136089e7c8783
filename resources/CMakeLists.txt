# Built into the program, and read as ":/presets.json" and so on.
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.csv *.dot icons/*.svg)
qt_add_resources(ui_files built_in PREFIX / FILES ${built_in})

# The user's manual, without the developers' pages. The README's table gives the titles and the order of its pages.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
list(REMOVE_ITEM manual ${PROJECT_SOURCE_DIR}/docs/library.md)
qt_add_resources(ui_window manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
