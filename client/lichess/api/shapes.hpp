#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/game/state.hpp"
#include "proto/history/records.hpp"
#include "proto/lobby/requests.hpp"

// What a site says, as values. Unknown fields and events are passed over, numbers are in range, and all text for people
// is printable.
namespace chess::client::lichess {

/// Of a game, or of the challenge that leads to it. It has only letters and digits, and their case matters.
using GameId = Label<struct GameIdTag>;
std::optional<GameId> game_id_from(std::string_view text);

/// Nothing for a variant that Lichess does not have.
std::optional<std::string_view> key_of(const proto::VariantName& variant);

/// Nothing for anyone but the site's computer.
std::optional<int> computer_level_of(const proto::PlayerInfo& player);

/// What changes during a game.
struct Progress {
    std::string moves;  ///< With spaces between: UCI from a stream, SAN from an export.
    std::string status;
    std::optional<Color> winner;
    std::optional<ByColor<Millis>> left;
    std::vector<proto::StandingOffer> offers;
    std::optional<Millis> first_move_left;

    bool is_over() const { return status != "created" && status != "started"; }
};

struct FullGame {
    GameId id;
    proto::Seek kind;
    ByColor<proto::PlayerInfo> players;
    std::optional<std::string> start_fen;
    Progress progress;
};

struct ChatLine {
    std::string name;
    std::string text;
};

struct OpponentGone {
    bool is_gone = false;
    std::optional<Millis> claim_in;
};

/// The spectators' chat is none, since it could help.
using GameEvent = std::variant<std::monostate, FullGame, Progress, ChatLine, OpponentGone>;
GameEvent read_game_event(std::string_view line);

/// One of the player's games, without its moves.
struct ListedGame {
    GameId id;
    Color color = Color::white;
    proto::PlayerInfo opponent;
    proto::VariantName variant;
    std::string fen;
    bool is_slow = false;  ///< By correspondence, or untimed.
    bool is_my_turn = false;
    bool has_moved = false;
    bool is_playable = true;  ///< Through the Board API.
    std::optional<Millis> left;
};

struct Challenge {
    GameId id;
    proto::PlayerInfo from;
    proto::PlayerInfo to;
    proto::Seek kind;
    Color color = Color::white;  ///< The challenger's, if it has been drawn.
    bool is_playable = true;
    std::string decline_reason;
    std::optional<std::string> start_fen;
};

struct GameStarted : ListedGame {};
struct GameFinished : ListedGame {};
struct ChallengeOpened : Challenge {};
struct ChallengeCanceled : Challenge {};
struct ChallengeDeclined : Challenge {};

using AccountEvent =
    std::variant<std::monostate, GameStarted, GameFinished, ChallengeOpened, ChallengeCanceled, ChallengeDeclined>;
AccountEvent read_account_event(std::string_view line);

/// The last line of the answer to a challenge that is kept alive.
enum class ChallengeEnd : std::uint8_t { accepted, declined, canceled };
std::variant<std::monostate, Challenge, ChallengeEnd> read_challenge_answer(std::string_view line);

struct ExportedGame {
    FullGame game;
    WallTime created_at;
    WallTime last_move_at;
    std::vector<proto::RatingChange> changes;
    std::string pgn;
};

std::optional<ExportedGame> read_exported_game(std::string_view body);
std::optional<std::vector<ListedGame>> read_playing(std::string_view body);
std::optional<proto::Profile> read_user(std::string_view body);
std::optional<GameId> read_id(std::string_view body);

/// What an error's body says. Perhaps empty.
std::string read_complaint(std::string_view body);

}  // namespace chess::client::lichess
