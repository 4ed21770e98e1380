#pragma once

#include <optional>
#include <string>

#include "proto/core/request.hpp"

// Requests about accounts. They hold passwords, so never log one.
namespace chess::proto {

inline constexpr std::size_t shortest_password = 8;  ///< In characters, as below.
inline constexpr std::size_t longest_password = 128;

struct LoginReply {
    PlayerInfo player;
    Token token;  ///< To say hello with.

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("token", self.token);
    }
};

struct Register {
    static constexpr std::string_view type = "register";
    using Reply = LoginReply;
    static constexpr bool needs_no_hello = true;
    std::string name;
    std::string password;
    std::optional<std::string> club_code;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("club_code", self.club_code);
    }
};

struct LogIn {
    static constexpr std::string_view type = "login";
    using Reply = LoginReply;
    static constexpr bool needs_no_hello = true;
    std::string name;
    std::string password;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
    }
};

struct LogOut : Bare {
    static constexpr std::string_view type = "logout";
    using Reply = Done;
};

struct ChangePassword {
    static constexpr std::string_view type = "change_password";
    using Reply = Done;
    std::string password;
    std::string new_password;

    static void fields(auto& self, auto& field) {
        field("password", self.password);
        field("new_password", self.new_password);
    }
};

}  // namespace chess::proto
