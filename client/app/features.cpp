#include "client/app/features.hpp"

#include "client/app/libqrencode.hpp"
#include "client/core/core_commands.hpp"
#include "client/screens/accounts/accounts.hpp"
#include "client/screens/game/game_actions.hpp"
#include "client/screens/game/qr_screen.hpp"
#include "client/screens/history/history_screen.hpp"
#include "client/screens/home/home_screen.hpp"
#include "client/screens/lobby/lobby_screen.hpp"
#include "client/screens/review/review_screen.hpp"
#include "client/screens/seek/seek_screen.hpp"
#include "client/screens/settings/settings_screen.hpp"

namespace chess::client {

Features all_features() {
    Features features;
    add_core_commands(features.commands);
    add_game(features);
    add_qr_screen(features, encode_with_libqrencode);
    add_seek(features);
    add_home(features);
    add_lobby(features);
    add_history(features);
    add_accounts(features);
    add_review(features);
    add_settings(features);
    return features;
}

}  // namespace chess::client
