# The reader of OpenCL C, for the layer and the judge. Clang's lexer is linked in and hidden, so that
# it cannot meet a runtime's own LLVM.
add_library(lastbit_source STATIC lines.cpp options.cpp)
target_compile_features(lastbit_source PUBLIC cxx_std_20)
target_include_directories(lastbit_source PUBLIC ..)
target_include_directories(lastbit_source SYSTEM PRIVATE "${LASTBIT_CLANG_HEADERS}")
target_compile_options(lastbit_source PRIVATE
  $<TARGET_PROPERTY:lastbit_internal,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(lastbit_source PRIVATE ${LASTBIT_LEXER_LIBRARIES})
target_link_options(lastbit_source INTERFACE LINKER:--gc-sections,--exclude-libs,ALL)
set_target_properties(lastbit_source PROPERTIES POSITION_INDEPENDENT_CODE ON)
