#pragma once

#include "client/controller/menu_mode.hpp"

namespace chess::client {

class LobbyMode final : public MenuMode {
public:
    LobbyMode(Context& context, proto::LobbyPage page)
        : MenuMode(context, lobby_menu(page), context.model().lobby_row), page_(std::move(page)) {}
    void on_action(Action action) override;

private:
    void choose(const MenuItem& item) override;
    void adjust(const MenuItem& item, int direction) override;

    proto::LobbyPage page_;
};

void look_at_lobby(Context& context, const proto::LookAtLobby& place);

/// Takes up the seek or invitation, or watches the game, at that place on the page, from 0.
void pick_from_lobby(Context& context, std::size_t index);

/// Shows the page, and keeps the highlight on its entry, so that Enter does not take another that moved up.
void on_lobby_page(Context& context, const proto::LobbyPage& page);

}  // namespace chess::client
