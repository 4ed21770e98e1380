#pragma once

#include <set>
#include <span>
#include <unordered_map>

#include "server/domain/tournaments/events.hpp"

namespace chess::server::tournaments {

struct BoardNumber {
    int round = 0;
    int board = 0;

    friend auto operator<=>(const BoardNumber&, const BoardNumber&) = default;
};

struct Board : Seating {
    std::optional<BoardResult> result;
    ByColor<bool> berserk{};
    WallTime scored_at;  ///< When it first had a result.

    bool is_pending() const { return black && !result; }
    Color color_of(EntrantNumber entrant) const { return entrant == white ? Color::white : Color::black; }
    std::optional<EntrantNumber> opponent_of(EntrantNumber entrant) const { return entrant == white ? black : white; }

    /// For a board that has two players.
    proto::RoundResult result_for(EntrantNumber entrant) const;
};

struct Entrant : Entry {
    EntrantNumber number = 0;
    Attendance attendance = Attendance::present;
    std::set<int> byes;               ///< The rounds that they asked to miss.
    std::vector<BoardNumber> boards;  ///< In order.

    bool is_present() const { return attendance == Attendance::present; }

    /// One who withdrew without ever having had a board is in no table.
    bool takes_part() const { return attendance != Attendance::withdrawn || !boards.empty(); }
};

/// An event of any format: the state that its events add up to. Its `Director` says which may follow.
class Tournament {
public:
    /// This and `apply` throw a `std::logic_error` if an event cannot follow the ones before it.
    static Tournament replay(TournamentCode code, std::span<const Event> events);
    void apply(const Event& event);

    const TournamentCode& code() const { return code_; }
    const TournamentTerms& terms() const { return created_.terms; }
    const Variant& variant() const { return *created_.variant; }
    Color first_color() const { return created_.first_color; }
    WallTime created_at() const { return created_at_; }
    Revision revision() const { return revision_; }
    proto::TournamentStatus status() const;
    bool is_finished() const { return finished_at_.has_value(); }
    bool is_published() const { return is_published_; }
    const std::optional<WallTime>& began_at() const { return began_at_; }
    const std::optional<WallTime>& finished_at() const { return finished_at_; }

    const std::vector<Entrant>& entrants() const { return entrants_; }
    const Entrant& entrant(EntrantNumber number) const { return entrants_.at(static_cast<std::size_t>(number - 1)); }

    /// Null if there is none.
    const Entrant* find(EntrantNumber number) const;
    const Entrant* find(const PlayerId& player) const;
    const Board* find(BoardNumber number) const;

    /// Those who take part, the best rated first, and then in order of entry.
    std::vector<EntrantNumber> seeding() const;
    int count_taking_part() const;
    const std::vector<EntrantNumber>& draw() const { return draw_; }

    int rounds_begun() const { return static_cast<int>(rounds_.size()); }
    int rounds_paired() const { return rounds_begun() + (draft_.empty() ? 0 : 1); }
    const std::vector<Board>& boards_of(int round) const { return rounds_.at(static_cast<std::size_t>(round - 1)); }
    const Board& board(BoardNumber at) const { return boards_of(at.round).at(static_cast<std::size_t>(at.board - 1)); }

    /// The pairings of the round that has yet to begin, and when they last changed.
    const Seatings& draft() const { return draft_; }
    WallTime drafted_at() const { return drafted_at_; }

    /// The boards that await a result, and when their number last changed.
    const std::set<BoardNumber>& pending() const { return pending_; }
    WallTime pending_changed_at() const { return pending_changed_at_; }

private:
    Tournament(TournamentCode code, Created created, WallTime at)
        : code_(std::move(code)), created_(std::move(created)), created_at_(at) {}

    static void on(const Created& created, WallTime at);
    void on(const Entered& entered, WallTime at);
    void on(const AttendanceChanged& changed, WallTime at);
    void on(const ByeChanged& changed, WallTime at);
    void on(const Drawn& drawn, WallTime at);
    void on(const Paired& paired, WallTime at);
    void on(const PairingFailed& failed, WallTime at);
    void on(const RoundBegan& began, WallTime at);
    void on(const BoardsOpened& opened, WallTime at);
    void on(const Scored& scored, WallTime at);
    void on(const Finished& finished, WallTime at);
    void on(const Published& published, WallTime at);

    Entrant& entrant_to_change(EntrantNumber number) { return entrants_.at(static_cast<std::size_t>(number - 1)); }

    TournamentCode code_;
    Created created_;
    WallTime created_at_;
    Revision revision_ = 1;
    std::vector<Entrant> entrants_;
    std::unordered_map<PlayerId, EntrantNumber, PlayerId::Hash> numbers_;
    std::vector<EntrantNumber> draw_;
    std::vector<std::vector<Board>> rounds_;
    Seatings draft_;
    WallTime drafted_at_;
    std::set<BoardNumber> pending_;
    WallTime pending_changed_at_;
    std::optional<WallTime> began_at_;
    std::optional<WallTime> finished_at_;
    bool is_stuck_ = false;
    bool is_published_ = false;
};

}  // namespace chess::server::tournaments
