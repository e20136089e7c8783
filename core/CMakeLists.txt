find_package(nlohmann_json REQUIRED)
foreach(library gmp gmpxx mpfr primesieve csv cadical)
    find_library(${library}_LIBRARY ${library} REQUIRED)
endforeach()

# Nothing reads errno or floating-point traps, and without them loops over doubles vectorise.
# Contraction stays off: the error bounds of formulas count each rounding.
add_compile_options(-fno-math-errno -fno-trapping-math -ffp-contract=off)
# In a unity build g++ takes each source file for a header, where a file-local type in a template would be a fault.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Unoptimised, the engine is too slow to use even for debugging the window.
add_compile_options($<$<CONFIG:Debug>:-O1>)
precompile(standard_headers)
add_layer(core base fmt::fmt Threads::Threads)
add_layer(core formula core_base ${mpfr_LIBRARY} ${gmpxx_LIBRARY} ${gmp_LIBRARY} ${primesieve_LIBRARY})
add_layer(core rules core_formula)
add_layer(core series core_base)
add_layer(core grundy core_rules core_series)
add_layer(core structure core_series)
add_layer(core raster core_series)

precompile(game_headers HEADERS core/game/family.h)
add_layer(core game core_rules core_structure)
add_layer(core play core_game)
add_layer(core graph core_game ${cadical_LIBRARY})
add_layer(core families core_play core_grundy)

# The layers above the engine are quick enough unoptimised.
add_compile_options($<$<CONFIG:Debug>:-O0>)
skip_pointer_checks()
precompile(study_headers HEADERS core/study/results.h core/study/study.h)
add_layer(core study core_families core_graph core_raster)
add_layer(core view core_study)
add_layer(core words core_study)
add_layer(core findings core_study)
add_layer(core conjecture core_study)
add_layer(core sweep core_findings)
add_layer(core map core_sweep)
add_layer(core formats core_study nlohmann_json::nlohmann_json ${csv_LIBRARY})
add_layer(core table core_formats)
add_layer(core reports core_conjecture core_formats core_map core_words)

include(offered.cmake)
