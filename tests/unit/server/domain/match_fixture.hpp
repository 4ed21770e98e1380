#pragma once

#include <gmock/gmock.h>

#include "common/notation/fen.hpp"
#include "server/domain/match/event_codec.hpp"
#include "server/domain/match/opening.hpp"
#include "server/domain/match/report.hpp"
#include "tests/support/chess.hpp"

namespace chess::server {

/// One match, played with made-up times.
class MatchTest : public testing::Test {
protected:
    static PlayerId id(Color color) { return PlayerId(std::string(name_of(color))); }

    void start(std::optional<TimeControl> control, std::string_view fen = test::start_fen, bool from_seek = false) {
        start_under({.start_fen = std::string(fen), .time_control = control, .from_seek = from_seek});
    }
    void start_under(const Opened& terms) {
        log_ = stamped({terms, Seated{Color::white, {id(Color::white)}}, Seated{Color::black, {id(Color::black)}}},
                       context_.now.wall);
        match_ = Match::replay(GameCode("game"), log_, now());
    }

    /// "ok", or the code and the message.
    std::string ask(const Command& command, Millis commit_takes = {}) {
        const auto [decision, too_late] = decide(match(), command, context_);
        if (!decision) return std::string(name_of(decision.error().code)) + ": " + decision.error().message;
        const Events events = stamped(*decision, context_.now.wall);
        pass(commit_takes);
        for (const Event& event : events) match().apply(log_.emplace_back(event), now());
        return too_late ? ask(command) : "ok";
    }
    void play(std::string_view moves) {
        for (const auto move : text::split(moves))
            ASSERT_EQ(ask(PlayMove{id(match().turn()), std::string(move)}), "ok");
    }

    /// Time passes and no timer fires.
    void pass(Millis time) { context_.now = {now() + time, context_.now.wall + time}; }

    /// Time passes, and the timer fires when it was asked to.
    void advance(Millis time) {
        const Instant end = now() + time;
        for (auto due = next_deadline(match(), context_); due && *due <= end; due = next_deadline(match(), context_)) {
            pass(elapsed(now(), *due));
            ask(Wake{});
        }
        pass(elapsed(now(), end));
    }

    /// Applies an event as a database has it.
    void apply_stored(std::string_view body) {
        match().apply(log_.emplace_back(Event{.change = decode_change(body).value()}), now());
    }

    /// From the events as a database would have them.
    void replay() {
        for (Event& event : log_) event.change = decode_change(encode_change(event.change)).value();
        match_ = Match::replay(GameCode("game"), log_, now());
    }
    void restart() {
        replay();
        match().pause(now(), Millis::zero(), now() + std::chrono::minutes(2));
        for (const Color color : both_colors) leave(color);
    }
    void leave(Color color) { context_.seats[color].away_since = now(); }
    void come_back(Color color) { context_.seats[color].away_since.reset(); }

    Match& match() { return match_.value(); }
    Instant now() const { return context_.now.instant; }
    Millis left(Color color) { return match().clock().value().left(color, now()); }
    std::optional<Outcome> outcome() { return match().game().outcome(); }
    proto::State state(Detail detail = Detail::brief) { return state_of(match(), detail, now(), context_.now.wall); }

    MatchContext context_;
    Events log_;
    std::optional<Match> match_;
};

}  // namespace chess::server
