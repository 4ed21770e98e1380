#include "server/domain/accounts/password.hpp"

#include <fmt/format.h>

#include "proto/accounts/requests.hpp"

namespace chess::server {

Password::Password(std::string_view typed) : text_(text::normalized(text::trim(typed))) {}

Result<Password, Refusal> Password::checked(std::string_view typed, std::string_view field) {
    const std::size_t length = text::decode(text::trim(typed)).size();
    if (length >= proto::shortest_password && length <= proto::longest_password) return Password(typed);
    return Refusal{ErrorCode::bad_request, fmt::format("A \"{}\" has {} to {} characters.", field,
                                                       proto::shortest_password, proto::longest_password)};
}

}  // namespace chess::server
