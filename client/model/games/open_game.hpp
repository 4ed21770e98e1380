#pragma once

#include <optional>
#include <string>

#include "client/model/games/interactive_board.hpp"
#include "client/model/games/known_game.hpp"
#include "client/model/games/premove.hpp"
#include "proto/messages.hpp"

namespace chess::client {

/// A game on the screen: the confirmed game, and what the player is doing over it.
class OpenGame final : public InteractiveBoard {
public:
    /// A move that has been made, and is shown as played until the server answers.
    struct Pending {
        Move move;
        proto::Revision rev;
    };

    struct Absence {
        std::optional<Instant> claimable_from;
    };

    OpenGame(KnownGame game, proto::PlayerId viewer);

    const KnownGame& game() const { return game_; }
    const proto::GameCode& code() const { return game_.code(); }

    /// Returns false as `KnownGame::update` does. Keeps the cursor, and the piece in hand unless it has been taken.
    [[nodiscard]] bool update(const proto::State& state, Instant now);
    void pause(const std::optional<proto::ClockReading>& clock) { game_.pause(clock); }

    const ByColor<std::optional<Absence>>& absences() const { return absences_; }
    void set_absences(const std::vector<proto::Absence>& away, Instant now);

    int spectators() const { return spectators_; }
    void set_spectators(int count) { spectators_ = count; }

    /// The last `most_chat_lines`, each with its speaker's name.
    const std::vector<std::string>& chat() const { return chat_; }
    void add_chat(std::string line);

    /// What the server has to say once the game is over. The score is White's.
    struct Summary {
        std::vector<proto::RatingChange> changes;
        proto::Score score;
    };

    const std::optional<Summary>& summary() const { return summary_; }
    void set_summary(Summary summary) { summary_ = std::move(summary); }

    /// An engine's move for the position on the board.
    struct Advice {
        std::optional<Move> move;  ///< Nothing while it is awaited.
    };

    const std::optional<Advice>& advice() const { return advice_; }
    void set_advice(std::optional<Advice> advice) { advice_ = advice; }

    /// The seated player who is a bot, or null.
    const proto::PlayerInfo* bot() const;

    bool plays_both_sides() const;
    std::optional<Color> own_color() const override { return color_in(game_.state(), viewer_); }
    bool is_playing() const { return own_color() && game_.is_active(); }
    bool may_move() const { return is_playing() && own_color() == game_.state().turn && !pending_; }
    bool may_abort() const {
        return own_color() && !game_.is_finished() && game_.state().ply < 2 && !game_.tournament();
    }
    bool may_go_berserk() const;
    bool may_offer_rematch() const;

    std::optional<proto::OfferKind> offer_to_answer() const { return offer_to(own_color(), game_.state()); }

    /// The confirmed position, with the pending move.
    Position present_position() const override;

    /// What is on the screen, which is the past while the player looks back.
    int shown_ply() const { return looking_back_to_.value_or(game_.game().ply()); }
    Position shown_position() const;
    std::optional<MoveCommand> shown_move() const;

    /// Any ply from the last on is the present.
    void look_at(int ply);
    void return_to_present() { looking_back_to_.reset(); }
    bool is_looking_back() const { return looking_back_to_.has_value(); }
    bool has_moved_on() const { return is_looking_back() && game_.game().ply() > ply_when_looked_back_; }

    /// The legal moves of the player's piece there or, out of turn, its possible premoves.
    std::vector<Move> moves_from(const Origin& origin) const override;

    const std::optional<Pending>& pending() const { return pending_; }
    void set_pending(std::optional<Pending> pending) { pending_ = pending; }

    const std::optional<Premove>& premove() const { return premove_; }
    void set_premove(std::optional<Premove> premove) { premove_ = std::move(premove); }

private:
    static constexpr std::size_t most_chat_lines = 20;

    KnownGame game_;
    proto::PlayerId viewer_;
    std::optional<Advice> advice_;
    std::optional<Pending> pending_;
    std::optional<Premove> premove_;
    std::optional<int> looking_back_to_;
    int ply_when_looked_back_ = 0;
    int spectators_ = 0;
    std::vector<std::string> chat_;
    std::optional<Summary> summary_;
    ByColor<std::optional<Absence>> absences_;
};

}  // namespace chess::client
