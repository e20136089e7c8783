find_package(nlohmann_json REQUIRED)
foreach(library gmp gmpxx mpfr primesieve csv cadical z3)
    find_library(${library}_LIBRARY ${library} REQUIRED)
endforeach()

# Nothing reads errno or floating-point traps, and without them loops over doubles vectorise.
# Contraction stays off: the error bounds of formulas count each rounding.
set(arithmetic -fno-math-errno -fno-trapping-math -ffp-contract=off)

# In a precompiled header g++ forgets the pragmas by which libstdc++ silences false warnings in optimised code.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(engine_headers string)
    set(study_headers core/study/results.h core/study/study.h)
endif()
# Unoptimised, the engine is too slow to use even for debugging the window.
add_profile(engine OPTIONS ${arithmetic} $<$<CONFIG:Debug>:-O1> HEADERS ${engine_headers})
add_profile(study OPTIONS ${arithmetic} HEADERS ${study_headers})

add_layer(core/base PROFILE engine LIBRARIES fmt::fmt Threads::Threads)
add_layer(core/formula PROFILE engine STANDS_ON core/base
    LIBRARIES ${mpfr_LIBRARY} ${gmpxx_LIBRARY} ${gmp_LIBRARY} ${primesieve_LIBRARY})
add_layer(core/rules PROFILE engine STANDS_ON core/formula)
add_layer(core/sequence PROFILE engine STANDS_ON core/formula)
add_layer(core/grundy PROFILE engine STANDS_ON core/rules core/sequence)
add_layer(core/games PROFILE engine STANDS_ON core/grundy)
add_layer(core/graph PROFILE engine STANDS_ON core/games LIBRARIES ${cadical_LIBRARY})
add_layer(core/study PROFILE study STANDS_ON core/graph)
add_layer(core/analysis PROFILE study STANDS_ON core/study LIBRARIES ${z3_LIBRARY})
add_layer(core/io PROFILE study STANDS_ON core/analysis LIBRARIES nlohmann_json::nlohmann_json ${csv_LIBRARY})
add_layer(core/display PROFILE engine STANDS_ON core/io)

include(offered.cmake)
