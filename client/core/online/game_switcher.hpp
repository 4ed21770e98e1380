#pragma once

#include <optional>
#include <set>
#include <utility>
#include <variant>

#include "client/core/stack/screen.hpp"
#include "client/model/games/my_games.hpp"

namespace chess::client {

/// The game to ask for once the server has said all that it has to.
using Destination =
    std::variant<std::monostate, proto::Seek, proto::Join, proto::Watch, proto::Create, proto::PlayComputer>;

/// Knows the player's games, and decides which game is put on the screen.
class GameSwitcher {
public:
    explicit GameSwitcher(Context& context) : context_(context) {}

    const MyGames& mine() const { return mine_; }

    /// Of the correspondence games that await the player's move, the most urgent that is not open.
    std::optional<proto::GameCode> next_slow_game() const;

    // Each asks the server for a game, and opens it when it comes. They return false if they could not ask.
    bool join(const proto::GameCode& game);
    bool watch(const proto::GameCode& game);
    bool watch_player(const std::string& name);

    /// For a word that may be a game's code or a player's name. The code is tried first.
    bool watch_either(const std::string& word);
    bool create(const proto::Create& game);
    bool play_computer(const proto::PlayComputer& game);
    bool challenge(const proto::Challenge& challenge);

    /// Sends a request that will start a game without naming it, and opens the next to start.
    void start_by(const proto::AcceptSeek& request);
    void start_by(const proto::Accept& rematch);

    void head_for(Destination destination) { destination_ = std::move(destination); }

    /// A reply has named a game whose state is still to come.
    bool awaits_game() const { return wanted_.has_value(); }

    void on_event(const proto::Notice& event);
    void on_link(LinkChange change);

    /// For when the player is another.
    void forget();

private:
    /// A game whose rules or position this client cannot follow.
    struct Unreadable {
        proto::GameCode game;
        std::string message;
    };

    /// Tells the player if the server has not.
    bool has_variant(const proto::VariantName& variant);
    void play_computer_offline(const proto::PlayComputer& game);
    void on_state(const proto::State& state);

    /// Returns true if this is the first full state of a game that has begun since the client caught up.
    bool note(const proto::State& state);
    void turn_down(const proto::GameCode& game, const std::string& cause);
    void on_game_started(const OpenGame& started);
    void open_tournament_game(const OpenGame& started);
    void tell_of_slow_move(const proto::State& state);
    void on_caught_up();

    /// Shows the game now, or when its state comes.
    void open(const proto::GameCode& game);
    void on_refused(const proto::Error& refusal);

    Context& context_;
    MyGames mine_;
    Destination destination_;
    std::optional<proto::GameCode> wanted_;
    std::optional<OpenGame> newest_;        ///< A full state may come before the reply that names its game.
    std::optional<Unreadable> unreadable_;  ///< So may one that is turned down.
    std::set<proto::GameCode> begun_;       ///< Those of `mine_` whose start is known, but not yet their moves.
    bool expects_start_ = false;
    bool insists_ = false;  ///< The command line named the game, so a script ends if it cannot be had.
    bool is_first_visit_ = true;
};

}  // namespace chess::client
