# cmake -DASSEMBLY=FILE.ll -P CheckImports.cmake
# Fails if the linked kernels still call a lastbit function.
cmake_minimum_required(VERSION 3.25)

file(STRINGS "${ASSEMBLY}" missing REGEX "^declare .*@lbi?_")
if(missing)
  list(TRANSFORM missing REPLACE ".*(lb_[A-Za-z0-9_]+).*" "\\1")
  list(REMOVE_DUPLICATES missing)
  list(JOIN missing ", " missing)
  message(FATAL_ERROR "This profile of lastbit does not have ${missing}. "
    "`lastbit list` shows what it has.")
endif()
