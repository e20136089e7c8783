cmake_minimum_required(VERSION 3.22)
project(Grundyscope VERSION 0.1.0 DESCRIPTION "Explore the Grundy values of restricted Nim" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which is several times quicker" ON)
option(GRUNDYSCOPE_TESTS "Build the tests" OFF)
option(GRUNDYSCOPE_BENCH "Build the benchmarks" OFF)
option(GRUNDYSCOPE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(GRUNDYSCOPE_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
# g++ 12 warns wrongly about std::string and std::optional once it has inlined them (GCC bugs 105329, 80635).
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# Clang 22 warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(GRUNDYSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${GRUNDYSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GRUNDYSCOPE_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Gives a target every source under a folder. A unity build compiles each folder as one unit,
# so heavy headers are read once a folder.
function(add_folder_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP LINKER_LANGUAGE CXX)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# add_layer(core rules ...) makes the library core_rules from core/rules, linked to what follows.
function(add_layer part folder)
    add_library(${part}_${folder} STATIC)
    add_folder_sources(${part}_${folder} ${folder})
    target_link_libraries(${part}_${folder} PUBLIC ${ARGN})
endfunction()

add_subdirectory(core)
if(GRUNDYSCOPE_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Qml Svg)
find_package(QCustomPlotQt6 REQUIRED)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(GRUNDYSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRUNDYSCOPE_BENCH)
    add_subdirectory(tests/bench)
endif()
