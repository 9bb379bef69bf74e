# Finds what each part needs, and sets has_modules and has_host. The headers and lastbit.cl need
# only Python.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# Sets `result` if each of the other variables is true. If not, the part is left out, or missed.
function(decide result option)
  set(missing "")
  foreach(need IN LISTS ARGN)
    if(NOT ${need})
      string(REGEX REPLACE "^LASTBIT_|_FOUND$" "" need "${need}")
      list(APPEND missing "${need}")
    endif()
  endforeach()
  list(JOIN missing ", " missing)
  if(missing STREQUAL "")
    set(${result} ON PARENT_SCOPE)
  elseif(${option} STREQUAL "AUTO")
    message(STATUS "lastbit: ${option} is off, for lack of ${missing}")
  else()
    message(FATAL_ERROR "lastbit's toolchain is incomplete. Missing: ${missing}. With "
      "micromamba, mamba or conda on PATH, pip and scripts/package install it. "
      "docs/using/install.md has the packages, and -D${option}=OFF leaves this part out.")
  endif()
endfunction()

set(has_modules OFF)
set(has_host OFF)

if(LASTBIT_MODULES)
  lastbit_find_tools()
  decide(has_modules LASTBIT_MODULES
    LASTBIT_LLVM_SPIRV LASTBIT_CLANG LASTBIT_OPT LASTBIT_LLVM_LINK LASTBIT_SPIRV_VAL)
endif()

# Where the installed files look first for LLVM's tools.
if(has_modules AND NOT LASTBIT_BUNDLE)
  cmake_path(GET LASTBIT_LLVM_SPIRV PARENT_PATH LASTBIT_TOOL_FOLDER)
endif()

if(LASTBIT_HOST)
  foreach(package Threads OpenCL fmt CLI11 nlohmann_json PkgConfig)
    find_package(${package} QUIET)
  endforeach()
  if(PkgConfig_FOUND)
    foreach(module mpfr>=4.2 gmp sleef libxxhash)
      string(REGEX MATCH "^[a-z]+" name "${module}")
      pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${module})
    endforeach()
  endif()
  find_library(LASTBIT_SPIRV_TOOLS NAMES SPIRV-Tools-shared SPIRV-Tools)
  find_path(LASTBIT_SPIRV_HEADERS NAMES spirv/unified1/spirv.hpp11)
  # Clang's lexer, of any version. Debian keeps each in a folder of its own.
  file(GLOB llvm_folders /usr/lib/llvm-*)
  find_path(LASTBIT_CLANG_HEADERS NAMES clang/Lex/Lexer.h PATHS ${llvm_folders} PATH_SUFFIXES include)
  foreach(name clangLex clangBasic LLVMTargetParser LLVMSupport LLVMDemangle)
    find_library(LASTBIT_${name} NAMES lib${name}.a PATHS "${LASTBIT_CLANG_HEADERS}/../lib"
      NO_DEFAULT_PATH)
    if(LASTBIT_${name})
      list(APPEND LASTBIT_LEXER_LIBRARIES "${LASTBIT_${name}}")
    endif()
  endforeach()
  # Before LLVM 16, LLVMSupport had the target parser.
  decide(has_host LASTBIT_HOST has_modules OpenCL_FOUND fmt_FOUND CLI11_FOUND nlohmann_json_FOUND
    mpfr_FOUND gmp_FOUND sleef_FOUND libxxhash_FOUND LASTBIT_SPIRV_TOOLS LASTBIT_SPIRV_HEADERS
    LASTBIT_CLANG_HEADERS LASTBIT_clangLex LASTBIT_clangBasic LASTBIT_LLVMSupport LASTBIT_LLVMDemangle)
endif()
