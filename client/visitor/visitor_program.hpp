#pragma once

namespace chess::client {

/// Whether chess-server has started this program for its ssh door.
bool is_for_a_visitor(int argc, const char* const* argv);

/// Ends the process without running what libraries leave for its exit, which may want more than confinement allows.
[[noreturn]] void run_for_visitor(int argc, const char* const* argv);

}  // namespace chess::client
