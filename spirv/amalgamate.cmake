# cmake (-DROOT=library.cl | -DHEADER=lastbit.h) -DOUTPUT=FILE -P amalgamate.cmake
# Replaces each #include "..." by the file's text, once. ROOT's #if and #else branches are
# alternatives, so a file that both need is copied into both.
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

if(DEFINED HEADER)
  expand("#include \"${HEADER}\"" / header)
  file(WRITE "${OUTPUT}" "// <lastbit/lastbit.h> in one file. Generated; MIT licence.${header}")
  return()
endif()

file(READ "${ROOT}" root)
string(REGEX MATCH "^(.*)(#if LB_FP64.*)(#else.*#endif)(.*)$" root "${root}")
set(head "${CMAKE_MATCH_1}")
set(with_double "${CMAKE_MATCH_2}")
set(without_double "${CMAKE_MATCH_3}")
set(tail "${CMAKE_MATCH_4}")

expand("${head}" / head)
get_property(common GLOBAL PROPERTY seen)
expand("${with_double}" / with_double)
set_property(GLOBAL PROPERTY seen "${common}")
expand("${without_double}" / without_double)
set_property(GLOBAL PROPERTY seen "${common}")
expand("${tail}" / tail)

file(WRITE "${OUTPUT}"
  "// lastbit in one file: put it in front of a kernel's source. Generated; MIT licence.\n"
  "#define LBI_SINGLE_FILE\n${head}${with_double}${without_double}${tail}")
