cmake_minimum_required(VERSION 3.23)
project(Grundyscope VERSION 0.2.0 DESCRIPTION "Explore the Grundy values of restricted Nim" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which is several times quicker" ON)
option(GRUNDYSCOPE_CORE_ONLY "Build only the core, which needs no Qt" OFF)
option(GRUNDYSCOPE_TESTS "Build the tests" OFF)
option(GRUNDYSCOPE_BENCH "Build the benchmarks" OFF)
option(GRUNDYSCOPE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(GRUNDYSCOPE_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
# g++ 12 warns wrongly about std::string and std::optional once it has inlined them (GCC bugs 105329, 80635).
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# libstdc++ silences these in its std::string by pragmas, which g++ forgets in a precompiled header.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow;-Wno-stringop-overread;-Wno-array-bounds>")
# Clang 22 warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(GRUNDYSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${GRUNDYSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GRUNDYSCOPE_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR})

# For code that does no arithmetic on pointers. ASan reports an access through a null pointer all the same, and these two
# checks, made at every access, are a fifth of the time to build.
function(skip_pointer_checks)
    if(GRUNDYSCOPE_SANITIZE MATCHES address.*undefined)
        add_compile_options(-fno-sanitize=null,alignment)
    endif()
endfunction()

# Reading headers is half the time of a build. This compiles HEADERS once, for the targets that are given sources
# after it in the same CMakeLists.txt. They must have the options that hold here, and link the LIBRARIES too.
function(precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "LIBRARIES;HEADERS")
    # CMake precompiles headers only for a target that has a source file.
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE fmt::fmt Threads::Threads ${given_LIBRARIES})
    set(headers algorithm bit charconv chrono cmath condition_variable filesystem functional map memory mutex numeric
        optional ranges set span sstream stop_token unordered_map variant vector fmt/format.h fmt/ranges.h ${given_HEADERS})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name} PRIVATE ${headers})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(precompiled_headers ${name})
    set(precompiled ${name} PARENT_SCOPE)
endfunction()
add_custom_target(precompiled_headers)

# Gives a target every source under a folder. A unity build compiles each folder as one unit,
# so heavy headers are read once a folder.
function(add_folder_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        list(FILTER sources EXCLUDE REGEX "_linux\\.cpp$")
    endif()
    if(NOT UNIX)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP LINKER_LANGUAGE CXX)
    if(precompiled)
        target_precompile_headers(${target} REUSE_FROM ${precompiled})
    endif()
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

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
add_subdirectory(core)
if(GRUNDYSCOPE_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

if(NOT GRUNDYSCOPE_CORE_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Qml Svg DBus)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(resources)
endif()

if(GRUNDYSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRUNDYSCOPE_BENCH)
    add_subdirectory(tests/bench)
endif()
