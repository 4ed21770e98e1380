#include "server/doors/lichess/route.hpp"
#include "server/doors/lichess/routes/challenges.hpp"
#include "server/doors/lichess/routes/exports.hpp"
#include "server/doors/lichess/routes/games.hpp"
#include "server/doors/lichess/routes/players.hpp"
#include "server/doors/lichess/routes/seeks.hpp"
#include "server/doors/lichess/streams/event_stream.hpp"
#include "server/doors/lichess/streams/game_stream.hpp"

namespace chess::server::lichess {
namespace {

bool always(Parameters& /*parameters*/) {
    return true;
}

/// Those that the Board API and the Bot API have alike.
std::vector<Route> game_routes(const std::string& api, const Access& access) {
    return {
        {"GET", api + "/game/stream/{game}", access, stream_game, always},
        {"POST", api + "/game/{game}/move/{move}", access, play_move},
        {"POST", api + "/game/{game}/chat", access, write_in_chat},
        {"GET", api + "/game/{game}/chat", access, read_chat},
        {"POST", api + "/game/{game}/abort", access, abort_game},
        {"POST", api + "/game/{game}/resign", access, resign_game},
        {"POST", api + "/game/{game}/draw/{accept}", access, handle_draw},
        {"POST", api + "/game/{game}/takeback/{accept}", access, handle_takeback},
        {"POST", api + "/game/{game}/claim-victory", access, claim_victory},
        {"POST", api + "/game/{game}/claim-draw", access, claim_draw},
    };
}

std::vector<Route> all_routes() {
    using enum proto::Scope;
    const Access guests{Audience::guests};
    const Access any_token{Audience::accounts};
    const Access events{Audience::accounts, {challenge_read, board_play, bot_play}};
    const Access challenges{Audience::accounts, {challenge_write, board_play, bot_play}};
    const Access board{Audience::people, {board_play}};
    const Access bot{Audience::bots, {bot_play}};

    std::vector<Route> table{
        {"POST", "/api/token/test", {Audience::unchecked}, test_tokens},
        {"GET", "/api/account", any_token, show_account},
        {"GET", "/api/account/playing", any_token, list_own_games},
        {"GET", "/api/user/{name}", guests, show_user},
        {"POST", "/api/users", guests, show_users},
        {"GET", "/api/users/status", guests, show_statuses},
        {"GET", "/api/bot/online", guests, list_online_bots},
        {"POST", "/api/bot/account/upgrade", {Audience::accounts, {bot_play}}, upgrade_to_bot},
        {"GET", "/api/stream/event", events, stream_events, always},
        {"GET", "/api/challenge", {Audience::accounts, {challenge_read}}, list_challenges},
        {"POST", "/api/challenge/ai", challenges, challenge_computer},
        {"POST", "/api/challenge/{name}", challenges, challenge_player, is_kept_alive},
        {"POST", "/api/challenge/{game}/accept", challenges, accept_challenge},
        {"POST", "/api/challenge/{game}/decline", challenges, decline_challenge},
        {"POST", "/api/challenge/{game}/cancel", challenges, cancel_challenge},
        {"POST", "/api/board/seek", board, seek_game, is_in_real_time},
        {"POST", "/api/board/game/{game}/berserk", board, go_berserk},
        {"GET", "/game/export/{game}", guests, export_game},
        {"GET", "/api/games/user/{name}", any_token, export_history},
    };
    for (const auto& more : {game_routes("/api/board", board), game_routes("/api/bot", bot)})
        table.insert(table.end(), more.begin(), more.end());
    return table;
}

}  // namespace

std::span<const Route> routes() {
    static const std::vector<Route> table = all_routes();
    return table;
}

}  // namespace chess::server::lichess
