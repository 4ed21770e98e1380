add_executable(chess-perft bench/perft.cpp)
target_link_libraries(chess-perft PRIVATE variant-file)

chess_layer(test-harness harness)
# On one file only, so that the others can come from the compiler cache in any checkout.
set_source_files_properties(harness/paths.cpp PROPERTIES COMPILE_DEFINITIONS
                            "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

add_executable(chess-relay bench/relay.cpp)
target_link_libraries(chess-relay PRIVATE asio channel cli)

chess_layer(load bench/load PUBLIC proto notation channel cli json asio test-harness)
add_executable(chess-load bench/load/main.cpp)
target_link_libraries(chess-load PRIVATE load)
add_dependencies(chess-load chess-server chess-relay)

if(CHESS_TESTS STREQUAL AUTO)
  set(need QUIET)
else()
  set(need REQUIRED)
endif()
find_package(GTest ${need})
find_package(rapidcheck ${need})
find_package(valijson ${need})
pkg_check_modules(vterm ${need} IMPORTED_TARGET vterm)
if(NOT (TARGET GTest::gmock AND rapidcheck_FOUND AND valijson_FOUND AND vterm_FOUND))
  message(STATUS "Tests are left out: their packages are missing. `scripts/setup test` installs them.")
  return()
endif()
include(GoogleTest)

# chess_tests(<name> <folder> <libraries>...): one program from every source under the folder, labelled <name>.
function(chess_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE ${ARGN} GTest::gmock_main)
  target_compile_options(${name}-tests PRIVATE -O0) # Tests take far longer to optimise than to run.
  gtest_discover_tests(${name}-tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

chess_layer(test-support support PUBLIC test-harness server-domain json GTest::gmock PRIVATE valijson PkgConfig::vterm util)
target_compile_options(test-support PRIVATE -O0)

chess_tests(checkers checkers board)
chess_tests(unit unit test-support server-full client-app variant-file rapidcheck)
chess_tests(integration integration test-support server-full SQLiteCpp)
chess_tests(sim sim test-support server-json server-web server-lichess server-sqlite SQLiteCpp)
# Instrumented code is some fifty times slower, and other seeds reach the same lines.
if(CHESS_SANITIZE)
  target_compile_definitions(sim-tests PRIVATE SEEDS_PER_BATCH=1)
else()
  target_compile_definitions(sim-tests PRIVATE SEEDS_PER_BATCH=120)
  target_compile_options(sim-tests PRIVATE -O1)
endif()
find_package(LibArchive REQUIRED) # To make compressed files.
chess_tests(e2e e2e test-support channel SQLiteCpp LibArchive::LibArchive)
add_executable(faulty-client programs/faulty_client.cpp)
target_link_libraries(faulty-client PRIVATE client-app)
set_target_properties(faulty-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tests)
add_dependencies(e2e-tests chess-server chess-client chess-bot chess-load chess-perft faulty-client manuals)

# One process runs them all, so that most can share a PostgreSQL.
file(GLOB sources CONFIGURE_DEPENDS postgres/*.cpp)
add_executable(postgres-tests ${sources})
target_link_libraries(postgres-tests PRIVATE test-support server-postgres server-sqlite SQLiteCpp GTest::gmock_main)
target_compile_options(postgres-tests PRIVATE -O0)
add_dependencies(postgres-tests chess-server)
add_test(NAME OnPostgres COMMAND postgres-tests)
set_tests_properties(OnPostgres PROPERTIES LABELS postgres TIMEOUT 300)

if(CHESS_WEB)
  add_test(NAME ThePageInChromium COMMAND ${NPM} test --silent WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(ThePageInChromium PROPERTIES ENVIRONMENT CHESS_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                                                    LABELS web RUN_SERIAL ON TIMEOUT 900)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  chess_tests(ssh ssh test-support client-visitor server-ssh PkgConfig::seccomp)
  add_dependencies(ssh-tests chess-server chess-client)
endif()

add_subdirectory(fuzz)

# The rest are benchmarks and a trial against the clock, and nobody times an instrumented build.
if(CHESS_SANITIZE)
  return()
endif()

add_test(NAME StandbyTrial COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/standby/trial --short --bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(StandbyTrial PROPERTIES LABELS standby TIMEOUT 300)

add_executable(random-games programs/random_games.cpp)
target_link_libraries(random-games PRIVATE test-support cli)
set_target_properties(random-games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tests)

add_executable(chess-client-bench bench/client_bench.cpp)
target_link_libraries(chess-client-bench PRIVATE test-support cli)

add_executable(chess-login-bench bench/login_bench.cpp)
target_link_libraries(chess-login-bench PRIVATE test-support cli)

chess_layer(reconnect bench/reconnect PUBLIC load)
add_executable(chess-reconnect-bench bench/reconnect/main.cpp)
target_link_libraries(chess-reconnect-bench PRIVATE reconnect)
add_dependencies(chess-reconnect-bench chess-server)

chess_layer(arena bench/arena PUBLIC load)
add_executable(chess-arena-bench bench/arena/main.cpp)
target_link_libraries(chess-arena-bench PRIVATE arena)
add_dependencies(chess-arena-bench chess-server)

add_executable(chess-replay-bench bench/replay_bench.cpp)
target_link_libraries(chess-replay-bench PRIVATE test-support cli)

add_executable(chess-analysis-bench bench/analysis_bench.cpp)
target_link_libraries(chess-analysis-bench PRIVATE test-support cli)

add_executable(chess-pairing-bench bench/pairing_bench.cpp)
target_link_libraries(chess-pairing-bench PRIVATE test-support cli)

add_executable(chess-search-bench bench/search_bench.cpp)
target_link_libraries(chess-search-bench PRIVATE engine-built-in variant-file)

add_executable(chess-level-bench bench/level_bench.cpp)
target_link_libraries(chess-level-bench PRIVATE engine-uci cli)

chess_layer(puzzle-mining bench/puzzles PUBLIC puzzles engine-uci cli)
add_executable(chess-puzzle-bench bench/puzzle_bench.cpp)
target_link_libraries(chess-puzzle-bench PRIVATE puzzle-mining)
add_executable(mine-puzzles programs/mine_puzzles.cpp)
target_link_libraries(mine-puzzles PRIVATE puzzle-mining)
set_target_properties(mine-puzzles PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tests)
