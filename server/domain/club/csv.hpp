#pragma once

#include <string>
#include <vector>

namespace chess::server {

/// One row of CSV, with a line feed at its end. A cell that a spreadsheet would run as a formula gets an apostrophe in
/// front; a plain number, signed or not, stays as it is.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace chess::server
