#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/lobby/events.hpp"
#include "server/doors/lichess/shapes/players.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {

/// In seconds.
struct TimeControlJson {
    std::string_view type;
    std::optional<std::int64_t> limit;
    std::optional<std::int64_t> increment;
    std::optional<std::string> show;
    std::optional<int> days;

    static TimeControlJson of(const proto::Seek& kind);
    static void fields(auto& self, auto& field) {
        field("type", self.type);
        field("limit", self.limit);
        field("increment", self.increment);
        field("show", self.show);
        field("daysPerTurn", self.days);
    }
};

struct DeclineJson {
    std::string_view key;
    std::string sentence;

    static DeclineJson of(std::optional<proto::DeclineReason> reason);
    static void fields(auto& self, auto& field) {
        field("declineReason", self.sentence);
        field("declineReasonKey", self.key);
    }
};

/// In any letter case. Nothing for "generic", or for a key that means nothing here.
std::optional<proto::DeclineReason> decline_reason_with_key(std::string_view key);

struct ChallengeJson {
    GameCode id;
    std::string url;
    std::string_view status;
    PlayerJson challenger;
    std::optional<PlayerJson> challenged;
    VariantJson variant;
    bool rated = false;
    std::string_view speed;
    TimeControlJson time_control;
    std::string_view color;  ///< The challenger's, as they asked for it if that is known.
    Color final_color = Color::white;
    PerfJson perf;
    std::string_view direction;
    std::optional<std::string> initial_fen;
    std::optional<DeclineJson> declined;

    static ChallengeJson incoming(const proto::Challenged& challenge, const PlayerInfo& to, const std::string& site);

    /// From a full state of the game that is kept for it.
    static ChallengeJson outgoing(const proto::State& game, const PlayerInfo& from, const std::string& site);

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("url", self.url);
        field("status", self.status);
        field("challenger", self.challenger);
        field.or_null("destUser", self.challenged);
        field("variant", self.variant);
        field("rated", self.rated);
        field("speed", self.speed);
        field("timeControl", self.time_control);
        field("color", self.color);
        field("finalColor", self.final_color);
        field("perf", self.perf);
        field("direction", self.direction);
        field("initialFen", self.initial_fen);
        if (self.declined) DeclineJson::fields(*self.declined, field);
    }
};

/// "created", "accepted", "declined" or "canceled".
std::string_view challenge_status_of(const proto::State& game);

struct ChallengeEventJson {
    std::string_view type;
    ChallengeJson challenge;
    std::optional<CompatJson> compat;

    /// Nothing for one that has been accepted, since the start of its game says so.
    static std::optional<ChallengeEventJson> of(const ChallengeJson& challenge);
    static void fields(auto& self, auto& field) {
        field("type", self.type);
        field("challenge", self.challenge);
        field("compat", self.compat);
    }
};

struct ChallengeListJson {
    std::vector<ChallengeJson> in;
    std::vector<ChallengeJson> out;

    static void fields(auto& self, auto& field) {
        field("in", self.in);
        field("out", self.out);
    }
};

/// The last line for a challenge that is kept alive.
struct DoneJson {
    std::string_view done;

    static void fields(auto& self, auto& field) { field("done", self.done); }
};

}  // namespace chess::server::lichess
