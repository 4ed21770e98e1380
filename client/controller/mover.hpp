#pragma once

#include <string>

#include "client/controller/context.hpp"

namespace chess::client {

/// Turns what the player points at or types into move requests.
class Mover {
public:
    Mover(Context& context, Table& table) : context_(context), table_(table) {}

    /// Picks up the piece on the square, or puts the one in hand down there.
    void touch(Square square);

    /// Sends the move, or asks for the promotion piece, or says why it cannot be played.
    void attempt(const MoveRequest& request);

    void type(const std::string& typed);

    /// Sends the table's pending move, if there is one and a connection for it.
    void send_pending();

private:
    /// Tells the player if they cannot.
    bool check_may_move();
    void pick_up(Square square);
    void send(Move move);
    const Position& position() const { return table_.game().game().position(); }

    Context& context_;
    Table& table_;
};

}  // namespace chess::client
