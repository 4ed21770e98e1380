#include "client/app/features.hpp"

#include "client/app/libqrencode.hpp"
#include "client/core/commands/core_commands.hpp"
#include "client/screens/accounts/accounts.hpp"
#include "client/screens/club/club.hpp"
#include "client/screens/explorer/explorer_screen.hpp"
#include "client/screens/game/game_actions.hpp"
#include "client/screens/game/qr_screen.hpp"
#include "client/screens/history/history_screen.hpp"
#include "client/screens/home/home_screen.hpp"
#include "client/screens/lobby/lobby_screen.hpp"
#include "client/screens/pgn_text/pgn_text_screen.hpp"
#include "client/screens/puzzles/puzzles.hpp"
#include "client/screens/review/files/file_screen.hpp"
#include "client/screens/review/review_commands.hpp"
#include "client/screens/seek/seek_screen.hpp"
#include "client/screens/settings/settings_screen.hpp"
#include "client/screens/tournaments/tournaments.hpp"
#include "client/screens/variants/variants.hpp"

namespace chess::client {
namespace {

Features features_with(const QrEncoder& qr_encoder) {
    Features features;
    add_core_commands(features.commands);
    add_game(features);
    add_qr_screen(features, qr_encoder);
    add_seek(features);
    add_home(features);
    add_variants(features);
    add_lobby(features);
    add_history(features);
    add_accounts(features);
    add_review(features);
    add_game_lists(features);
    add_explorer(features);
    add_settings(features);
    add_tournaments(features);
    add_club(features, qr_encoder);
    return features;
}

}  // namespace

Features all_features() {
    Features features = features_with(encode_with_libqrencode);
    add_puzzles(features);
    return features;
}

Features visitor_features() {
    Features features = features_with(preloaded_libqrencode());
    features.has_own_machine = false;
    for (const char* name :
         {"save", "save-all", "review", "engine", "lines", "write", "hint", "local", "offline", "online"})
        features.commands.withdraw(name);
    add_pgn_text(features);
    add_review_as_text(features);
    add_puzzles(features);  // Only now, since a puzzle's hint needs no engine.
    return features;
}

}  // namespace chess::client
