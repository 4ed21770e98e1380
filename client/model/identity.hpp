#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "proto/core/vocabulary.hpp"

namespace chess::client {

/// How much a player has going on at a server.
enum class Engagement : std::uint8_t { none, untimed, timed };

constexpr auto values_of(Engagement /*any*/) {
    return values_up_to<Engagement::timed>();
}
constexpr std::string_view name_of(Engagement engagement) {
    return std::array{"none", "untimed", "timed"}.at(static_cast<std::size_t>(engagement));
}

/// Who a user is at one server. The field names are those of the stored file.
struct Identity {
    static constexpr std::size_t most_tokens = 4;

    std::string name;
    /// The one that worked last comes first. Older ones are kept, since a server that does not know a token may
    /// only be standing in for the one that does.
    std::vector<proto::Token> tokens;
    Engagement engagement = Engagement::none;
    bool running = false;  ///< True from start to exit, so it stays true if the client is killed.
    std::string account;   ///< Its name, if the first token is an account's.

    friend bool operator==(const Identity&, const Identity&) = default;
    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("tokens", self.tokens);
        field.or_default("engagement", self.engagement);
        field.or_default("running", self.running);
        field.or_default("account", self.account);
    }
};

}  // namespace chess::client
