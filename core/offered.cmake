# Offers core_grundy to other programs as Grundyscope::core: in this build, and through `cmake --install`.
add_library(Grundyscope::core ALIAS core_grundy)
set_target_properties(core_grundy PROPERTIES EXPORT_NAME core)
target_compile_features(core_grundy PUBLIC cxx_std_20)

# The headers that docs/library.md offers, and those that they include.
target_sources(core_grundy INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES
    formula/formula.h rules/rule.h grundy/grundy.h base/input_error.h
    base/heap.h base/progress.h formula/forms/shape.h formula/rounded_formula.h grundy/method.h rules/edits.h
    sequence/series/series.h)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Grundyscope)
install(TARGETS core_base core_formula core_rules core_sequence core_grundy EXPORT GrundyscopeTargets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/grundyscope COMPONENT library
    FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/grundyscope COMPONENT library)
install(EXPORT GrundyscopeTargets NAMESPACE Grundyscope:: DESTINATION ${package_folder} COMPONENT library)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(GrundyscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES GrundyscopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/GrundyscopeConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)
