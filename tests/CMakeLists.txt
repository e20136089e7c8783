find_package(GTest REQUIRED)

# add_tests(core/games test core_games) makes a program of each folder there: core/games/octal is test_core_games_octal.
function(add_tests top profile)
    file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${top}/*_test.cpp)
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        string(REPLACE / _ name test_${folder})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        add_executable(${name})
        compile_with(${name} ${profile} ${sources})
        target_link_libraries(${name} PRIVATE ${ARGN})
        add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
        set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

# Optimising tests takes longer than running them.
set(test_options -O0 "-DGRUNDYSCOPE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
add_profile(core_test OPTIONS ${test_options} LIBRARIES GTest::gmock HEADERS gmock/gmock.h random core/games/families.h)
foreach(layer base formula rules grundy games graph study analysis io display)
    add_tests(core/${layer} core_test core_${layer} GTest::gmock_main)
endforeach()
# Patterns are sought in the terms of sample games.
add_tests(core/sequence core_test core_analysis GTest::gmock_main)

# Above, each loop runs with the widest vectors that the processor has.
foreach(level baseline avx2)
    foreach(name test_core_formula test_core_grundy test_core_games_octal test_core_games_takes)
        add_test(NAME ${name}_${level} COMMAND ${name} --gtest_brief=1)
        set_tests_properties(${name}_${level} PROPERTIES ENVIRONMENT GRUNDYSCOPE_VECTORS=${level} LABELS vectors TIMEOUT 900)
    endforeach()
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
    set(outside_flags "${CMAKE_CXX_FLAGS}")
    if(GRUNDYSCOPE_SANITIZE)
        string(APPEND outside_flags " -fsanitize=${GRUNDYSCOPE_SANITIZE}")
    endif()
    add_test(NAME installed_library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside_program/check ${PROJECT_BINARY_DIR}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -Dfmt_DIR=${fmt_DIR} "-DCMAKE_CXX_FLAGS=${outside_flags}")
endif()
if(GRUNDYSCOPE_CORE_ONLY OR WIN32)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_profile(ui_test OPTIONS ${test_options} LIBRARIES GTest::gmock Qt6::Widgets Qt6::Test
    HEADERS gmock/gmock.h random QAction QApplication QTest QWidget ui/document/document.h)
add_library(test_qt_main OBJECT support/qt_main.cpp)
target_link_libraries(test_qt_main PUBLIC GTest::gmock Qt6::Widgets Qt6::Test PRIVATE ui_test_options)
foreach(layer files jobs figure document widgets panels window)
    add_tests(ui/${layer} ui_test ui_${layer} test_qt_main)
endforeach()

# These run the real program. Qt Qml changes what QTest holds, so the precompiled headers would not do.
add_profile(app_test OPTIONS ${test_options})
add_tests(app app_test app_cli test_qt_main)
get_property(layers GLOBAL PROPERTY GRUNDYSCOPE_LAYERS)
target_compile_definitions(test_app PRIVATE GRUNDYSCOPE_PROGRAM="$<TARGET_FILE:grundyscope>" GRUNDYSCOPE_LAYERS="${layers}")
add_dependencies(test_app grundyscope)

foreach(script manual_examples system_checks)
    add_test(NAME ${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:grundyscope>)
endforeach()

# The longest start first, so that both cores have work to the end.
set_tests_properties(test_ui_window test_app PROPERTIES COST 100)
