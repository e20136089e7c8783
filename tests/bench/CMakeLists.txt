find_package(benchmark REQUIRED)

add_executable(grundyscope_bench)
add_profile(bench)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
compile_with(grundyscope_bench bench ${sources})
target_link_libraries(grundyscope_bench PRIVATE ui_window benchmark::benchmark)
set_target_properties(grundyscope_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
