#include "audit.hpp"

#include <algorithm>

#include "common/notation/fen.hpp"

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

/// Keeps its own account of the clocks, from the times at which requests arrived and commits were acknowledged.
class ClockAudit {
public:
    ClockAudit(TimeControl control, Findings& findings)
        : control_(control), left_{control.initial, control.initial}, by_ply_{left_}, findings_(findings) {}

    const ByColor<Millis>& left() const { return left_; }

    void follow(const FaultyStore::Record& record, const Match& before, Millis most_lag) {
        const Change& change = record.event.change;
        const auto check = [&](const std::optional<Clock::Balance>& balance, Millis increment) {
            if (balance.has_value() != before.is_on_the_clock())
                findings_.insert("clocks: started or stopped at the wrong time");
            if (balance) charge(record, left_[before.turn()], balance->left - increment, most_lag);
            if (balance) left_[before.turn()] = balance->left;
        };
        if (const auto* moved = std::get_if<Moved>(&change)) {
            check(moved->clock, control_.increment);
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
            return;
        }
        turn_began_ = record.acknowledged.value_or(0ms);
    }

private:
    void charge(const FaultyStore::Record& record, Millis had, Millis has, Millis most_lag) {
        const Millis stopped = record.outage.value_or(record.event.at.time_since_epoch());
        const Millis thought = record.after_crash ? 0ms : std::max(stopped - turn_began_, 0ms);
        if (had - has > thought) findings_.insert("clocks: a player was charged for time that was not theirs");
        if (had - has < std::min(had, std::max(thought - most_lag, 0ms)))
            findings_.insert("clocks: a player thought for free");
    }

    TimeControl control_;
    ByColor<Millis> left_;
    std::vector<ByColor<Millis>> by_ply_;
    Millis turn_began_{};
    Findings& findings_;
};

/// By revision, from 1.
std::vector<Snapshot> history_of(const GameCode& game, const Log& log, const std::list<Bot>& bots, Findings& findings) {
    Match match = Match::replay(game, {&log.front().event, 1}, {});
    std::optional<ClockAudit> keeper;
    if (const auto& control = match.terms().time_control) keeper.emplace(*control, findings);
    std::vector<Snapshot> history(1);
    for (const FaultyStore::Record& record : log) {
        if (&record != &log.front()) {
            const auto& mover = match.seats()[match.turn()];
            const bool compensated = std::ranges::any_of(
                bots, [&](const Bot& b) { return mover && b.id() == mover->id && b.has_heartbeat(); });
            if (keeper) keeper->follow(record, match, compensated ? 160ms : 0ms);  // A wire delays by 80 ms each way.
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
        for (const auto& [category, form] : world.store().records().results.ratings_of(bot.id())) rated += form.games();
        if (rated != rated_games_of(bot, world.store())) findings.insert("ratings: a game did not count exactly once");
    }
    std::map<GameCode, std::vector<Snapshot>> histories;
    std::size_t unfinished = 0;
    for (const auto& [game, log] : world.store().logs()) {
        histories[game] = history_of(game, log, bots, findings);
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
