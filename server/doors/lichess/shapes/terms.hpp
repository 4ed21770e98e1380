#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/game/state.hpp"
#include "proto/lobby/requests.hpp"
#include "server/domain/vocabulary.hpp"

// Lichess's words for what is played, and how it stands.
namespace chess::server::lichess {

struct VariantJson {
    std::string_view key;
    std::string_view name;
    std::string_view short_name;

    static void fields(auto& self, auto& field) {
        field("key", self.key);
        field("name", self.name);
        field("short", self.short_name);
    }
};

/// Our names for them.
std::vector<std::string> names_of_lichess_variants();

/// "fromPosition" is standard chess.
std::optional<VariantName> variant_with_key(std::string_view key);

/// To Lichess, standard chess from another position is a variant of its own.
VariantJson variant_json(const VariantName& variant, bool has_own_start = false);

proto::Seek kind_of(const proto::State& game);

/// Nothing for a game that starts as every game of its variant does. The state must be a full one.
std::optional<std::string> initial_fen_of(const proto::State& game);

/// A game without a clock counts as correspondence.
std::string_view speed_key(const proto::Seek& kind);

/// What Lichess would rate it under.
struct PerfJson {
    std::string key;
    std::string name;

    static PerfJson of(const proto::Seek& kind);
    static void fields(auto& self, auto& field) {
        field("icon", std::string_view());
        field("name", self.name);
    }
};

struct StatusJson {
    int id = 0;
    std::string_view name;

    static StatusJson of(const proto::State& game);
    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
    }
};

std::optional<Color> winner_of(const proto::State& game);

/// How the game came about. The state must be a full one.
std::string_view source_of(const proto::State& game);

/// Which of the two APIs can play a game. Here, both can play all.
struct CompatJson {
    static void fields(auto& /*self*/, auto& field) {
        field("bot", true);
        field("board", true);
    }
};

}  // namespace chess::server::lichess
