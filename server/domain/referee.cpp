#include "server/domain/referee.hpp"

#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::server {
namespace {

class Referee {
public:
    explicit Referee(const Match& match) : match_(match) {}

    Decision operator()(const TakeSeat& command) const {
        if (match_.color_of(command.player.id)) return Changes{};
        if (match_.status() == Status::active) return Refusal{ErrorCode::game_full, "That game has both its players."};
        if (match_.status() == Status::finished) return Refusal{ErrorCode::game_over, "That game is over."};
        return Changes{Seated{.color = match_.seats().white ? Color::black : Color::white, .player = command.player}};
    }

    Decision operator()(const PlayMove& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        if (command.seen && (*command.seen < match_.position_revision() || *command.seen > match_.revision())) {
            return Refusal{ErrorCode::stale, "The position has changed since you chose that move."};
        }
        if (*color != match_.turn()) return Refusal{ErrorCode::not_your_turn, "It is not your turn."};

        const MoveResult move = read_move(match_.game().position(), command.typed);
        if (!move) {
            const bool ambiguous = move.error().cause == IllegalMove::Cause::ambiguous;
            return Refusal{ambiguous ? ErrorCode::ambiguous_move : ErrorCode::illegal_move, move.error().message};
        }
        Changes changes{Moved{.uci = to_uci(*move, match_.terms().variant)}};
        if (const auto outcome = match_.game().outcome_after(*move)) changes.emplace_back(Ended{*outcome});
        return changes;
    }

    Decision operator()(const Resign& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        return Changes{Ended{win_for(opposite(*color), Reason::resignation)}};
    }

private:
    /// The player's colour in a game that is under way.
    Result<Color, Refusal> playing_color(const PlayerId& player) const {
        const auto color = match_.color_of(player);
        if (!color) return Refusal{ErrorCode::not_a_player, "You are not playing in that game."};
        if (match_.status() == Status::waiting) return Refusal{ErrorCode::not_started, "No opponent has joined yet."};
        if (match_.status() == Status::finished) return Refusal{ErrorCode::game_over, "The game is over."};
        return *color;
    }

    const Match& match_;
};

}  // namespace

Decision decide(const Match& match, const Command& command, const Moment& /*now*/) {
    return std::visit(Referee(match), command);
}

}  // namespace chess::server
