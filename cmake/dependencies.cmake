# Other people's libraries: the parent project's or the system's where present, or else fetched.
# What is fetched takes no name, of FetchContent or of a target, that a game's own copy would need.
include(ExternalProject)
include(FetchContent)

# Downloads a pinned release, unless the user names an unpacked one, and sets `source` to its folder.
function(denizen_download name url sha256)
  string(TOUPPER ${name} upper)
  set(folder ${FETCHCONTENT_SOURCE_DIR_${upper}})
  if(NOT DENIZEN_FETCH AND NOT folder)
    message(FATAL_ERROR "Denizen needs ${name}. Install it, or let DENIZEN_FETCH download it.")
  endif()
  message(STATUS "Denizen: ${name} is not installed, so it is built from source")
  if(NOT folder)
    # No such folder exists, so the release's own CMakeLists.txt is not read.
    FetchContent_Declare(denizen_${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR unused)
    FetchContent_MakeAvailable(denizen_${name})
    FetchContent_GetProperties(denizen_${name} SOURCE_DIR folder)
  endif()
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_SOURCE_DIR})
  set(source ${folder} PARENT_SCOPE)
endfunction()

# denizen_build_apart(TARGET NAME FOLDER LIBRARY [VARIABLE=VALUE...])  Links the target to a library
# of a downloaded project, which a static install then carries. Sets `generated` to its build folder.
function(denizen_build_apart target name folder library)
  set(name denizen_${name})
  set(build ${PROJECT_BINARY_DIR}/_deps/${name}-apart)
  set(file ${CMAKE_STATIC_LIBRARY_PREFIX}${name}${CMAKE_STATIC_LIBRARY_SUFFIX})
  set(settings NAME=${name} FOLDER=${folder} LIBRARY=${library} BUILD_SHARED_LIBS=OFF ${ARGN}
               CMAKE_POLICY_DEFAULT_CMP0063=NEW CMAKE_POLICY_DEFAULT_CMP0091=NEW
               CMAKE_POLICY_VERSION_MINIMUM=3.5)
  set(inherited TOOLCHAIN_FILE MAKE_PROGRAM BUILD_TYPE CONFIGURATION_TYPES C_COMPILER C_FLAGS
                CXX_COMPILER CXX_FLAGS SYSROOT OSX_ARCHITECTURES OSX_DEPLOYMENT_TARGET OSX_SYSROOT
                MSVC_RUNTIME_LIBRARY)
  if(CMAKE_CROSSCOMPILING)
    list(APPEND inherited SYSTEM_NAME SYSTEM_PROCESSOR)
  endif()
  list(TRANSFORM inherited PREPEND CMAKE_)
  foreach(variable ${inherited} ANDROID_ABI ANDROID_PLATFORM ANDROID_STL)
    if(${variable})
      list(JOIN ${variable} "|" value)
      list(APPEND settings "${variable}=${value}")
    endif()
  endforeach()
  list(TRANSFORM settings PREPEND -D)
  set(archive ${build}/$<CONFIG>/${file})
  ExternalProject_Add(${name} SOURCE_DIR ${PROJECT_SOURCE_DIR}/cmake/apart BINARY_DIR ${build}
                      LIST_SEPARATOR "|" CMAKE_ARGS ${settings} --no-warn-unused-cli -Wno-dev
                      INSTALL_COMMAND "" BUILD_BYPRODUCTS ${archive} EXCLUDE_FROM_ALL ON)
  add_dependencies(${target} ${name})
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${archive}>
                        $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/${file}>)
  set_property(GLOBAL APPEND PROPERTY DENIZEN_CARRIED_NAMES ${name})
  set_property(GLOBAL APPEND PROPERTY DENIZEN_CARRIED_FILES ${archive})
  set(generated ${build}/library PARENT_SCOPE)
endfunction()

# Links a library that is already built. Users of a static install must then find it too.
function(denizen_link target package library module)
  target_link_libraries(${target} PRIVATE ${library})
  set_property(GLOBAL APPEND PROPERTY DENIZEN_LINKED_PACKAGES ${package})
  set_property(GLOBAL APPEND PROPERTY DENIZEN_LINKED_MODULES ${module})
endfunction()

function(denizen_use_headers target name version url sha256)
  if(NOT TARGET ${name}::${name})
    find_package(${name} ${version} QUIET)
  endif()
  if(TARGET ${name}::${name})
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${name}::${name}>)
  else()
    denizen_download(${name} ${url} ${sha256})
    target_include_directories(${target} SYSTEM PRIVATE ${source}/include)
  endif()
endfunction()

function(denizen_use_nlohmann_json target)
  denizen_use_headers(${target} nlohmann_json 3.10
    https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
    d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d)
endfunction()

function(denizen_use_CLI11 target)
  denizen_use_headers(${target} CLI11 2.1
    https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz
    f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a)
endfunction()

function(denizen_use_pugixml target)
  if(NOT TARGET pugixml::pugixml)
    find_package(pugixml 1.11 QUIET)
  endif()
  if(TARGET pugixml::pugixml)
    denizen_link(${target} pugixml pugixml::pugixml pugixml)
    return()
  endif()
  denizen_download(pugixml
    https://github.com/zeux/pugixml/releases/download/v1.14/pugixml-1.14.tar.gz
    2f10e276870c64b1db6809050a75e11a897a8d7456c4be5c6b2e35a11168a015)
  # A game's own copy may be another version, whose classes differ.
  denizen_build_apart(${target} pugixml ${source} pugixml-static DEFINITIONS=pugi=denizen_pugi)
  target_compile_definitions(${target} PRIVATE pugi=denizen_pugi)
  target_include_directories(${target} SYSTEM PRIVATE ${source}/src)
endfunction()

function(denizen_use_zlib target)
  if(NOT TARGET ZLIB::ZLIB)
    find_package(ZLIB QUIET)
  endif()
  if(TARGET ZLIB::ZLIB)
    denizen_link(${target} ZLIB ZLIB::ZLIB zlib)
    return()
  endif()
  denizen_download(zlib
    https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
    9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
  denizen_build_apart(${target} zlib ${source} zlibstatic ZLIB_BUILD_EXAMPLES=OFF)
  target_include_directories(${target} SYSTEM PRIVATE ${source} ${generated})
endfunction()

function(denizen_use_zstd target)
  if(NOT TARGET zstd::libzstd_shared AND NOT TARGET zstd::libzstd_static)
    find_package(zstd QUIET)
  endif()
  foreach(library zstd::libzstd_shared zstd::libzstd_static)
    if(TARGET ${library})
      denizen_link(${target} zstd ${library} libzstd)
      return()
    endif()
  endforeach()
  denizen_download(zstd
    https://github.com/facebook/zstd/releases/download/v1.5.6/zstd-1.5.6.tar.gz
    8c29e06cf42aacc1eafc4077ae2ec6c6fcb96a626157e0593d5e82a34fd403c1)
  set(without BUILD_PROGRAMS BUILD_SHARED BUILD_TESTS BUILD_COMPRESSION BUILD_DICTBUILDER
              LEGACY_SUPPORT MULTITHREAD_SUPPORT)
  list(TRANSFORM without REPLACE "(.+)" "ZSTD_\\1=OFF")
  denizen_build_apart(${target} zstd ${source}/build/cmake libzstd_static ${without})
  target_include_directories(${target} SYSTEM PRIVATE ${source}/lib)
endfunction()

# denizen_use(TARGET NAME...)  Gives the target private use of each of the libraries above.
function(denizen_use target)
  foreach(name ${ARGN})
    cmake_language(CALL denizen_use_${name} ${target})
  endforeach()
endfunction()
