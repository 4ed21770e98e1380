#pragma once

#include <string>

#include "client/controller/context.hpp"

namespace chess::client {

/// Turns what the player points at or types into move requests or, out of turn, premoves.
class Mover {
public:
    Mover(Context& context, Table& table) : context_(context), table_(table) {}

    /// Makes the move, or says why it cannot be made.
    void attempt(const MoveRequest& request);

    void type(const std::string& typed);

    /// Sends the premove if the turn has come. One that is not legal is dropped, which only text mode mentions.
    void play_premove();

    /// Sends the table's pending move, if there is one and a connection for it.
    void send_pending();

    /// Tells the player if they are not.
    bool check_is_playing();

private:
    void send(Move move);

    Context& context_;
    Table& table_;
};

}  // namespace chess::client
