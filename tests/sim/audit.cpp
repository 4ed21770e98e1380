#include "audit.hpp"

#include <algorithm>
#include <utility>

#include "common/notation/fen.hpp"
#include "server/service/core/reading_clock.hpp"

namespace chess::sim {
namespace {

using namespace server;
using Findings = std::set<std::string>;
using Log = std::vector<FaultyStore::Record>;

/// A game as it stood at one revision.
struct Snapshot {
    std::string fen;
    std::string result;
    ByColor<Millis> clocks;
};

/// The least and the most of a stretch of time that a player may be charged with.
struct Chargeable {
    Millis least;
    Millis most;
};

/// The server cannot tell to the millisecond when a stall began.
Chargeable chargeable(Millis from, Millis to, const Timeline& timeline) {
    constexpr Millis margin = ReadingClock::tick_interval + ReadingClock::tolerance;
    Chargeable time{to - from, to - from};
    for (const Timeline::Stall& stall : timeline.stalls()) {
        const Millis overlap = std::min(to, stall.until) - std::max(from, stall.from);
        if (overlap >= -margin) time.least -= std::max(overlap, 0ms) + margin;
        if (overlap > margin) time.most -= overlap - margin;
    }
    return {std::max(time.least, 0ms), std::max(time.most, 0ms)};
}

/// Keeps its own account of the clocks, from the times at which requests arrived and commits were acknowledged.
class ClockAudit {
public:
    ClockAudit(TimeControl control, const Timeline& timeline, const std::list<Bot>& bots, Findings& findings)
        : control_(control),
          timeline_(timeline),
          bots_(bots),
          left_{control.initial, control.initial},
          by_ply_{left_},
          findings_(findings) {}

    const ByColor<Millis>& left() const { return left_; }

    void follow(const FaultyStore::Record& record, const Match& before, Millis most_lag) {
        const Change& change = record.event.change;
        if (record.after_crash) may_be_awaited_[opposite(before.turn())] = true;
        const auto check = [&](const std::optional<Clock::Balance>& balance, Millis increment) {
            if (balance.has_value() != before.is_on_the_clock())
                findings_.insert("clocks: started or stopped at the wrong time");
            if (balance) charge(record, before, balance->left - increment, most_lag);
            if (balance && balance->left == 0ms) check_no_move_came_in_time(before);
            if (balance) left_[before.turn()] = balance->left;
        };
        if (const auto* moved = std::get_if<Moved>(&change)) {
            check(moved->clock, is_berserk_[before.turn()] ? 0ms : control_.increment);
            by_ply_.push_back(left_);
        } else if (const auto* ended = std::get_if<Ended>(&change)) {
            check(ended->clock, 0ms);
            if (ended->outcome.reason == Reason::timeout && left_[before.turn()] != 0ms)
                findings_.insert("clocks: a flag fell early");
        } else if (const auto* resumed = std::get_if<Resumed>(&change)) {
            check(resumed->clock, 0ms);
        } else if (const auto* took_back = std::get_if<TookBack>(&change)) {
            by_ply_.resize(by_ply_.size() - static_cast<std::size_t>(took_back->plies));
            left_ = by_ply_.back();
        } else {
            if (const auto* berserk = std::get_if<WentBerserk>(&change)) halve(berserk->color);
            return;
        }
        turn_began_ = record.acknowledged.value_or(0ms);
    }

private:
    void halve(Color color) {
        left_[color] /= 2;
        is_berserk_[color] = true;
    }

    void charge(const FaultyStore::Record& record, const Match& before, Millis has, Millis most_lag) {
        const Millis had = left_[before.turn()];
        const Millis stopped = record.outage.value_or(record.event.at.time_since_epoch());
        // A move is judged at its own arrival. Anything else stops the clock where a move that is waiting would.
        const bool is_move = std::holds_alternative<Moved>(record.event.change) && !record.outage;
        const Millis moved = is_move ? stopped : first_waiting_at(stopped, before.code());
        const Millis most = record.after_crash ? 0ms : chargeable(turn_began_, stopped, timeline_).most;
        const bool may_have_stood = std::exchange(may_be_awaited_[before.turn()], false) || record.after_crash;
        const Millis least = may_have_stood ? 0ms : chargeable(turn_began_, moved, timeline_).least;
        if (had - has > most) findings_.insert("clocks: a player was charged for time that was not theirs");
        if (had - has < std::min(had, std::max(least - most_lag, 0ms)))
            findings_.insert("clocks: a player thought for free");
    }

    /// When the first move came that had no answer by then, or that time itself.
    Millis first_waiting_at(Millis time, const GameCode& game) const {
        Millis first = time;
        for (const Bot& bot : bots_) {
            for (const auto& [id, attempt] : bot.attempts()) {
                // One that is never answered went with its connection, of which the server learns in the end.
                if (attempt.game == game && attempt.answered.value_or(attempt.arrived + 30s) >= time)
                    first = std::min(first, attempt.arrived);
            }
        }
        return first;
    }

    /// The bots send only legal moves, and only on their turn.
    void check_no_move_came_in_time(const Match& before) {
        for (const Bot& bot : bots_) {
            for (const auto& [id, move] : bot.attempts()) {
                if (move.game == before.code() && move.found_game_over && move.seen >= before.position_revision() &&
                    chargeable(turn_began_, move.arrived, timeline_).most + blur_at(move.arrived) <
                        left_[before.turn()])
                    findings_.insert("clocks: a move that came in time lost on time");
            }
        }
    }

    /// A move that comes at the start of a stall may be charged until the server notices that.
    Millis blur_at(Millis time) const {
        const bool is_stalled = std::ranges::any_of(timeline_.stalls(), [time](const Timeline::Stall& stall) {
            return stall.from <= time && time < stall.until;
        });
        return is_stalled ? ReadingClock::tick_interval + ReadingClock::tolerance : 0ms;
    }

    TimeControl control_;
    const Timeline& timeline_;
    const std::list<Bot>& bots_;
    ByColor<Millis> left_;
    ByColor<bool> is_berserk_{};
    ByColor<bool> may_be_awaited_{};  ///< Their first turn after a crash waits until they are back.
    std::vector<ByColor<Millis>> by_ply_;
    Millis turn_began_{};
    Findings& findings_;
};

/// By revision, from 1.
std::vector<Snapshot> history_of(const GameCode& game, const Log& log, const Timeline& timeline,
                                 const std::list<Bot>& bots, Findings& findings) {
    Match match = Match::replay(game, {&log.front().event, 1}, {});
    std::optional<ClockAudit> keeper;
    if (const auto& control = match.terms().time_control) keeper.emplace(*control, timeline, bots, findings);
    // A wire delays by 80 ms each way, and a stall can make it look longer.
    const Millis most_lag = timeline.stalls().empty() ? 160ms : Clock::most_lag_per_move;
    std::vector<Snapshot> history(1);
    for (const FaultyStore::Record& record : log) {
        if (&record != &log.front()) {
            const auto& mover = match.seats()[match.turn()];
            const bool compensated = std::ranges::any_of(
                bots, [&](const Bot& b) { return mover && b.id() == mover->id && b.has_heartbeat(); });
            if (keeper) keeper->follow(record, match, compensated ? most_lag : 0ms);
            match.apply(record.event, {});
        }
        history.push_back({to_fen(match.game().position()), std::string(result_of(match.game().outcome())),
                           keeper ? keeper->left() : ByColor<Millis>()});
    }
    return history;
}

void check_told(const proto::State& state, const std::vector<Snapshot>& history, Findings& findings) {
    const auto rev = static_cast<std::size_t>(state.rev);
    if (rev >= history.size() || history[rev].fen != state.fen || history[rev].result != state.result) {
        findings.insert("lost: a state that a player was shown");
    } else if (const Color waiting = opposite(state.turn);
               state.clock && state.clock->left[waiting] != history[rev].clocks[waiting]) {
        findings.insert("clocks: a player was shown another time than the log has");
    }
}

bool all_have_caught_up(const std::list<Bot>& bots, const Match& match) {
    return std::ranges::all_of(bots, [&](const Bot& bot) {
        if (!match.color_of(bot.id())) return true;
        // A player may never hear of a game that began and ended while they were away.
        const auto known = bot.games().find(match.code());
        return known != bot.games().end() ? known->second.rev == match.revision() : match.status() == Status::finished;
    });
}

int rated_games_of(const Bot& bot, const FaultyStore& store) {
    int count = 0;
    for (const auto& [game, log] : store.logs()) {
        if (!std::get<Opened>(log.front().event.change).rated) continue;
        const Match match = Match::replay(game, store.events_of(game), {});
        if (match.color_of(bot.id()) && result_of(match.game().outcome()) != "*") ++count;
    }
    return count;
}

bool was_played(const Bot::AcceptedMove& move, const Events& events) {
    for (auto i = static_cast<std::size_t>(move.seen); i < events.size(); ++i) {
        if (const auto* moved = std::get_if<Moved>(&events[i].change)) return moved->uci == move.uci;
    }
    return false;
}

}  // namespace

Findings audit(World& world, const std::list<Bot>& bots) {
    Findings findings(world.warnings().begin(), world.warnings().end());
    for (const Bot& bot : bots) {
        int rated = 0;
        const PlayerRatings ratings = world.store().records().results.ratings_of(bot.id());
        for (const auto& [category, form] : ratings.played()) rated += form.games();
        if (rated != rated_games_of(bot, world.store())) findings.insert("ratings: a game did not count exactly once");
    }
    std::map<GameCode, std::vector<Snapshot>> histories;
    std::size_t unfinished = 0;
    for (const auto& [game, log] : world.store().logs()) {
        histories[game] = history_of(game, log, world.timeline(), bots, findings);
        const Match match = Match::replay(game, world.store().events_of(game), {});
        if (match.is_on_the_clock()) findings.insert("clocks: a flag never fell");
        if (match.status() != Status::finished) ++unfinished;
        if (!all_have_caught_up(bots, match)) findings.insert("a player has not caught up with their game");
    }
    if (world.games_in_memory() != unfinished) findings.insert("memory does not hold exactly the unfinished games");

    for (const Bot& bot : bots) {
        findings.insert(bot.complaints().begin(), bot.complaints().end());
        for (const proto::State& state : bot.told()) check_told(state, histories[state.game], findings);
        std::set<std::pair<GameCode, Revision>> once;
        for (const Bot::AcceptedMove& move : bot.accepted_moves()) {
            if (!was_played(move, world.store().events_of(move.game)))
                findings.insert("lost: a move that was acknowledged");
            if (!once.emplace(move.game, move.seen).second) findings.insert("a repeated move was played twice");
        }
    }
    return findings;
}

}  // namespace chess::sim
