#include "server/domain/tournaments/tournament.hpp"

#include <algorithm>
#include <stdexcept>

namespace chess::server::tournaments {

proto::RoundResult Board::result_for(EntrantNumber entrant) const {
    using enum proto::RoundResult;
    if (!result) return pending;
    const bool is_white = entrant == white;
    switch (*result) {
        case BoardResult::white_wins: return is_white ? win : loss;
        case BoardResult::black_wins: return is_white ? loss : win;
        case BoardResult::draw: return draw;
        case BoardResult::black_forfeits: return is_white ? forfeit_win : forfeit_loss;
        case BoardResult::white_forfeits: return is_white ? forfeit_loss : forfeit_win;
        case BoardResult::both_forfeit: return forfeit_loss;
        case BoardResult::voided: break;
    }
    return absent;
}

Tournament Tournament::replay(TournamentCode code, std::span<const Event> events) {
    if (events.empty() || !std::holds_alternative<Created>(events.front().change))
        throw std::invalid_argument("the tournament was never created");
    Tournament tournament(std::move(code), std::get<Created>(events.front().change), events.front().at);
    for (const Event& event : events.subspan(1)) tournament.apply(event);
    return tournament;
}

void Tournament::apply(const Event& event) {
    ++revision_;
    // Whatever else happens may have made a pairing possible.
    if (!std::holds_alternative<Published>(event.change)) is_stuck_ = false;
    std::visit([this, at = event.at](const auto& change) { this->on(change, at); }, event.change);
}

proto::TournamentStatus Tournament::status() const {
    using enum proto::TournamentStatus;
    if (is_finished()) return finished;
    if (is_stuck_) return stuck;
    if (!draft_.empty()) return paired;
    if (rounds_.empty()) return entering;
    return pending_.empty() && terms().format != proto::TournamentFormat::arena ? between_rounds : playing;
}

const Entrant* Tournament::find(EntrantNumber number) const {
    return number >= 1 && number <= std::ssize(entrants_) ? &entrant(number) : nullptr;
}

const Entrant* Tournament::find(const PlayerId& player) const {
    const auto found = numbers_.find(player);
    return found != numbers_.end() ? &entrant(found->second) : nullptr;
}

const Board* Tournament::find(BoardNumber number) const {
    const bool exists = number.round >= 1 && number.round <= rounds_begun() && number.board >= 1 &&
                        number.board <= std::ssize(boards_of(number.round));
    return exists ? &board(number) : nullptr;
}

std::vector<EntrantNumber> Tournament::seeding() const {
    std::vector<EntrantNumber> order;
    for (const Entrant& one : entrants_) {
        if (one.takes_part()) order.push_back(one.number);
    }
    std::ranges::sort(order, {},
                      [this](EntrantNumber number) { return std::pair(-entrant(number).rating.value_or(0), number); });
    return order;
}

int Tournament::count_taking_part() const {
    return static_cast<int>(std::ranges::count_if(entrants_, &Entrant::takes_part));
}

void Tournament::on(const Created& /*created*/, WallTime /*at*/) {
    throw std::invalid_argument("the tournament was created twice");
}

void Tournament::on(const Entered& entered, WallTime /*at*/) {
    const auto number = static_cast<EntrantNumber>(entrants_.size() + 1);
    entrants_.push_back({entered.entry, number});
    if (entered.entry.player) numbers_[entered.entry.player->id] = number;
}

void Tournament::on(const AttendanceChanged& changed, WallTime /*at*/) {
    Entrant& one = entrant_to_change(changed.entrant);
    one.attendance = changed.attendance;
    if (changed.attendance == Attendance::withdrawn)
        one.byes.erase(one.byes.upper_bound(rounds_begun()), one.byes.end());
}

void Tournament::on(const ByeChanged& changed, WallTime /*at*/) {
    std::set<int>& byes = entrant_to_change(changed.entrant).byes;
    if (changed.granted) {
        byes.insert(changed.round);
    } else {
        byes.erase(changed.round);
    }
}

void Tournament::on(const Drawn& drawn, WallTime /*at*/) {
    draw_ = drawn.order;
}

void Tournament::on(const Paired& paired, WallTime at) {
    draft_ = paired.boards;
    drafted_at_ = at;
}

void Tournament::on(const PairingFailed& /*failed*/, WallTime /*at*/) {
    draft_.clear();
    is_stuck_ = true;
}

void Tournament::on(const RoundBegan& /*began*/, WallTime at) {
    draft_.clear();
    rounds_.emplace_back();
    began_at_ = began_at_.value_or(at);
}

void Tournament::on(const BoardsOpened& opened, WallTime at) {
    std::vector<Board>& boards = rounds_.at(rounds_.size() - 1);
    for (const Seating& seating : opened.boards) {
        boards.push_back({seating});
        const BoardNumber number{rounds_begun(), static_cast<int>(boards.size())};
        if (seating.black) pending_.insert(number);
        for (const auto seated : {std::optional(seating.white), seating.black}) {
            if (!seated) continue;
            entrant_to_change(*seated).boards.push_back(number);
            entrant_to_change(*seated).byes.erase(number.round);
        }
    }
    pending_changed_at_ = at;
}

void Tournament::on(const Scored& scored, WallTime at) {
    Board& played =
        rounds_.at(static_cast<std::size_t>(scored.round - 1)).at(static_cast<std::size_t>(scored.board - 1));
    played.result = scored.result;
    played.berserk = scored.berserk;
    if (pending_.erase({scored.round, scored.board}) > 0) pending_changed_at_ = played.scored_at = at;
}

void Tournament::on(const Finished& /*finished*/, WallTime at) {
    draft_.clear();
    pending_.clear();  // An arena's last games do not count.
    finished_at_ = at;
}

void Tournament::on(const Published& published, WallTime /*at*/) {
    is_published_ = published.published;
}

}  // namespace chess::server::tournaments
