# Clang 22 warns of a deprecated call inside libstdc++ 12's own std::stable_sort. Line tables are enough for a
# stack trace, and much quicker to make.
get_directory_property(layers DIRECTORY ${PROJECT_SOURCE_DIR}/core BUILDSYSTEM_TARGETS)
foreach(layer IN LISTS layers)
    target_compile_options(${layer} PUBLIC -Wno-deprecated-declarations -gline-tables-only)
endforeach()

# NAME_fuzz.cpp becomes the program fuzz_NAME, which `./dev fuzz` starts on the files in seeds/NAME.
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_fuzz$" "" name ${stem})
    add_executable(fuzz_${name} ${source})
    target_compile_options(fuzz_${name} PRIVATE -UNDEBUG)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE core_formats)
endforeach()
