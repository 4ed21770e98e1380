#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "server/domain/vocabulary.hpp"

// Text that one person writes for others to read.
namespace chess::server {

/// Nothing if it is one line of 1 to `longest` characters. The refusal names the field.
std::optional<Refusal> objection_to_line(std::string_view line, std::string_view field, std::size_t longest);

/// Normalised, with single blanks between its words. A control character among them becomes U+FFFD.
std::string tidied(std::string_view words);

/// Tidied. It may be empty.
Result<std::string, Refusal> checked_real_name(std::string_view wanted);

/// Small letters and digits without accents, and nothing else: "firstname" for "First Name".
std::string letters_of(std::string_view words);

}  // namespace chess::server
