# Language, warnings, sanitizers and where programs go.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# Unoptimised, because compiling instrumented code with optimisation takes longer than running the tests without.
set(CMAKE_CXX_FLAGS_SANITIZE "-O0 -g1 -D_GLIBCXX_ASSERTIONS")
set(CMAKE_CXX_FLAGS_FUZZ "-O1 -g1 -D_GLIBCXX_ASSERTIONS")

# Nearly all of the compiler's time goes on library headers, so each target is compiled as one file.
option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Sources in one such file; 0 for all")
# Or Make would compile a layer only when all those under it are done, and leave cores idle.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# By default g++ spends a sixth of its time collecting garbage from files of that size. In kilobytes:
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1200000>)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let two checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
  -Wimplicit-fallthrough -Wformat=2
  -Wno-missing-field-initializers) # Designated initialisers leave optional fields out on purpose.
if(CHESS_WERROR)
  add_compile_options(-Werror)
endif()

if(CHESS_SANITIZE)
  add_compile_options(-fsanitize=${CHESS_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${CHESS_SANITIZE})
  # That check needs a pipe, and calls every vtable invalid in the test that leaves the server no file descriptor.
  add_compile_options(-fno-sanitize=vptr)
  if(CHESS_SANITIZE MATCHES thread AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-tsan) # Asio uses fences, which TSan does not model.
  endif()
endif()

if(CHESS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  # Tracing comparisons guides a long run. In the unoptimised build, which also runs the tests, it only slows them.
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    add_compile_options(-fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)
  endif()
endif()
