#pragma once

#include <string>

#include "client/controller/context.hpp"

namespace chess::client {

/// Turns what the player points at or types into move requests or, out of turn, premoves.
class Mover {
public:
    Mover(Context& context, Table& table) : context_(context), table_(table) {}

    /// Picks up the piece on the square, or puts the one in hand down there.
    void touch(Square square);

    /// Makes the move, or asks for the promotion piece, or says why it cannot be made.
    void attempt(MoveRequest request);

    void type(const std::string& typed);

    /// Sends the premove if the turn has come. One that is not legal is dropped, which only text mode mentions.
    void play_premove();

    /// Sends the table's pending move, if there is one and a connection for it.
    void send_pending();

private:
    /// Tells the player if they are not.
    bool check_is_playing();
    void pick_up(Square square);

    /// One of the moves that the request names, whatever its promotion.
    std::optional<Move> find(const MoveRequest& request) const;
    void send(Move move);

    Context& context_;
    Table& table_;
};

}  // namespace chess::client
