#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/core/request.hpp"

// Keeping the peace. A `name` here is that of an account or of a guest who is online, or any player's id.
namespace chess::proto {

inline constexpr std::size_t longest_reason = 500;  ///< In characters.

/// Stops, or lets through again, a player's chat, challenges and casual pairings.
struct Block {
    static constexpr std::string_view type = "block";
    using Reply = Done;
    std::string name;
    bool blocked = true;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field.or_default("blocked", self.blocked);
    }
};

struct BlockList {
    static constexpr int most_players = 200;
    std::vector<PlayerInfo> players;

    static void fields(auto& self, auto& field) { field("players", self.players); }
};

struct ListBlocked : Bare {
    static constexpr std::string_view type = "blocked";
    using Reply = BlockList;
};

/// The server adds the chat that this connection was last sent.
struct ReportPlayer {
    static constexpr std::string_view type = "report";
    using Reply = Done;
    std::string name;
    std::string reason;
    std::optional<GameCode> game;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("reason", self.reason);
        field("game", self.game);
    }
};

struct ChatLine {
    std::string name;
    std::string text;

    friend bool operator==(const ChatLine&, const ChatLine&) = default;
    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("text", self.text);
    }
};

/// Also the event that tells the organisers who are online of a new one.
struct Report {
    static constexpr std::string_view type = "reported";
    static constexpr std::size_t most_lines = 30;
    std::int64_t number = 0;
    WallTime at;
    PlayerInfo from;
    PlayerInfo about;
    std::string reason;
    std::optional<GameCode> game;
    std::vector<ChatLine> chat;

    static void fields(auto& self, auto& field) {
        field("number", self.number);
        field("at", self.at);
        field("from", self.from);
        field("about", self.about);
        field("reason", self.reason);
        field("game", self.game);
        field("chat", self.chat);
    }
};

struct ReportList {
    static constexpr int most_reports = 10;
    std::vector<Report> reports;  ///< The oldest that are open.
    int open = 0;                 ///< How many are in all.

    static void fields(auto& self, auto& field) {
        field("reports", self.reports);
        field("open", self.open);
    }
};

struct ListReports : Bare {
    static constexpr std::string_view type = "reports";
    using Reply = ReportList;
    static constexpr bool for_organisers = true;
};

struct CloseReport {
    static constexpr std::string_view type = "close_report";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    std::int64_t number = 0;

    static void fields(auto& self, auto& field) { field("number", self.number); }
};

enum class SanctionKind : std::uint8_t { silence, ban };

constexpr auto values_of(SanctionKind /*any*/) {
    return values_up_to<SanctionKind::ban>();
}
constexpr std::string_view name_of(SanctionKind kind) {
    return std::array{"silence", "ban"}.at(static_cast<std::size_t>(kind));
}

/// Takes the place of any of its kind. The player is told the reason and the end.
struct ImposeSanction {
    static constexpr std::string_view type = "sanction";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    static constexpr int most_hours = 24 * 366;
    std::string name;
    SanctionKind kind = SanctionKind::silence;
    std::string reason;
    int hours = 24;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("kind", self.kind);
        field("reason", self.reason);
        field.within("hours", self.hours, 1, most_hours);
    }
};

struct LiftSanction {
    static constexpr std::string_view type = "lift_sanction";
    using Reply = Done;
    static constexpr bool for_organisers = true;
    std::string name;
    SanctionKind kind = SanctionKind::silence;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("kind", self.kind);
    }
};

/// Something that an organiser or the operator did.
struct Act {
    WallTime at;
    std::string by;  ///< The organiser's name at the time, or "the operator".
    std::string what;

    friend bool operator==(const Act&, const Act&) = default;
    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("by", self.by);
        field("what", self.what);
    }
};

struct ActList {
    static constexpr int most_acts = 50;
    std::vector<Act> acts;             ///< The latest first.
    std::optional<std::int64_t> next;  ///< The `from` of the next page.

    static void fields(auto& self, auto& field) {
        field("acts", self.acts);
        field("next", self.next);
    }
};

struct ListActs {
    static constexpr std::string_view type = "acts";
    using Reply = ActList;
    static constexpr bool for_organisers = true;
    std::optional<std::int64_t> from;

    static void fields(auto& self, auto& field) { field("from", self.from); }
};

}  // namespace chess::proto
