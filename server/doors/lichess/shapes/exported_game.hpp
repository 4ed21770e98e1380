#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/doors/lichess/shapes/players.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {

/// What an export has of each game.
struct ExportParts {
    bool tags = true;
    bool moves = true;
    bool clocks = false;
    bool opening = false;
    bool pgn_in_json = false;
    bool last_fen = false;
};

std::string exported_pgn(const proto::GameRecord& record, const ExportParts& parts);

struct ExportedPlayerJson {
    PlayerJson user;  ///< With no more than its id, name and title.
    proto::ShownRating rating;
    std::optional<int> rating_diff;
    std::optional<int> ai_level;

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("rating", self.rating.value);
        field("ratingDiff", self.rating_diff);
        field.if_set("provisional", self.rating.provisional);
        field("aiLevel", self.ai_level);
    }
};

struct ExportedPlayersJson {
    ByColor<ExportedPlayerJson> sides;

    static void fields(auto& self, auto& field) {
        field("white", self.sides.white);
        field("black", self.sides.black);
    }
};

struct OpeningJson {
    Opening opening;
    int ply = 0;

    static void fields(auto& self, auto& field) {
        Opening::fields(self.opening, field);
        field("ply", self.ply);
    }
};

/// In seconds.
struct ExportedClockJson {
    std::int64_t initial = 0;
    std::int64_t increment = 0;

    static void fields(auto& self, auto& field) {
        field("initial", self.initial);
        field("increment", self.increment);
        field("totalTime", self.initial + 40 * self.increment);
    }
};

struct ExportedGameJson {
    GameCode id;
    bool rated = false;
    std::string_view variant;
    std::string_view speed;
    std::string perf;
    WallTime created_at;
    WallTime last_move_at;
    std::string_view status;
    std::string_view source;
    ExportedPlayersJson players;
    std::optional<std::string> initial_fen;
    std::optional<Color> winner;
    std::optional<OpeningJson> opening;
    std::optional<std::string> moves;  ///< In SAN.
    std::optional<std::string> pgn;
    std::optional<int> days;
    std::optional<ExportedClockJson> clock;
    std::optional<std::vector<std::int64_t>> clocks;  ///< In hundredths of a second.
    std::optional<std::string> last_fen;

    static ExportedGameJson of(const proto::GameRecord& record, const ExportParts& parts);
    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("rated", self.rated);
        field("variant", self.variant);
        field("speed", self.speed);
        field("perf", self.perf);
        field("createdAt", self.created_at);
        field("lastMoveAt", self.last_move_at);
        field("status", self.status);
        field("source", self.source);
        field("players", self.players);
        field("initialFen", self.initial_fen);
        field("winner", self.winner);
        field("opening", self.opening);
        field("moves", self.moves);
        field("pgn", self.pgn);
        field("daysPerTurn", self.days);
        field("clock", self.clock);
        field("clocks", self.clocks);
        field("lastFen", self.last_fen);
    }
};

}  // namespace chess::server::lichess
