find_package(CLI11 REQUIRED)

add_profile(script)
add_layer(app/script PROFILE script STANDS_ON core/study LIBRARIES Qt6::Qml)
add_layer(app/cli PROFILE light STANDS_ON app/script ui/figure LIBRARIES CLI11::CLI11)
# CLI11 is slow to compile, so the one file that includes it stands alone.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(app_cli PRIVATE GRUNDYSCOPE_VERSION="${PROJECT_VERSION}")

add_executable(grundyscope main.cpp)
target_link_libraries(grundyscope PRIVATE light_options app_cli ui_window)
set_target_properties(grundyscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
