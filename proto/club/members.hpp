#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/accounts/requests.hpp"

// A club's members, who are its accounts.
namespace chess::proto {

inline constexpr std::size_t longest_real_name = 60;  ///< In characters.

struct Member {
    PlayerInfo player;                 ///< With the rating of the category in which they have played most.
    std::optional<Category> category;  ///< That category.
    bool organiser = false;
    bool online = false;
    bool playing = false;
    std::optional<GameCode> game;  ///< A listed game that they are playing.

    // Only for those who are logged in.
    std::optional<std::string> real_name;
    std::optional<WallTime> last_visit;

    // Only for organisers.
    bool invited = false;  ///< They have yet to set a password.
    bool banned = false;
    bool silenced = false;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("category", self.category);
        field.if_set("organiser", self.organiser);
        field.if_set("online", self.online);
        field.if_set("playing", self.playing);
        field("game", self.game);
        field("real_name", self.real_name);
        field("last_visit", self.last_visit);
        field.if_set("invited", self.invited);
        field.if_set("banned", self.banned);
        field.if_set("silenced", self.silenced);
    }
};

struct MemberList {
    static constexpr int most_members = 50;
    std::vector<Member> members;      ///< By name.
    std::optional<std::string> next;  ///< The `after` of the next page.

    static void fields(auto& self, auto& field) {
        field("members", self.members);
        field("next", self.next);
    }
};

struct ListMembers {
    static constexpr std::string_view type = "members";
    using Reply = MemberList;
    std::optional<std::string> after;

    static void fields(auto& self, auto& field) { field("after", self.after); }
};

struct MemberInvitation {
    std::string name;
    std::optional<std::string> real_name;
    std::string code;                 ///< A secret. Never log one.
    std::optional<std::string> link;  ///< The page's address, then `/#invitation=` and the code.
    WallTime expires_at;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("real_name", self.real_name);
        field("code", self.code);
        field("link", self.link);
        field("expires_at", self.expires_at);
    }
};

struct MemberInvitations {
    static constexpr int most_invitations = 200;
    std::vector<MemberInvitation> invitations;
    std::optional<std::string> next;  ///< The `after` that invites the rest.

    static void fields(auto& self, auto& field) {
        field("invitations", self.invitations);
        field("next", self.next);
    }
};

/// New invitations for those who have yet to set a password, or for the one of them who is named. Earlier ones stay
/// good until one is spent.
struct InviteMembers {
    static constexpr std::string_view type = "invite_members";
    using Reply = MemberInvitations;
    static constexpr bool for_organisers = true;
    std::optional<std::string> name;
    std::optional<std::string> after;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("after", self.after);
    }
};

/// Spends an invitation: sets the member's password, and logs them in.
struct AcceptInvitation {
    static constexpr std::string_view type = "accept_invitation";
    using Reply = LoginReply;
    static constexpr bool needs_no_hello = true;
    std::string code;
    std::string password;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("password", self.password);
    }
};

/// Changes what is given. An empty real name removes it.
struct RenameMember {
    static constexpr std::string_view type = "rename_member";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    std::string name;
    std::optional<std::string> new_name;
    std::optional<std::string> real_name;
    bool allow_look_alike = false;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("new_name", self.new_name);
        field("real_name", self.real_name);
        field.if_set("allow_look_alike", self.allow_look_alike);
    }
};

}  // namespace chess::proto
