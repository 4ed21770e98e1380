#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"
#include "proto/core/scope.hpp"

// Opening a session, and keeping it alive.
namespace chess::proto {

enum class Reach : std::uint8_t { everywhere, lan, this_machine };

constexpr auto values_of(Reach /*any*/) {
    return values_up_to<Reach::this_machine>();
}
constexpr std::string_view name_of(Reach reach) {
    return std::array{"public", "lan", "this_machine"}.at(static_cast<std::size_t>(reach));
}

/// The address to give a friend, and from where it works.
struct Invite {
    std::string address;
    Reach reach = Reach::everywhere;
    std::optional<std::string> link;  ///< Of the page for browsers, without a last slash. Nothing if there is none.
    bool ssh = false;                 ///< Whether the address takes ssh too.

    static void fields(auto& self, auto& field) {
        field("address", self.address);
        field("reach", self.reach);
        field("link", self.link);
        field.if_set("ssh", self.ssh);
    }
};

/// Who may register.
enum class Registration : std::uint8_t { open, club_code, closed };

constexpr auto values_of(Registration /*any*/) {
    return values_up_to<Registration::closed>();
}

constexpr std::string_view name_of(Registration registration) {
    return std::array{"open", "club_code", "closed"}.at(static_cast<std::size_t>(registration));
}

struct HelloReply {
    PlayerInfo player;
    Token token;
    std::vector<std::string> features;
    std::optional<Invite> invite;
    std::optional<Registration> registration;
    bool organiser = false;
    std::vector<std::string> variants;  ///< All that the server has.
    std::optional<Scopes> scopes;       ///< Of the API token, if it was one.

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("token", self.token);
        field.or_default("features", self.features);
        field("invite", self.invite);
        field("registration", self.registration);
        field.if_set("organiser", self.organiser);
        field.or_default("variants", self.variants);
        field("scopes", self.scopes);
    }
};

struct Hello {
    static constexpr std::string_view type = "hello";
    using Reply = HelloReply;
    static constexpr bool needs_no_hello = true;
    std::int64_t protocol = protocol_version;
    std::optional<std::string> name;
    std::optional<Token> token;
    bool heartbeat = false;
    bool bot = false;
    bool correspondence = false;                       ///< It can show games of days a move. Others never hear of them.
    std::optional<std::vector<std::string>> variants;  ///< The same for variants that are not known to all.

    static void fields(auto& self, auto& field) {
        field("protocol", self.protocol);
        field("name", self.name);
        field("token", self.token);
        field.or_default("heartbeat", self.heartbeat);
        field.if_set("bot", self.bot);
        field.if_set("correspondence", self.correspondence);
        field("variants", self.variants);
    }
};

struct Ping : Bare {
    static constexpr std::string_view type = "ping";
    using Reply = Done;
};

struct Probe {
    static constexpr std::string_view type = "probe";
    std::int64_t probe = 0;

    static void fields(auto& self, auto& field) { field("probe", self.probe); }
};

struct Pong {
    static constexpr std::string_view type = "pong";
    using Reply = Done;
    std::int64_t probe = 0;

    static void fields(auto& self, auto& field) { field("probe", self.probe); }
};

/// The player goes by another name now: they have registered, or someone else has registered theirs.
struct Renamed {
    static constexpr std::string_view type = "renamed";
    PlayerInfo player;

    static void fields(auto& self, auto& field) { field("player", self.player); }
};

}  // namespace chess::proto
