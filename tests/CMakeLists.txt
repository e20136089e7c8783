find_package(GTest REQUIRED)

# Optimising tests takes longer than running them.
add_compile_options(-O0)
skip_pointer_checks()
if(GRUNDYSCOPE_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # It slows the unoptimised brute forces most. The product's own functions keep this check.
    add_compile_options(-fsanitize-address-use-after-return=never)
endif()
add_compile_definitions(GRUNDYSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

precompile(core_test_headers LIBRARIES GTest::gmock HEADERS gmock/gmock.h random core/families/families.h)

# One program a folder: tests/core/rules becomes test_core_rules.
function(add_test_folder folder)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
        return()
    endif()
    string(REPLACE / _ name test_${folder})
    add_executable(${name})
    add_folder_sources(${name} ${folder})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

file(GLOB core_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*)
foreach(folder IN LISTS core_folders)
    string(REPLACE / _ layer ${folder})
    add_test_folder(${folder} ${layer} GTest::gmock_main)
endforeach()
# These take their sample games from the families.
foreach(layer structure play graph)
    target_link_libraries(test_core_${layer} PRIVATE core_families)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    set(outside_flags "${CMAKE_CXX_FLAGS}")
    if(GRUNDYSCOPE_SANITIZE)
        string(APPEND outside_flags " -fsanitize=${GRUNDYSCOPE_SANITIZE}")
    endif()
    add_test(NAME installed_library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside_program/check ${PROJECT_BINARY_DIR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -Dfmt_DIR=${fmt_DIR} "-DCMAKE_CXX_FLAGS=${outside_flags}")
endif()
if(GRUNDYSCOPE_CORE_ONLY)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_library(test_qt_main OBJECT support/qt_main.cpp)
target_link_libraries(test_qt_main PUBLIC GTest::gmock Qt6::Widgets Qt6::Test)
precompile(qt_test_headers LIBRARIES GTest::gmock Qt6::Widgets Qt6::Test
    HEADERS gmock/gmock.h random QAction QApplication QTest QWidget ui/document/document.h)
foreach(layer files jobs figure document window)
    add_test_folder(ui/${layer} ui_${layer} test_qt_main)
endforeach()
file(GLOB panels CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ui/panels/*)
foreach(panel IN LISTS panels)
    add_test_folder(${panel} ui_panels test_qt_main)
endforeach()

# These run the real program. Qt Qml changes what QTest holds, so the precompiled headers would not do.
unset(precompiled)
add_test_folder(app app_cli ui_files test_qt_main)
target_compile_definitions(test_app PRIVATE GRUNDYSCOPE_PROGRAM="$<TARGET_FILE:grundyscope>")
add_dependencies(test_app grundyscope)

get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600)
# The longest start first, so that both cores have work to the end.
set_tests_properties(test_ui_window test_core_families test_app PROPERTIES COST 100)
