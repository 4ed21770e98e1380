#pragma once

#include "proto/vocabulary.hpp"

// Requests about accounts. They hold passwords, so never log one.

namespace chess::proto {

inline constexpr std::size_t shortest_password = 8;  ///< In characters, as below.
inline constexpr std::size_t longest_password = 128;

struct Register {
    static constexpr std::string_view type = "register";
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
    std::string name;
    std::string password;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
    }
};

struct LogOut {
    static constexpr std::string_view type = "logout";

    static void fields(auto& /*self*/, auto& /*field*/) {}
};

struct ChangePassword {
    static constexpr std::string_view type = "change_password";
    std::string password;
    std::string new_password;

    static void fields(auto& self, auto& field) {
        field("password", self.password);
        field("new_password", self.new_password);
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

}  // namespace chess::proto
