#include "server/domain/match.hpp"

#include <stdexcept>

#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"

namespace chess::server {
namespace {

void require(bool condition, const char* otherwise) {
    if (!condition) throw std::invalid_argument(otherwise);
}

Position start_of(const Opened& terms) {
    const auto start = parse_fen(terms.start_fen, terms.variant);
    require(start.ok(), "the starting position is not valid");
    return *start;
}

}  // namespace

Match::Match(GameCode code, const Opened& terms, WallTime opened_at)
    : code_(std::move(code)), terms_(terms), opened_at_(opened_at), game_(start_of(terms)) {}

Match Match::replay(GameCode code, std::span<const Event> events) {
    require(!events.empty() && std::holds_alternative<Opened>(events.front().change), "the game was never opened");
    Match match(std::move(code), std::get<Opened>(events.front().change), events.front().at);
    for (const Event& event : events.subspan(1)) match.apply(event);
    return match;
}

void Match::apply(const Event& event) {
    ++revision_;
    std::visit([this](const auto& change) { on(change); }, event.change);
}

Status Match::status() const {
    if (game_.outcome()) return Status::finished;
    return seats_.white && seats_.black ? Status::active : Status::waiting;
}

std::vector<const PlayerInfo*> Match::players() const {
    std::vector<const PlayerInfo*> players;
    for (const Color color : both_colors) {
        const auto& seat = seats_[color];
        if (seat && (players.empty() || players.front()->id != seat->id)) players.push_back(&*seat);
    }
    return players;
}

std::optional<Color> Match::color_of(const PlayerId& player) const {
    for (const Color color : {turn(), opposite(turn())}) {
        if (const auto& seat = seats_[color]; seat && seat->id == player) return color;
    }
    return std::nullopt;
}

void Match::on(const Opened& /*opened*/) {
    require(revision_ == 1, "the game was opened twice");
}

void Match::on(const Seated& seated) {
    require(!seats_[seated.color], "a seat was taken twice");
    seats_[seated.color] = seated.player;
}

void Match::on(const Moved& moved) {
    const auto request = parse_uci(moved.uci);
    require(status() == Status::active && request && game_.play(*request), "a move is not legal");
    position_revision_ = revision_;
}

void Match::on(const Ended& ended) {
    game_.end(ended.outcome);
}

}  // namespace chess::server
