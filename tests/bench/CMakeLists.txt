find_package(benchmark REQUIRED)

add_executable(grundyscope_bench)
add_folder_sources(grundyscope_bench ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(grundyscope_bench PRIVATE ui_window benchmark::benchmark)
set_target_properties(grundyscope_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
