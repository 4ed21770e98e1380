#pragma once

#include <memory>

#include "client/core/stack/menu_screen.hpp"

namespace chess::client {

/// A short menu under the banner.
class TitleMenu : public MenuScreen {
public:
    explicit TitleMenu(Context& context) : MenuScreen(context) {}

    Frame draw(Canvas& canvas, const Appearance& look) const final;

private:
    /// Goes above the rows, as far as there is room.
    virtual std::string notice() const { return ""; }
};

/// Each has only the rows that would work just now.
std::unique_ptr<Screen> friend_menu(Context& context);
std::unique_ptr<Screen> options_menu(Context& context);
std::unique_ptr<Screen> more_menu(Context& context);

/// Whether the player is on a server with other people, or is about to be.
bool has_company(const Session& session);

/// Goes to the next time control within the limits, or the one before; from correspondence, back to the last one.
void cycle_pace(Context& context, const PaceLimits& limits, int direction);

}  // namespace chess::client
