#include "server/domain/match/match.hpp"

#include <stdexcept>

#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"

namespace chess::server {
namespace {

/// Room for so many is taken at once: growing by doubling would leave as much again behind in holes.
constexpr std::size_t usual_plies = 100;

void require(bool condition, const char* otherwise) {
    if (!condition) throw std::invalid_argument(otherwise);
}

Position start_of(const Opened& terms) {
    const auto start = parse_fen(terms.start_fen, *terms.variant);
    require(start.ok(), "the starting position is not valid");
    return *start;
}

}  // namespace

SeatedPlayers::SeatedPlayers(const proto::Seats& seats) {
    for (const Color color : both_colors) {
        const auto& seat = seats[color];
        if (seat && (empty() || front().id != seat->id)) players_.at(static_cast<std::size_t>(size_++)) = &*seat;
    }
}

Match::Match(GameCode code, const Opened& terms, const Moment& opened)
    : code_(std::move(code)), terms_(terms), opened_at_(opened.wall), game_(start_of(terms)), turn_began_(opened) {
    game_.reserve(usual_plies);
    if (const auto& control = terms.time_control) {
        clock_.emplace(*control);
        times_by_ply_.reserve(usual_plies);
        times_by_ply_.push_back({.white = control->initial, .black = control->initial});
    }
}

Match Match::replay(GameCode code, std::span<const Event> events, Instant now) {
    require(!events.empty() && std::holds_alternative<Opened>(events.front().change), "the game was never opened");
    Match match(std::move(code), std::get<Opened>(events.front().change), {.instant = now, .wall = events.front().at});
    for (const Event& event : events.subspan(1)) match.apply(event, now);
    return match;
}

void Match::apply(const Event& event, Instant now) {
    ++revision_;
    std::visit([this, moment = Moment{now, event.at}](const auto& change) { this->on(change, moment); }, event.change);
}

void Match::pause(Instant now, Millis lag, Instant until) {
    if (clock_) settle_clock(clock_->charged(turn(), now, lag));
    if (clock_) clock_->stop();
    paused_until_ = until;
}

Status Match::status() const {
    if (game_.outcome()) return Status::finished;
    return seats_.white && seats_.black ? Status::active : Status::waiting;
}

void Match::on(const Opened& /*opened*/, const Moment& /*now*/) const {
    require(revision_ == 1, "the game was opened twice");
}

void Match::on(const Seated& seated, const Moment& now) {
    require(!seats_[seated.color], "a seat was taken twice");
    seats_[seated.color] = seated.player;
    begin_turn(now);
}

void Match::on(const Moved& moved, const Moment& now) {
    settle_clock(moved.clock);
    const auto request = parse_uci(moved.uci);
    require(status() == Status::active && request && game_.play(*request), "a move is not legal");
    if (clock_) times_by_ply_.push_back({clock_->balance(Color::white).left, clock_->balance(Color::black).left});
    offers_.on_move(opposite(turn()));
    position_revision_ = revision_;
    begin_turn(now);
}

void Match::on(const Ended& ended, const Moment& now) {
    settle_clock(ended.clock);
    game_.end(ended.outcome);
    declined_ = ended.declined;
    decline_reason_ = ended.decline_reason;
    offers_.lapse();
    begin_turn(now);
}

void Match::on(const Offered& offered, const Moment& /*now*/) {
    offers_.make(offered.kind, offered.by, offered.outlasts_own_move);
}
void Match::on(const Declined& declined, const Moment& /*now*/) {
    offers_.decline(declined.kind);
}

void Match::on(const TookBack& took_back, const Moment& now) {
    require(status() == Status::active && took_back.plies <= game_.ply(), "a move that was not made is taken back");
    for (int i = 0; i < took_back.plies; ++i) game_.undo();
    if (clock_) {
        times_by_ply_.resize(game_.history().size() + 1);
        for (const Color color : both_colors) {
            clock_->set(color, {.left = times_by_ply_.back()[color], .lag_quota = clock_->balance(color).lag_quota});
        }
    }
    ++takebacks_;
    offers_.accept(OfferKind::takeback);
    offers_.lapse();
    position_revision_ = revision_;
    begin_turn(now);
}

void Match::on(const Resumed& resumed, const Moment& now) {
    settle_clock(resumed.clock);
    begin_turn(now);
    if (resumed.grace) move_due_ = now.wall + *resumed.grace;
}

void Match::on(const WentBerserk& went_berserk, const Moment& /*now*/) {
    require(clock_ && !has_moved(went_berserk.color), "a side goes berserk that cannot");
    if (clock_) clock_->go_berserk(went_berserk.color, went_berserk.left);
}

void Match::on(const Rematched& rematched, const Moment& /*now*/) {
    rematch_ = rematched.game;
    offers_.accept(OfferKind::rematch);
}

void Match::settle_clock(const std::optional<Clock::Balance>& balance) {
    if (clock_ && balance) clock_->set(turn(), *balance);
}

void Match::begin_turn(const Moment& now) {
    turn_began_ = now;
    paused_until_.reset();
    if (terms_.days) move_due_ = now.wall + std::chrono::days(*terms_.days);
    if (!clock_) return;
    if (!clock_->running()) running_since_ = now.instant;
    if (is_on_the_clock()) {
        clock_->start(turn(), now.instant);
    } else {
        clock_->stop();
    }
}

}  // namespace chess::server
