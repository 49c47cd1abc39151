# Has cargo build the C library, and installs it with its headers and its files for CMake and
# pkg-config. To build for another system, set CARGO_BUILD_TARGET as well as CMake's toolchain.
cmake_minimum_required(VERSION 3.21)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(parlour VERSION ${version} LANGUAGES C)

include(CheckLinkerFlag)
include(CMakePackageConfigHelpers)
set(PARLOUR_PROFILE release CACHE STRING "Cargo's profile: release, or dev for the tests")
string(REPLACE dev debug profile_folder ${PARLOUR_PROFILE})
find_program(CARGO cargo REQUIRED)

execute_process(COMMAND "${CARGO}" metadata --format-version 1 --no-deps
  WORKING_DIRECTORY "${root}" OUTPUT_VARIABLE metadata COMMAND_ERROR_IS_FATAL ANY)
string(JSON built GET "${metadata}" target_directory)
file(TO_CMAKE_PATH "${built}/$ENV{CARGO_BUILD_TARGET}/${profile_folder}" built)

set(static_name ${CMAKE_STATIC_LIBRARY_PREFIX}parlour${CMAKE_STATIC_LIBRARY_SUFFIX})
install(FILES "${built}/${static_name}" DESTINATION lib)
install(FILES "${root}/include/parlour.h" "${root}/include/parlour.hpp" DESTINATION include)
install(FILES "${root}/LICENSE" "${root}/NOTICES.txt" DESTINATION share/doc/parlour)

# Programs link with lib/${link_name}, and load ${run_path}.
if(WIN32)
  set(link_name ${CMAKE_STATIC_LIBRARY_PREFIX}parlour.dll${CMAKE_STATIC_LIBRARY_SUFFIX})
  set(run_path bin/parlour.dll)
  install(PROGRAMS "${built}/parlour.dll" DESTINATION bin)
  install(FILES "${built}/${link_name}" DESTINATION lib)
elseif(APPLE)
  set(link_name libparlour.dylib)
  set(run_path lib/${link_name})
  install(PROGRAMS "${built}/${link_name}" DESTINATION lib)
else()
  set(link_name libparlour.so)
  set(run_path lib/${link_name}.1)
  install(PROGRAMS "${built}/${link_name}" DESTINATION lib RENAME ${link_name}.1)
  file(CREATE_LINK ${link_name}.1 "${PROJECT_BINARY_DIR}/${link_name}" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/${link_name}" DESTINATION lib)
endif()

# Without one of these, a program that links statically carries every game.
foreach(flag -Wl,--gc-sections -Wl,-dead_strip /OPT:REF)
  string(MAKE_C_IDENTIFIER "linker_takes_${flag}" takes_flag)
  check_linker_flag(C ${flag} ${takes_flag})
  if(${takes_flag})
    set(drop_unused ${flag})
    break()
  endif()
endforeach()

if(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG)
  set(rpath "${CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG}\${libdir}")
endif()

# Only the build can say which system libraries the static one needs, so a script that runs after
# it fills in the templates.
set(system_libraries_file "${built}/parlour-system-libraries.txt")
configure_file(packaging/describe.cmake.in describe.cmake @ONLY)
add_custom_target(library ALL
  COMMAND "${CARGO}" rustc --locked --profile ${PARLOUR_PROFILE} --package parlour-c
    -- "--print=native-static-libs=${system_libraries_file}"
  COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_BINARY_DIR}/describe.cmake"
  WORKING_DIRECTORY "${root}" USES_TERMINAL VERBATIM)

# Later versions only add, so any that is new enough will do.
write_basic_package_version_file(parlour-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/parlour-config.cmake"
  "${PROJECT_BINARY_DIR}/parlour-config-version.cmake" DESTINATION lib/cmake/parlour)
install(FILES "${PROJECT_BINARY_DIR}/parlour.pc" "${PROJECT_BINARY_DIR}/parlour-static.pc"
  DESTINATION lib/pkgconfig)

# `cpack` makes an archive that works wherever it is unpacked.
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
string(TOLOWER "parlour-c-${version}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
if(MSVC)
  string(APPEND CPACK_PACKAGE_FILE_NAME -msvc)
endif()
include(CPack)
