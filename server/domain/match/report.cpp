#include "server/domain/match/report.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/uci.hpp"
#include "common/pgn/writer.hpp"

namespace chess::server {
namespace {

std::string time_control_tag(const Opened& terms) {
    if (terms.days) return fmt::format("1/{}", std::chrono::seconds(std::chrono::days(*terms.days)).count());
    const auto& clock = terms.time_control;
    return clock ? pgn::time_control(clock->initial, clock->increment) : "-";
}

void set_tournament_tags(pgn::Tags& tags, const proto::TournamentGame& board) {
    tags.set("Event", board.name);
    if (!board.site.empty()) tags.set("Site", board.site);
    if (!board.arena) tags.set("Round", std::to_string(board.round));
    tags.set("Board", std::to_string(board.board));
}

pgn::Tags tags_of(const Match& match) {
    // A guest who holds both seats stands for two at one keyboard, whose names nobody gave.
    const bool is_shared =
        match.players().size() == 1 && match.seats().white && match.seats().black && !match.players().front().account;
    pgn::Tags tags;
    tags.set("Event", match.terms().rated ? "Rated game" : "Casual game");
    tags.set("Date", date_text(match.opened_at(), '.'));
    tags.set("Round", "-");
    tags.set("TimeControl", time_control_tag(match.terms()));
    if (const auto& board = match.terms().tournament) set_tournament_tags(tags, *board);
    for (const Color color : both_colors) {
        const auto& seat = match.seats()[color];
        if (!seat) continue;
        tags.set(title_of(color), is_shared ? std::string(title_of(color)) : seat->name);
        if (seat->bot && seat->account) tags.set(fmt::format("{}Title", title_of(color)), "BOT");
        if (const auto& rating = seat->rating)
            tags.set(fmt::format("{}Elo", title_of(color)), std::to_string(rating->value));
    }
    return tags;
}

std::optional<proto::LastMove> last_move_of(const Game& game) {
    if (game.history().empty()) return std::nullopt;
    return written(game.history().back().move(), game.position_at(game.ply() - 1));
}

std::string_view ending_phrase_of(const Position& last, const Outcome& outcome) {
    const bool is_the_variants_own = outcome.winner || ending_of(last);
    return is_the_variants_own ? last.variant().ending_phrase(outcome) : "by the limit on a game's length";
}

void add_terms(const Match& match, proto::State& state) {
    const Opened& terms = match.terms();
    state.start_fen = terms.start_fen;
    state.time_control = terms.time_control;
    state.tournament = terms.tournament.unboxed();
    state.opened_at = match.opened_at();
    state.from_seek = terms.from_seek;
}

}  // namespace

proto::LastMove written(Move move, const Position& before) {
    return {.uci = to_uci(move, before.variant()), .san = to_san(before, move)};
}

proto::ReplayPosition shown_after(const Position& before, Move move) {
    const Position position = after(before, move);
    return {.fen = to_fen(position), .check = in_check(position), .move = written(move, before)};
}

[[gnu::flatten]] std::vector<std::string> legal_in_uci(const Position& position) {
    const MoveList moves = legal_moves(position);
    std::vector<std::string> legal;
    legal.reserve(moves.size());
    for (const Move move : moves) legal.push_back(to_uci(move, position.variant()));
    return legal;
}

proto::State state_of(const Match& match, Detail detail, Instant now, WallTime calendar) {
    const Game& game = match.game();
    const Variant& variant = game.position().variant();
    proto::State state{.game = match.code(),
                       .rev = match.revision(),
                       .status = match.status(),
                       .variant = variant,
                       .seats = match.seats(),
                       .fen = to_fen(game.position()),
                       .ply = game.ply(),
                       .turn = match.turn(),
                       .check = in_check(game.position()),
                       .last_move = last_move_of(game),
                       .clock = clock_of(match, now),
                       .result = std::string(result_of(game.outcome())),
                       .rematch = match.rematch(),
                       .rated = match.terms().rated,
                       .declined = match.was_declined(),
                       .decline_reason = match.decline_reason(),
                       .days = match.terms().days,
                       .move_left = time_for_move(match, calendar),
                       .berserk = match.berserk()};
    if (!state.seats.white || !state.seats.black) state.challenged = match.terms().challenged.unboxed();
    if (const auto& outcome = game.outcome()) {
        state.reason = outcome->reason;
        if (outcome->reason == Reason::variant_end) state.ending = ending_phrase_of(game.position(), *outcome);
    }
    if (const auto due = first_move_deadline(match)) state.first_move_left = elapsed(now, *due);
    for (const OfferKind kind : values_of(OfferKind{})) {
        if (const auto by = match.offers().standing(kind)) state.offers.push_back({.kind = kind, .by = *by});
    }
    if (state.status == Status::active) state.legal = legal_in_uci(game.position());
    if (detail == Detail::full) {
        add_terms(match, state);
        if (!state.variant.is_known_to_all()) state.rules = proto::VariantInfo::of(variant);
        auto& moves = state.moves.emplace();
        for (const MoveCommand& command : game.history()) moves.push_back(to_uci(command.move(), variant));
    }
    return state;
}

proto::State outline_of(const Match& match, const Moment& now) {
    proto::State state = state_of(match, Detail::brief, now.instant, now.wall);
    state.legal.clear();
    add_terms(match, state);
    return state;
}

std::optional<Opening> opening_in_state(const Game& game, Detail detail, const OpeningBook& book) {
    if (detail == Detail::brief && game.ply() > book.longest_line()) return std::nullopt;
    const Opening* opening = detail == Detail::full ? book.of(game) : book.at(game.position());
    return opening != nullptr ? std::optional(*opening) : std::nullopt;
}

std::optional<proto::ClockReading> clock_of(const Match& match, Instant now) {
    const auto& clock = match.clock();
    if (!clock) return std::nullopt;
    return proto::ClockReading{.left = {clock->left(Color::white, now), clock->left(Color::black, now)},
                               .running = clock->running()};
}

proto::Presence presence_of(const Match& match, const MatchContext& context) {
    proto::Presence presence{.game = match.code()};
    for (const Color color : both_colors) {
        if (!match.seats()[color] || !context.seats[color].away_since) continue;
        presence.away.push_back({.color = color});
        if (const auto from = claimable_from(match, color, context)) {
            // Rounded up, so that a claim made when the time is up is never a moment early.
            presence.away.back().claim_in =
                std::max(std::chrono::ceil<Millis>(*from - context.now.instant), Millis::zero());
        }
    }
    return presence;
}

pgn::Record record_of(const Match& match, const OpeningBook& book) {
    pgn::Record record = pgn::Record::of(match.game(), tags_of(match));
    book.tag(record);
    const auto& times = match.times_by_ply();
    for (std::size_t ply = 1; ply < times.size(); ++ply) {
        record.moves[ply].comment = pgn::clock_command(times[ply][match.game().history()[ply - 1].mover().color()]);
    }
    return record;
}

std::string pgn_of(const Match& match, const OpeningBook& book) {
    return pgn::write(record_of(match, book));
}

Result<proto::ReplayReply, Refusal> replay_of(const Game& game, int from, const OpeningBook& book) {
    if (from > game.ply()) {
        return Refusal{ErrorCode::bad_request,
                       fmt::format("The field \"from\" must be at most {}, the plies of that game.", game.ply())};
    }
    proto::ReplayReply reply;
    const int last = std::min(game.ply(), from + proto::ReplayReply::most_positions - 1);
    if (last < game.ply()) reply.next = last + 1;
    Position position = game.position_at(std::max(from - 1, 0));
    for (int ply = from; ply <= last; ++ply) {
        proto::ReplayPosition& shown = reply.positions.emplace_back();
        if (ply > 0) {
            const Move move = game.history()[static_cast<std::size_t>(ply - 1)].move();
            shown.move = written(move, position);
            position = after(position, move);
        }
        shown.fen = to_fen(position);
        shown.check = in_check(position);
        if (const Opening* opening = ply <= OpeningBook::deepest_ply ? book.at(position) : nullptr)
            shown.opening = *opening;
    }
    return reply;
}

Result<proto::ReplayReply, Refusal> replay_of(const Match& match, int from, const OpeningBook& book) {
    auto reply = replay_of(match.game(), from, book);
    if (!reply || !match.clock()) return reply;
    auto ply = static_cast<std::size_t>(from);
    for (proto::ReplayPosition& shown : reply->positions) {
        if (ply > 0) shown.clock = match.times_by_ply()[ply][match.game().history()[ply - 1].mover().color()];
        ++ply;
    }
    return reply;
}

}  // namespace chess::server
