#include "server/domain/match/referee.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "server/domain/computer/computer_seat.hpp"
#include "server/domain/match/deadlines.hpp"

namespace chess::server {
namespace {

/// Without a bound, two players could make one game's log as long as they liked.
constexpr int most_takebacks = 200;

Refusal not_allowed(std::string why) {
    return {ErrorCode::not_allowed, std::move(why)};
}
Refusal not_a_player() {
    return {ErrorCode::not_a_player, "You are not playing in that game."};
}

/// Decides each kind of command for one match at one moment.
class Referee {
public:
    Referee(const Match& match, const MatchContext& context) : match_(match), context_(context) {}

    Decision operator()(const TakeSeat& command) const {
        if (match_.color_of(command.player.id)) return Changes{};
        if (match_.status() == Status::active) return Refusal{ErrorCode::game_full, "That game has both its players."};
        if (match_.status() == Status::finished) return Refusal{ErrorCode::game_over, "That game is over."};
        if (match_.terms().challenged && !is_challenged(command.player.id))
            return Refusal{ErrorCode::game_full, "That game's free seat is for someone else."};
        if (match_.terms().rated && !command.player.account) return needs_account();
        return Changes{Seated{.color = match_.seats().white ? Color::black : Color::white, .player = command.player}};
    }

    Decision operator()(const DeclineSeat& command) const {
        if (!is_challenged(command.player)) return Refusal{ErrorCode::not_a_player, "That is no challenge to you."};
        if (match_.status() != Status::waiting) return not_allowed("That challenge is no longer open.");
        return Changes{Ended{.outcome = no_result(), .declined = true, .decline_reason = command.reason}};
    }

    Decision operator()(const PlayMove& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        if (command.seen && (*command.seen < match_.position_revision() || *command.seen > match_.revision())) {
            return Refusal{ErrorCode::stale, "The position has changed since you chose that move."};
        }
        if (*color != match_.turn()) return Refusal{ErrorCode::not_your_turn, "It is not your turn."};

        const MoveResult move = read_move(match_.game().position(), command.typed);
        if (!move) return refusal_of(move.error());
        Moved moved{.uci = to_uci(*move, match_.game().position().variant())};
        if (const auto& clock = match_.clock(); clock && match_.is_on_the_clock()) {
            moved.clock = clock->after_move(*color, context_.now.instant, context_.seats[*color].lag);
        }
        Changes changes{std::move(moved)};
        if (const auto outcome = outcome_after(*move)) changes.emplace_back(Ended{*outcome});
        return changes;
    }

    Decision operator()(const Resign& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        return end(forfeit_to(match_, opposite(*color), Reason::resignation));
    }

    Decision operator()(const Abort& command) const {
        const auto color = playing_color(command.player);
        if (!color && color.error().code != ErrorCode::not_started) return color.error();
        if (match_.terms().tournament) return not_allowed("A tournament game cannot be aborted. Play it, or resign.");
        if (match_.both_have_moved()) return not_allowed("Both sides have moved, so it is too late to abort.");
        return end(no_result());
    }

    Decision operator()(const MakeOffer& command) const {
        const OfferKind kind = command.kind;
        const auto color = offering_color(command.player, kind);
        if (!color) return color.error();
        // Someone who plays both sides has nobody to ask, and takes back the last move.
        if (match_.players().size() == 1) return carry_out(kind, opposite(*color));
        if (computer_in(match_)) return computers_answer(kind, *color);

        if (match_.offers().standing(kind) == opposite(*color)) {
            if (kind == OfferKind::takeback) return not_allowed("Answer your opponent's request for a takeback first.");
            return carry_out(kind, opposite(*color));
        }
        if (match_.offers().must_wait(kind, *color)) {
            return Refusal{
                ErrorCode::rate_limited,
                kind == OfferKind::rematch
                    ? "You have offered a rematch already."
                    : fmt::format("You have just asked for a {}. Play two moves before you ask again.", name_of(kind))};
        }
        if (Decision effect = carry_out(kind, *color); !effect) return effect;
        return Changes{Offered{.kind = kind, .by = *color, .outlasts_own_move = kind == OfferKind::draw}};
    }

    Decision operator()(const AnswerOffer& command) const {
        const auto color = offering_color(command.player, command.kind);
        if (!color) return color.error();
        if (match_.offers().standing(command.kind) != opposite(*color)) {
            return not_allowed(fmt::format("Your opponent is not offering a {}.", name_of(command.kind)));
        }
        return command.accepts ? carry_out(command.kind, opposite(*color)) : Changes{Declined{command.kind}};
    }

    Decision operator()(const Claim& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        if (match_.terms().days)
            return not_allowed("A correspondence game cannot be claimed. It ends when the days for a move are up.");
        if (!match_.clock()) return not_allowed("An untimed game cannot be claimed.");
        if (!match_.both_have_moved()) {
            return not_allowed(match_.terms().tournament
                                   ? "A player who makes no first move in time forfeits without a claim."
                                   : "The game has hardly begun. Abort it instead.");
        }
        if (!context_.seats[opposite(*color)].away_since) return not_allowed("Your opponent is here.");
        const auto from = claimable_from(match_, opposite(*color), context_);
        if (!from) return not_allowed("The clocks are stopped, so no absence counts.");
        if (const auto wait = std::chrono::ceil<std::chrono::seconds>(*from - context_.now.instant); wait.count() > 0) {
            return not_allowed(fmt::format("Your opponent has {} s more to come back.", wait.count()));
        }
        return end(command.draw ? draw_by(Reason::abandonment) : forfeit_to(match_, *color, Reason::abandonment));
    }

    Decision operator()(const GoBerserk& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        const Opened& terms = match_.terms();
        if (!terms.tournament || !terms.tournament->arena || !terms.time_control)
            return not_allowed("You can go berserk only in an arena.");
        if (match_.berserk()[*color]) return not_allowed("You have gone berserk already.");
        if (match_.has_moved(*color)) return not_allowed("You can go berserk only before your first move.");
        return Changes{WentBerserk{.color = *color, .left = berserk_time(*terms.time_control)}};
    }

    Decision operator()(const EndInvitation& /*command*/) const {
        return match_.status() == Status::waiting ? end(no_result()) : Changes{};
    }

    Decision operator()(const Withdraw& command) const {
        const auto color = playing_color(command.player);
        if (!color) return color.error();
        return end(no_result());
    }

    Decision operator()(const Annul& /*command*/) const {
        return match_.status() == Status::finished ? Changes{} : end(no_result());
    }

    Decision operator()(const Wake& /*command*/) const { return due_changes(match_, context_); }

private:
    bool is_challenged(const PlayerId& player) const {
        const auto& challenged = match_.terms().challenged;
        return challenged && challenged->id == player;
    }

    std::optional<Outcome> outcome_after(Move move) const {
        const auto outcome = match_.game().outcome_after(move);
        if (outcome || match_.game().ply() + 1 < context_.longest_variant_game) return outcome;
        if (match_.terms().variant.name().is_known_to_all()) return std::nullopt;
        return draw_by(Reason::variant_end);
    }

    Changes end(const Outcome& outcome) const { return {ending(match_, outcome, context_)}; }

    /// It needs no engine for that, so no offer to it ever stands.
    Decision computers_answer(OfferKind kind, Color offered_by) const {
        if (kind == OfferKind::draw) return not_allowed("The computer declines the draw, and plays on.");
        return carry_out(kind, offered_by);
    }

    /// What an offer does once it is accepted.
    Decision carry_out(OfferKind kind, Color offered_by) const {
        if (kind == OfferKind::draw) return agreed_draw();
        if (kind == OfferKind::rematch) return Changes{Rematched{}};
        return takeback_for(offered_by);
    }

    Decision agreed_draw() const {
        if (match_.terms().tournament && !match_.both_have_moved())
            return not_allowed("A tournament game cannot be drawn before both sides have moved.");
        if (match_.terms().rated && !match_.both_have_moved())
            return not_allowed("A rated game cannot be drawn before both sides have moved. Abort it instead.");
        return end(draw_by(Reason::agreement));
    }

    Decision takeback_for(Color offered_by) const {
        if (match_.terms().tournament) return not_allowed("A tournament game has no takebacks.");
        if (match_.terms().rated) return not_allowed("A rated game has no takebacks.");
        const int plies = match_.turn() == offered_by ? 2 : 1;
        if (match_.game().ply() < plies) return not_allowed("You have no move to take back.");
        if (match_.takebacks() >= most_takebacks)
            return not_allowed(fmt::format("A game may have {} takebacks.", most_takebacks));
        return Changes{TookBack{plies}};
    }

    /// The player's colour, if this is a time for that kind of offer.
    Result<Color, Refusal> offering_color(const PlayerId& player, OfferKind kind) const {
        if (kind != OfferKind::rematch) return playing_color(player);
        const auto color = match_.color_of(player);
        if (!color) return not_a_player();
        if (match_.terms().tournament) return not_allowed("A tournament game has no rematch.");
        if (match_.status() != Status::finished) return not_allowed("Finish this game first.");
        if (!match_.seats()[opposite(*color)]) return not_allowed("That game had no opponent.");
        if (match_.rematch()) return not_allowed("The rematch has started already.");
        return *color;
    }
    /// The player's colour in a game that is under way.
    Result<Color, Refusal> playing_color(const PlayerId& player) const {
        const auto color = match_.color_of(player);
        if (!color) return not_a_player();
        if (match_.status() == Status::waiting) return Refusal{ErrorCode::not_started, "No opponent has joined yet."};
        if (match_.status() == Status::finished) return Refusal{ErrorCode::game_over, "The game is over."};
        return *color;
    }

    const Match& match_;
    const MatchContext& context_;
};

}  // namespace

Refusal needs_account() {
    return {ErrorCode::login_required, "Rated games are for accounts. Register, or log in."};
}

Ruling decide(const Match& match, const Command& command, const MatchContext& context) {
    // The timer may not have fired yet.
    if (const auto ended = overdue(match, context)) return {.decision = Changes{*ended}, .too_late = true};
    return {.decision = std::visit(Referee(match, context), command)};
}

}  // namespace chess::server
