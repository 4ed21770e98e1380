#pragma once

#include "client/controller/context.hpp"

namespace chess::client {

/// All that a player does in a game besides moving: resigning, aborting, offers and claims.
class Etiquette {
public:
    Etiquette(Context& context, const Table& table) : context_(context), table_(table) {}

    /// Asks first where the action may end the game.
    void begin(Action action);
    void carry_out(Action action);

private:
    void answer(bool accepts);

    Context& context_;
    const Table& table_;
};

}  // namespace chess::client
