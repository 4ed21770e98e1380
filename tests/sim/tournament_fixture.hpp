#pragma once

#include "scripted_client.hpp"
#include "server/service/tournaments/tournament_stream.hpp"

namespace chess::sim {

/// An organiser, and a tournament whose players a test steers.
class WithTournament : public testing::Test {
protected:
    static constexpr const char* password = "correct horse";

    explicit WithTournament(std::uint32_t seed = 1) : world_(seed) {
        ScriptedClient first(world_);
        const proto::LoginReply login = first.must(proto::Register{"Olga", password});
        world_.store().records().players.set_organiser(login.player.id, true);
        token_ = login.token;
        connect_organiser();
    }

    void wait(Millis time) { world_.timeline().run_for(time); }
    WallTime now() { return world_.timeline().now().wall; }

    void connect_organiser() { organiser_.emplace(world_).must(proto::Hello{.token = token_}); }

    void restart() {
        world_.crash();
        wait(1s);
        world_.start();
        connect_organiser();
    }

    void create(proto::TournamentTerms terms) {
        if (terms.name.empty()) terms.name = "Club night";
        code_ = organiser_->must(proto::CreateTournament{std::move(terms)}).tournament;
    }

    /// As guests. The first has number 1, and so on.
    void enter(std::initializer_list<const char*> names) {
        for (const char* name : names) players_.emplace_back(world_, name).must(proto::EnterTournament{code_});
    }

    /// Over the board, the first with the best rating.
    void enter_without_accounts(std::initializer_list<const char*> names) {
        int rating = 2000;
        for (const char* name : names) organiser_->must(proto::AddEntrant{code_, name, rating -= 100});
    }

    ScriptedClient& player(proto::EntrantNumber number) { return players_.at(static_cast<std::size_t>(number - 1)); }

    proto::TournamentPage page_for(ScriptedClient& client, std::optional<int> round = std::nullopt) {
        client.must(proto::LookAtTournament{.tournament = code_, .round = round});
        return client.last<proto::TournamentPage>();
    }
    proto::TournamentPage page(std::optional<int> round = std::nullopt) { return page_for(*organiser_, round); }

    proto::StandingsRow row_of(proto::EntrantNumber number) {
        const auto rows = page().standings;
        const auto row = std::ranges::find(rows, number, [](const auto& one) { return one.entrant.number; });
        return rows.at(static_cast<std::size_t>(row - rows.begin()));
    }

    /// Such as "1-3 4-2 5", by entrants' numbers.
    std::string pairings() {
        std::string words;
        for (const proto::ShownBoard& board : page().boards) {
            words += (words.empty() ? "" : " ") + std::to_string(board.white.number);
            if (board.black) words += "-" + std::to_string(board.black->number);
        }
        return words;
    }

    void set_results(proto::BoardResult result) {
        const proto::TournamentPage shown = page();
        for (const proto::ShownBoard& board : shown.boards) {
            if (board.black) organiser_->must(proto::SetResult{code_, shown.round, board.board, result});
        }
    }

    std::string exported(proto::ExportFormat format) {
        std::string file;
        for (std::optional<int> from = 0; from;) {
            const auto part =
                organiser_->must(proto::ExportTournament{.tournament = code_, .format = format, .from = *from});
            file += part.text;
            from = part.next;
        }
        return file;
    }

    server::tournaments::Tournament stored() {
        return *server::tournaments::read_tournament(world_.store().records().streams, code_);
    }

    World world_;
    proto::Token token_;
    std::optional<ScriptedClient> organiser_;
    std::deque<ScriptedClient> players_;
    proto::TournamentCode code_;
};

}  // namespace chess::sim
