#pragma once

#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// Lists the keys and commands of the screen that it covers.
class HelpScreen final : public Screen {
public:
    static void add_commands(CommandTable& commands);

    explicit HelpScreen(Context& context)
        : Screen(context), commands_(context.features().commands.on(context.screens().top())) {}

    Frame draw(Canvas& canvas, const Appearance& look) const override;
    KeyHints hints() const override { return {{"Arrows", "scroll"}, {Key::escape, "close"}}; }

private:
    /// By pages that fit the smallest screen, since only the view knows how many rows there are.
    void scroll(int direction);

    std::vector<const Command*> commands_;
    int first_row_ = 0;
};

}  // namespace chess::client
