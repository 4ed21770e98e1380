#pragma once

#include <optional>

#include "client/controller/context.hpp"

namespace chess::client {

/// Decides which game is on the board, and keeps that one up to date.
class Usher {
public:
    explicit Usher(Context& context) : context_(context) {}

    /// States that come while catching up after `hello` are no news.
    void on_state(const proto::State& state, bool catching_up);
    void on_presence(const proto::Presence& presence);

    /// The answers to asking for a game.
    void on_watching(const proto::GameCode& game);
    void on_refused(const proto::GameCode& game, const proto::Error& refusal);

    /// Shows the game now, or when its state comes.
    void open(const proto::GameCode& game);
    bool awaits_game() const { return wanted_.has_value(); }

    /// The command line named this game, so a script ends if it cannot be had.
    void insist_on(const proto::GameCode& game) { named_at_start_ = game; }

    /// An offline game's time runs only while it is watched.
    void show_offline(const Table& table);

    /// Null unless that game is on the screen.
    Table* table_of(const proto::GameCode& game);

private:
    void on_table_state(Table& table, const proto::State& state);
    void on_game_started(const proto::State& state);

    /// Asks for the rating changes and the score, if the game on the board has a result.
    void ask_for_aftermath();

    Model& model() { return context_.model(); }

    Context& context_;
    proto::GameCode shown_offline_;
    std::optional<proto::GameCode> named_at_start_;
    std::optional<proto::GameCode> wanted_;  ///< The game to show when its state comes.
    std::optional<Table> newest_;            ///< A full state may come before the reply that names its game.
};

}  // namespace chess::client
