# cmake -DOUT=FOLDER -P amalgamate.cmake
# Writes lastbit.cl and lastbit-header.cl, replacing each #include "..." by the file's text, once.
cmake_minimum_required(VERSION 3.25)

function(expand text folder result)
  set(expanded "")
  while(text MATCHES "(^|\n)#include \"([^\"]+)\"")
    set(directive "${CMAKE_MATCH_0}")
    file(REAL_PATH "${CMAKE_MATCH_2}" path BASE_DIRECTORY "${folder}")
    string(FIND "${text}" "${directive}" start)
    string(LENGTH "${directive}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${end} -1 text)
    string(APPEND expanded "${before}")
    get_property(seen GLOBAL PROPERTY seen)
    if(NOT path IN_LIST seen)
      set_property(GLOBAL APPEND PROPERTY seen "${path}")
      file(READ "${path}" included)
      cmake_path(GET path PARENT_PATH included_folder)
      expand("${included}" "${included_folder}" included)
      string(APPEND expanded "\n${included}")
    endif()
  endwhile()
  set(${result} "${expanded}${text}" PARENT_SCOPE)
endfunction()

file(READ "${OUT}/work/standard_names.cl" standard_names)

expand("#include \"../clc/include/lastbit/lastbit.h\"" "${CMAKE_CURRENT_LIST_DIR}" header)
expand("${standard_names}" / names)
set(header "#define LBI_HAS_STANDARD_NAMES\n${header}")
set(names "${names}#line 1\n")
file(WRITE "${OUT}/lastbit-header.cl"
  "// <lastbit/lastbit.h> in one file. Generated; MIT licence.\n${header}${names}")

# The two profiles are alternatives, so a file that both need is copied into both.
file(READ "${OUT}/work/library.cl" root)
string(REGEX MATCH "^(.*)(#if LB_FP64.*)(#else.*#endif)(.*)$" root "${root}")
set(core "${CMAKE_MATCH_1}")
set(with_double "${CMAKE_MATCH_2}")
set(without_double "${CMAKE_MATCH_3}")
set(tail "${CMAKE_MATCH_4}")

expand("${core}" / core)
get_property(common GLOBAL PROPERTY seen)
foreach(part with_double without_double tail)
  set_property(GLOBAL PROPERTY seen "${common}")
  expand("${${part}}" / ${part})
endforeach()

file(READ "${CMAKE_CURRENT_LIST_DIR}/strict_begin.cl" strict_begin)
file(READ "${CMAKE_CURRENT_LIST_DIR}/strict_end.cl" strict_end)
file(WRITE "${OUT}/lastbit.cl"
  "// lastbit in one file: put it in front of a kernel's source. Generated; MIT licence.\n"
  "#define LBI_SINGLE_FILE\n${strict_begin}${header}"
  "${core}${with_double}${without_double}${tail}\n${strict_end}${names}")
