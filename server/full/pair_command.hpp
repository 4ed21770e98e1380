#pragma once

#include <iosfwd>
#include <string>

namespace chess::server {

/// `chess-server pair`: reads a TRF file, or standard input for "-", and prints the coming Swiss round. That is the
/// number of pairs, then "WHITE BLACK" for each board, with 0 as Black for the bye.
/// Throws `std::runtime_error`, naming the cause, if there is no such round. Nothing has then been printed.
void print_next_round(const std::string& file, std::ostream& out);

}  // namespace chess::server
