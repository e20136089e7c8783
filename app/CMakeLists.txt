find_package(CLI11 REQUIRED)

add_layer(app script core_study Qt6::Qml)

# The core does the work of every command.
add_compile_options($<$<CONFIG:Release>:-O1>)
skip_pointer_checks()
add_layer(app cli app_script ui_figure CLI11::CLI11)
# CLI11 is slow to compile, so the one file that includes it stands alone.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(app_cli PRIVATE GRUNDYSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(grundyscope main.cpp)
target_link_libraries(grundyscope PRIVATE app_cli ui_window)
set_target_properties(grundyscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
