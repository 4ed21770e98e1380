#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/controller/handshake.hpp"
#include "proto/codec.hpp"

namespace chess::client {

/// The client's half of the protocol: it brings replies and events into the model.
class Conversation {
public:
    Conversation(Context& context, Destination destination);

    void on_connected() { handshake_.on_connected(); }
    void on_disconnected(const std::string& explanation) { handshake_.on_disconnected(explanation); }
    void on_notice(const proto::DecodedNotice& decoded);

    /// A request has named a game whose state is still to come.
    bool awaits_game() const { return wanted_.has_value(); }

private:
    void on_accepted(const Context::Sent& sent, const proto::Ok& reply);
    void on_refused(const proto::Request& request, const proto::Error& refusal);
    void on_game_refused(const proto::GameCode& game, const proto::Error& refusal);
    void on_welcomed(const proto::Ok& reply);

    /// Every game that the server had to tell of after hello has come.
    void on_caught_up();

    void on_pgn(const proto::Ok& reply);

    /// An offline game's time runs only while it is watched.
    void show_offline(const Table& table);
    void on_challenged(const proto::Challenged& challenge);

    /// Asks for the rating changes and the score, if the game on the board has a result.
    void ask_for_aftermath();
    void on_said(const proto::Said& said);
    void on_state(const proto::State& state);
    void on_table_state(Table& table, const proto::State& state);
    void on_game_started(const proto::State& state);
    void open(const proto::GameCode& game);

    Model& model() { return context_.model(); }

    /// Null unless that game is on the screen.
    Table* table_of(const proto::GameCode& game);

    Context& context_;
    Handshake handshake_;

    proto::GameCode shown_offline_;
    bool catching_up_ = false;
    bool first_time_ = true;
    std::optional<proto::GameCode> named_at_start_;
    std::optional<proto::GameCode> wanted_;  ///< The game to show when its state comes.
    std::optional<Table> newest_;            ///< A full state may come before the reply that names its game.
};

}  // namespace chess::client
