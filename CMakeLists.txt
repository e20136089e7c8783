cmake_minimum_required(VERSION 3.23)
project(Grundyscope VERSION 0.3.0 DESCRIPTION "Explore the Grundy values of restricted Nim" LANGUAGES CXX)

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

# What every target is compiled with.
add_library(common_options INTERFACE)
target_include_directories(common_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(common_options INTERFACE -Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
    # g++ 12 warns wrongly about std::string and std::optional once it has inlined them (GCC bugs 105329, 80635).
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>"
    # In a unity build g++ takes each source file for a header, where a file-local type in a template would be a fault.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # Clang 22 warns of a deprecated call inside libstdc++ 12's own std::stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(GRUNDYSCOPE_SANITIZE)
    target_compile_options(common_options INTERFACE
        -fsanitize=${GRUNDYSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(common_options INTERFACE -fsanitize=${GRUNDYSCOPE_SANITIZE})
endif()

# A file such as system_files_posix.cpp is compiled only on the systems that end its name.
if(WIN32)
    set(this_system windows)
    # g++ cannot align the stack of Windows for wide vectors (GCC bug 54412).
    target_compile_options(common_options INTERFACE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    target_compile_definitions(common_options INTERFACE NOMINMAX=1)
    # As deep a stack as Linux gives.
    add_link_options(-Wl,--stack,8388608)
elseif(APPLE)
    set(this_system "macos|posix")
else()
    set(this_system "linux|posix")
endif()

# A profile is a set of compile options, with the HEADERS precompiled under them. Reading headers is half of a build.
# Every target that uses it must link the LIBRARIES too.
function(add_profile name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "OPTIONS;LIBRARIES;HEADERS")
    add_library(${name}_options INTERFACE)
    target_link_libraries(${name}_options INTERFACE common_options)
    target_compile_options(${name}_options INTERFACE ${given_OPTIONS})
    if(NOT given_HEADERS)
        return()
    endif()

    # CMake precompiles headers only for a target that has a source file.
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_link_libraries(${name}_headers PRIVATE ${name}_options fmt::fmt Threads::Threads ${given_LIBRARIES})
    set(headers algorithm bit charconv chrono cmath condition_variable filesystem functional map memory mutex numeric
        optional ranges set span sstream stop_token unordered_map variant vector fmt/format.h fmt/ranges.h ${given_HEADERS})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name}_headers PRIVATE ${headers})
    set_target_properties(${name}_headers PROPERTIES AUTOMOC OFF UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(precompiled_headers ${name}_headers)
endfunction()
add_custom_target(precompiled_headers)

# Gives a target its sources, and the profile to compile them with. A unity build compiles each folder as one unit.
function(compile_with target profile)
    set(sources ${ARGN})
    set(for_some_systems ${sources})
    list(FILTER for_some_systems INCLUDE REGEX "/system_[a-z_]*_(linux|macos|posix|windows)(_test)?\\.(cpp|h)$")
    list(REMOVE_ITEM sources ${for_some_systems})
    list(FILTER for_some_systems INCLUDE REGEX "_(${this_system})[_.][^/]*$")
    list(APPEND sources ${for_some_systems})
    if(WIN32 AND for_some_systems)
        # windows.h takes such names as `near` for its macros.
        set_source_files_properties(${for_some_systems} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${profile}_options>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP LINKER_LANGUAGE CXX)
    if(TARGET ${profile}_headers)
        target_precompile_headers(${target} REUSE_FROM ${profile}_headers)
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# add_layer(core/rules PROFILE engine STANDS_ON core/formula) makes the library core_rules from that folder.
# These calls are the one statement of the layers: tests/app/layers_test.cpp holds every include to them.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "PROFILE" "STANDS_ON;LIBRARIES")
    string(REPLACE / _ target ${folder})
    string(REPLACE / _ below "${given_STANDS_ON}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC)
    compile_with(${target} ${given_PROFILE} ${sources})
    target_link_libraries(${target} PUBLIC ${below} ${given_LIBRARIES})

    list(JOIN given_STANDS_ON " " named)
    set_property(GLOBAL APPEND_STRING PROPERTY GRUNDYSCOPE_LAYERS "${folder} ${named},")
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
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Qml Svg)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(resources)
    if(WIN32)
        add_subdirectory(resources/packaging/windows)
    else()
        add_subdirectory(resources/packaging/linux)
    endif()
endif()

if(GRUNDYSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(GRUNDYSCOPE_BENCH)
    add_subdirectory(tests/bench)
endif()
