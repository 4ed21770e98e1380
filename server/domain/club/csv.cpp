#include "server/domain/club/csv.hpp"

#include <string_view>

#include "common/base/text.hpp"

namespace chess::server {
namespace {

bool is_signed_number(std::string_view cell) {
    return cell.size() > 1 && (cell.starts_with('-') || cell.starts_with('+')) &&
           cell.find_first_not_of("0123456789.", 1) == std::string_view::npos;
}

bool starts_a_formula(std::string_view cell) {
    // Some spreadsheets skip blanks first, and some take the full-width forms of the signs too.
    const std::string plain = text::normalized(cell);
    return text::trim(plain).find_first_of("=+-@") == 0 && !is_signed_number(cell);
}

/// A spreadsheet that expects semicolons or tabs may split a cell there in spite of the quotes, so what follows one is
/// defused like the start of a cell.
std::string defused(std::string_view cell) {
    std::string safe;
    while (true) {
        const std::size_t end = cell.find_first_of(";\t\r\n");
        const std::string_view part = cell.substr(0, end);
        if (starts_a_formula(part)) safe += '\'';
        safe += part;
        if (end == std::string_view::npos) return safe;
        safe += cell[end];
        cell.remove_prefix(end + 1);
    }
}

std::string csv_cell(std::string_view cell) {
    std::string safe = defused(cell);
    if (safe.find_first_of(",;\"\t\r\n") == std::string::npos) return safe;
    std::string quoted = "\"";
    for (const char c : safe) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

}  // namespace

std::string csv_line(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) line += ',';
        line += csv_cell(cell);
    }
    return line + '\n';
}

}  // namespace chess::server
