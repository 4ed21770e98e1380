#pragma once

#include "club_fixture.hpp"

namespace chess::client {

/// The test keeps a tournament's page, and tells the client of it.
class TournamentFixture : public ClubFixture {
protected:
    explicit TournamentFixture(Features features = all_features(), Interface interface = Interface::screen)
        : ClubFixture(std::move(features), interface) {
        set_field(6);
    }

    static proto::ShownEntrant entrant(int number) {
        if (number == 1) return {.number = 1, .name = "alice", .real_name = "Alice Ng", .points = "1"};
        if (number == 2)
            return {.number = 2, .name = "sean", .real_name = "Seán O'Brien", .rating = 1620, .points = "0.5"};
        return {.number = number, .name = "player" + std::to_string(number), .points = "0"};
    }

    /// That page of round two, in which neighbours meet.
    void set_field(int entrants, int page = 0) {
        constexpr int size = proto::TournamentPage::most_rows;
        page_ = {.summary = {.tournament = event,
                             .terms = {.name = "Spring Open", .clock = usual_pace, .rounds = 5},
                             .status = proto::TournamentStatus::playing,
                             .entrants = entrants,
                             .round = 2,
                             .rounds = 5},
                 .page = page,
                 .tie_breaks = {"BH-C1"},
                 .round = 2,
                 .total_boards = entrants / 2};
        for (int place = page * size + 1; place <= std::min(entrants, (page + 1) * size); ++place) {
            page_.standings.push_back(
                {.place = place,
                 .rank = place,
                 .entrant = entrant(place),
                 .tie_breaks = {"1.5"},
                 .cells = {{proto::RoundResult::win, 4, Color::black, proto::GameCode("first")},
                           {proto::RoundResult::pending, 2, Color::white, proto::GameCode("second")}}});
            if (place <= entrants / 2) page_.boards.push_back({place, entrant(2 * place - 1), entrant(2 * place)});
        }
    }

    void visit(Role role = Role::member) {
        arrive(role);
        give(TypedLine{"tournament Spring"});
        reply_to<proto::EnterRoom>(proto::ok_with(proto::RoomLines{}));
        reply_to<proto::LookAtTournament>();
        tell(page_);
    }

    proto::State paired_game(const std::string& name, int round = 2, bool arena = false) {
        proto::State state = new_game(name);
        state.tournament = {.tournament = event, .name = "Spring Open", .round = round, .board = 3, .arena = arena};
        state.first_move_left = std::chrono::seconds(90);
        return state;
    }

    proto::TournamentPage page_;
};

}  // namespace chess::client
