# A program for Windows has a console or has none, so there are two. Typed in a console, `grundyscope` finds the .com.
enable_language(RC)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/grundyscope.ico)
set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/grundyscope.svg)
set(renderings)
foreach(size 16 24 32 48 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${drawing} COMMAND rsvg-convert -w ${size} -o ${size}.png ${drawing})
    list(APPEND renderings ${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${renderings} COMMAND icotool --create -o ${icon} ${renderings})

set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/grundyscope.manifest)
configure_file(grundyscope.rc.in grundyscope.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/grundyscope.rc ${icon})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/grundyscope.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")

target_link_libraries(grundyscope PRIVATE windows_resources)
target_link_options(grundyscope PRIVATE -mwindows)

add_executable(grundyscope_console ${PROJECT_SOURCE_DIR}/app/main.cpp)
target_link_libraries(grundyscope_console PRIVATE light_options app_cli ui_window windows_resources)
set_target_properties(grundyscope_console PROPERTIES
    OUTPUT_NAME grundyscope SUFFIX .com ARCHIVE_OUTPUT_NAME console RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
