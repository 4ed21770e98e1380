#include "server/service/puzzles/puzzle_requests.hpp"

#include <limits>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace chess::server {
namespace {

PuzzleQuery puzzle_query_for(const AnyCall& call) {
    return {call.session().player().id, call.session().abilities(), call.arrival().wall};
}

/// Enters what came of a puzzle that has just been decided, and returns it with the new rating and time.
OpenPuzzle record_attempt(const PlayerId& player, OpenPuzzle open, WallTime now, const Records& records) {
    if (is_shut_out(player, records)) return open;
    TrainingRepository& training = records.training;
    if (open.is_rated) {
        const PlayerRating rating = open.rated(training.rating_of(player), now);
        training.set_rating(player, rating);
        open.players_rating = rating.shown_at(now);
    }

    // As it is now, since another window may have had it too.
    std::optional<KeptPuzzle> kept = training.kept(player, open.source.puzzle.id);
    if (!open.attempt.is_clean()) {
        kept = open.source.after_failure(now);
    } else if (kept && kept->due <= now) {
        kept = kept->after_clean_solve(now);
    }
    if (kept) {
        training.keep(player, *kept);
        open.due_again = kept->due;
    } else {
        training.retire(player, open.source.puzzle.id);
    }
    return open;
}

}  // namespace

void PuzzleRequests::handle(const proto::NextPuzzle& request, const Call<proto::PuzzleReply>& call) {
    PuzzleQuery::Circumstances given{.fair_play = fair_play_.for_player_of(call),
                                     .luck = ports_.random.below(std::numeric_limits<std::int32_t>::max())};
    if (const auto left = open_.find(&call.session()); left != open_.end())
        given.open_id = left->second.source.puzzle.id;
    ports_.store.read([query = puzzle_query_for(call), request, given = std::move(given)](
                          const Records& records) { return query.choose(request, given, records); },
                      [this, call](const PuzzleQuery::Choice& choice) { open(choice, call); }, call.if_unavailable());
}

void PuzzleRequests::open(const PuzzleQuery::Choice& choice, const Call<proto::PuzzleReply>& call) {
    if (!choice.puzzle) {
        open_.erase(&call.session());
        return call.accept({.rating = choice.rating});
    }
    if (choice.is_due) return present(*choice.puzzle, false, choice.rating, call);

    // It counts as seen before it is shown, so that a look in one window cannot earn points in another.
    ports_.store.edit(
        [player = call.session().player().id, id = choice.puzzle->puzzle.id](const Records& records) {
            return !is_shut_out(player, records) && records.training.mark_seen(player, id);
        },
        [this, source = *choice.puzzle, rating = choice.rating, call](bool is_first_try) {
            present(source, is_first_try, rating, call);
        },
        call.if_unavailable());
}

void PuzzleRequests::present(const KeptPuzzle& source, bool is_rated, proto::ShownRating rating,
                             const Call<proto::PuzzleReply>& call) {
    const auto attempt = PuzzleAttempt::of(source.puzzle);
    if (!attempt) {
        return call.refuse({ErrorCode::unavailable, fmt::format("Puzzle {} is damaged: {}. Ask for another.",
                                                                text::quoted(source.puzzle.id), attempt.error())});
    }
    answer({.source = source, .attempt = *attempt, .is_rated = is_rated, .players_rating = rating}, {}, call);
}

void PuzzleRequests::handle(const proto::PuzzleMove& request, const Call<proto::PuzzleReply>& call) {
    const OpenPuzzle* before = find_or_refuse(call);
    if (before == nullptr) return;
    OpenPuzzle next = *before;
    const auto verdict = next.attempt.play(request.move);
    if (!verdict) return call.refuse(refusal_of(verdict.error()));
    advance(*before, next, {.was_right = *verdict != PuzzleAttempt::Verdict::wrong}, call);
}

void PuzzleRequests::handle(const proto::PuzzleHelp& request, const Call<proto::PuzzleReply>& call) {
    const OpenPuzzle* before = find_or_refuse(call);
    if (before == nullptr) return;
    OpenPuzzle next = *before;
    Remarks remarks;
    if (request.solution) {
        next.attempt.reveal();
    } else {
        remarks.hint = next.attempt.hint().from().name();
    }
    advance(*before, next, remarks, call);
}

void PuzzleRequests::handle(const proto::GetPuzzleSummary& /*request*/, const Call<proto::PuzzleSummaryReply>& call) {
    ports_.store.read([query = puzzle_query_for(call)](const Records& records) { return query.summary(records); },
                      [call](const proto::PuzzleSummaryReply& reply) { call.accept(reply); }, call.if_unavailable());
}

const OpenPuzzle* PuzzleRequests::find_or_refuse(const AnyCall& call) const {
    const auto found = open_.find(&call.session());
    if (found == open_.end()) {
        call.refuse({ErrorCode::not_started, "No puzzle is open. Ask for one first."});
        return nullptr;
    }
    if (!found->second.attempt.is_over()) return &found->second;
    call.refuse({ErrorCode::game_over, "The puzzle is over."});
    return nullptr;
}

void PuzzleRequests::advance(const OpenPuzzle& before, const OpenPuzzle& next, const Remarks& remarks,
                             const Call<proto::PuzzleReply>& call) {
    if (before.is_decided() || !next.is_decided()) return answer(next, remarks, call);
    ports_.store.edit(
        [player = call.session().player().id, next, now = call.arrival().wall](const Records& records) {
            return record_attempt(player, next, now, records);
        },
        [this, remarks, call](const OpenPuzzle& recorded) { answer(recorded, remarks, call); }, call.if_unavailable());
}

void PuzzleRequests::answer(const OpenPuzzle& puzzle, const Remarks& remarks, const Call<proto::PuzzleReply>& call) {
    if (call.session().is_open()) open_.insert_or_assign(&call.session(), puzzle);
    proto::PuzzleReply reply = puzzle.reply(call.arrival().wall);
    reply.was_right = remarks.was_right;
    reply.hint = remarks.hint;
    call.accept(std::move(reply));
}

}  // namespace chess::server
