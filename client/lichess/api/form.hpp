#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Names and values, as a query and the body of a form have them.
namespace chess::client::lichess {

using Form = std::vector<std::pair<std::string_view, std::string>>;

/// All but letters, digits and "-._~" becomes a percent sign and a number.
std::string escaped(std::string_view bytes);

std::string encoded(const Form& form);

/// The first of that name in the query of an address.
std::optional<std::string> query_value(std::string_view address, std::string_view name);

}  // namespace chess::client::lichess
