// Events of rounds, as their organisers and players meet them.
#include "tournament_fixture.hpp"

namespace chess::sim {
namespace {

using proto::Attendance;
using proto::BoardResult;
using proto::TournamentFormat;
using proto::TournamentStatus;
using testing::HasSubstr;
using testing::Not;

class SwissOnline : public WithTournament {
protected:
    SwissOnline() {
        create({.clock = proto::TimeControl{5min, 0s}, .rounds = 3, .no_show = 20s, .site = "The back room"});
        enter({"ann", "ben", "cem", "dee"});
    }

    /// White wins on that board.
    void play_out(const proto::ShownBoard& board) {
        player(board.white.number).must(proto::PlayMove{board.game.value(), "e4"});
        player(board.black->number).must(proto::Resign{board.game.value()});
        wait(2s);
    }
};

TEST_F(SwissOnline, ARoundOpensItsGamesAndTheirResultsReachTheStandingsUnasked) {
    organiser_->must(proto::StartRound{{code_}});
    const proto::ShownBoard top = page().boards.at(0);
    const auto state = player(1).last<proto::State>();
    EXPECT_EQ(state.game, top.game);
    EXPECT_EQ(state.tournament->name, "Club night");
    EXPECT_EQ(state.tournament->board, 1);

    play_out(top);
    const auto told = organiser_->last<proto::TournamentPage>();
    EXPECT_EQ(told.boards.at(0).result, BoardResult::white_wins);
    EXPECT_EQ(told.standings.at(0).entrant.number, top.white.number);
    EXPECT_EQ(told.standings.at(0).entrant.points, "1");
    EXPECT_EQ(organiser_->ask(proto::StartRound{{code_}}), "not_allowed");
    EXPECT_EQ(organiser_->ask(proto::EndTournament{{code_}}), "not_allowed");
}

TEST_F(SwissOnline, ANoShowForfeitsAndIsLeftOutUntilTheyReturn) {
    organiser_->must(proto::StartRound{{code_}});
    const auto boards = page().boards;
    play_out(boards.at(1));
    const proto::EntrantNumber absent = boards.at(0).white.number;
    wait(25s);
    EXPECT_EQ(page().boards.at(0).result, BoardResult::white_forfeits);
    EXPECT_EQ(row_of(absent).attendance, Attendance::no_show);
    EXPECT_THAT(player(absent).last<proto::TournamentNews>().text, HasSubstr("you missed your game"));

    organiser_->must(proto::PairRound{{code_}});
    EXPECT_THAT(pairings(), Not(HasSubstr(std::to_string(absent))));
    player(absent).must(proto::EnterTournament{code_});
    EXPECT_EQ(page().unpaired.at(0).number, absent);
    organiser_->must(proto::PairRound{{code_}});
    EXPECT_THAT(pairings(), HasSubstr(std::to_string(absent)));
}

TEST_F(SwissOnline, BothForfeitIfNeitherIsThere) {
    for (ScriptedClient& one : players_) one.disconnect();
    organiser_->must(proto::StartRound{{code_}});
    wait(25s);
    EXPECT_EQ(page().boards.at(0).result, BoardResult::both_forfeit);
}

TEST_F(SwissOnline, SettingAResultEndsAGameThatIsStillBeingPlayed) {
    organiser_->must(proto::StartRound{{code_}});
    organiser_->must(proto::SetResult{code_, 1, 1, BoardResult::draw});
    wait(2s);
    EXPECT_EQ(player(1).last<proto::State>().reason, Reason::aborted);
    EXPECT_EQ(page().boards.at(0).result, BoardResult::draw);
    EXPECT_EQ(row_of(1).attendance, Attendance::present);
}

TEST_F(SwissOnline, OneWhoLeavesAfterThePairingForfeitsWithoutAGame) {
    organiser_->must(proto::PairRound{{code_}});
    player(1).must(proto::WithdrawFromTournament{code_});
    organiser_->must(proto::StartRound{{code_}});
    EXPECT_FALSE(page().boards.at(0).game);
    EXPECT_EQ(row_of(3).cells.at(0).result, proto::RoundResult::forfeit_win);
}

TEST_F(SwissOnline, AResultThatACrashKeptFromItsBoardIsFoundAfterTheRestart) {
    organiser_->must(proto::StartRound{{code_}});
    const proto::ShownBoard top = page().boards.at(0);
    player(top.white.number).send(proto::Resign{top.game.value()});
    while (world_.store().events_of(top.game.value()).size() < 4) wait(1ms);
    ASSERT_EQ(stored().pending().size(), 2U);
    restart();
    wait(2s);
    EXPECT_EQ(page().boards.at(0).result, BoardResult::black_wins);
}

TEST_F(SwissOnline, ARoundWhoseCommitWasNeverAnsweredIsPlayedOnce) {
    organiser_->must(proto::PairRound{{code_}});
    world_.store().loses_answers = true;
    EXPECT_EQ(organiser_->ask(proto::StartRound{{code_}}), "unavailable");
    world_.store().loses_answers = false;
    wait(5s);
    EXPECT_EQ(page().summary.status, TournamentStatus::playing);
    EXPECT_EQ(player(1).last<proto::State>().game, page().boards.at(0).game);
    EXPECT_EQ(stored().rounds_begun(), 1);
}

TEST_F(SwissOnline, ThePgnHasEachBoardsPlaceAndItsOfficialResult) {
    organiser_->must(proto::StartRound{{code_}});
    for (const proto::ShownBoard& board : page().boards) play_out(board);
    organiser_->must(proto::SetResult{code_, 1, 2, BoardResult::draw});
    const std::string file = exported(proto::ExportFormat::pgn);
    for (const char* tag : {R"([Event "Club night"])", R"([Site "The back room"])", R"([Round "1"])", R"([Board "2"])",
                            R"([Result "1-0"])", R"([Result "1/2-1/2"])", R"([Termination "adjudication"])", "1. e4"})
        EXPECT_THAT(file, HasSubstr(tag));
}

TEST_F(SwissOnline, AStreamOfATournamentIsNoGame) {
    EXPECT_EQ(player(1).ask(proto::Watch{proto::GameCode("T:" + code_.str())}), "no_such_game");
    restart();
    EXPECT_THAT(world_.warnings(), testing::IsEmpty());
}

class ByTheClock : public WithTournament {};

TEST_F(ByTheClock, RoundsStartWhenTheyAreDueAndTheLastEndsTheEvent) {
    create({.over_the_board = true, .rounds = 2, .starts_at = now() + 10min, .interval = 3min});
    enter_without_accounts({"A", "B", "C", "D"});
    wait(9min);
    EXPECT_LE(page().summary.due, 1min);
    EXPECT_EQ(page().summary.status, TournamentStatus::entering);
    wait(65s);
    set_results(BoardResult::white_wins);
    wait(2min);
    EXPECT_EQ(page().summary.status, TournamentStatus::between_rounds);
    wait(70s);
    EXPECT_EQ(page().summary.round, 2);
    set_results(BoardResult::draw);
    wait(2s);
    EXPECT_EQ(page().summary.status, TournamentStatus::finished);

    restart();
    const auto listed = organiser_->must(proto::ListTournaments{}).tournaments;
    EXPECT_EQ(listed, std::vector{page().summary});
}

TEST_F(ByTheClock, ARoundThatFellDueWhileTheServerWasDownWaitsForItsPlayers) {
    create({.rounds = 2, .starts_at = now() + 1min});
    enter({"ann", "ben"});
    world_.crash();
    wait(1h);
    restart();
    wait(100s);
    EXPECT_EQ(page().summary.status, TournamentStatus::entering);
    wait(30s);
    EXPECT_EQ(page().summary.status, TournamentStatus::playing);
}

class OverTheBoard : public WithTournament {
protected:
    void create_swiss(int rounds) { create({.over_the_board = true, .rounds = rounds}); }
};

TEST_F(OverTheBoard, ThoseWhomAChangedPairingLeavesMeetEachOther) {
    create_swiss(3);
    enter_without_accounts({"A", "B", "C", "D", "E"});
    organiser_->must(proto::SetPairing{code_, 1, 3});
    organiser_->must(proto::SetPairing{code_, 5});
    organiser_->must(proto::SetPairing{code_, 4, 2});
    EXPECT_EQ(pairings(), "1-3 4-2 5");
    organiser_->must(proto::SetPairing{code_, 2, 1});
    EXPECT_EQ(pairings(), "2-1 4-3 5");
    organiser_->must(proto::SetPairing{code_, 1});
    EXPECT_EQ(pairings(), "2-5 4-3 1");
    EXPECT_EQ(organiser_->ask(proto::SetPairing{code_, 1, 1}), "not_allowed");
    EXPECT_EQ(organiser_->ask(proto::SetPairing{code_, 1, 6}), "no_such_player");
    organiser_->must(proto::StartRound{{code_}});
    EXPECT_EQ(pairings(), "2-5 4-3 1");
    EXPECT_EQ(row_of(1).entrant.points, "1");
}

TEST_F(OverTheBoard, WithNoLegalPairingLeftTheOrganiserPairsByHandOrEnds) {
    create_swiss(3);
    enter_without_accounts({"A", "B"});
    organiser_->must(proto::StartRound{{code_}});
    set_results(BoardResult::draw);
    organiser_->must(proto::StartRound{{code_}});
    EXPECT_EQ(page().summary.status, TournamentStatus::stuck);
    EXPECT_EQ(page().unpaired.size(), 2U);

    organiser_->must(proto::SetPairing{code_, 2, 1});
    organiser_->must(proto::StartRound{{code_}});
    set_results(BoardResult::white_wins);
    organiser_->must(proto::EndTournament{{code_}});
    EXPECT_EQ(page().summary.rounds, 2);
    EXPECT_EQ(row_of(2).entrant.points, "1.5");
}

TEST_F(OverTheBoard, AResultCanBeCorrectedOrVoidedAndEachActIsRecorded) {
    create_swiss(2);
    enter_without_accounts({"A", "B"});
    organiser_->must(proto::SetPairing{code_, 1, 2});
    organiser_->must(proto::StartRound{{code_}});
    set_results(BoardResult::black_forfeits);
    EXPECT_EQ(row_of(2).attendance, Attendance::no_show);
    set_results(BoardResult::black_wins);
    EXPECT_EQ(row_of(2).attendance, Attendance::present);
    EXPECT_EQ(row_of(1).entrant.points, "0");
    set_results(BoardResult::voided);
    EXPECT_EQ(row_of(2).entrant.points, "0");

    const proto::Act latest = world_.store().records().acts.latest({}).acts.at(0);
    EXPECT_EQ(latest.by, "Olga");
    EXPECT_THAT(latest.what, HasSubstr("set board 1 of round 1 to void, from 0-1"));
    organiser_->must(proto::PairRound{{code_}});
    EXPECT_EQ(page().summary.status, TournamentStatus::paired) << "they have not met";
}

TEST_F(OverTheBoard, OnlyTheFirstTwoByesScoreAndNoneInTheLastRound) {
    create_swiss(4);
    enter_without_accounts({"A", "B", "C", "D", "E", "F", "G"});
    for (const int round : {1, 2, 3}) organiser_->must(proto::AskForBye{code_, 1, round});
    organiser_->must(proto::AskForBye{code_, 2, 4});
    EXPECT_EQ(organiser_->ask(proto::AskForBye{code_, 2, 5}), "not_allowed");
    EXPECT_EQ(row_of(1).byes, (std::vector{1, 2, 3}));
    for (int round = 1; round <= 4; ++round) {
        organiser_->must(proto::StartRound{{code_}});
        EXPECT_EQ(organiser_->ask(proto::AskForBye{code_, 3, round}), "not_allowed");
        set_results(BoardResult::draw);
    }
    EXPECT_EQ(row_of(1).cells.at(1).result, proto::RoundResult::half_bye);
    EXPECT_EQ(row_of(1).cells.at(2).result, proto::RoundResult::absent);
    EXPECT_EQ(row_of(2).cells.at(3).result, proto::RoundResult::absent);
}

TEST_F(OverTheBoard, EnteringOneWhoHasWithdrawnBringsThemBack) {
    create_swiss(3);
    enter_without_accounts({"Anna Schmidt", "B"});
    organiser_->must(proto::WithdrawFromTournament{code_, 1});
    EXPECT_EQ(page().summary.entrants, 1);
    organiser_->must(proto::AddEntrant{code_, "anna schmidt"});
    EXPECT_EQ(row_of(1).entrant.rating, 1900);
    EXPECT_EQ(page().summary.entrants, 2);
}

TEST_F(OverTheBoard, GuestsSeeRealNamesOnlyOnceTheEventIsPublished) {
    create_swiss(1);
    server::PlayerRepository& accounts = world_.store().records().players;
    accounts.set_real_name(accounts.account_named("Olga")->player.id, "Olga Rubtsova");
    enter_without_accounts({"Seán O'Brien", "olga"});
    EXPECT_EQ(organiser_->ask(proto::AddEntrant{code_, " SEÁN O'BRIEN "}), "name_taken");
    EXPECT_EQ(row_of(1).entrant.name, "Seán O'Brien");
    EXPECT_EQ(row_of(2).entrant.real_name, "Olga Rubtsova");

    ScriptedClient guest(world_, "gus");
    organiser_->must(proto::StartRound{{code_}});
    set_results(BoardResult::draw);
    const auto all_that_it_sees = [&] {
        std::string seen = encode(proto::Event(page_for(guest)));
        for (const auto format : values_of(proto::ExportFormat{}))
            seen += guest.must(proto::ExportTournament{code_, format}).text;
        return seen;
    };
    EXPECT_THAT(all_that_it_sees(),
                testing::AllOf(HasSubstr("Player 1"), Not(HasSubstr("Brien")), Not(HasSubstr("Rubtsova"))));
    organiser_->must(proto::PublishTournament{code_});
    EXPECT_THAT(all_that_it_sees(), testing::AllOf(HasSubstr("Seán O'Brien"), HasSubstr("Olga Rubtsova")));
}

TEST_F(OverTheBoard, TheFilesHoldTheResultsAndNoFormula) {
    create_swiss(1);
    enter_without_accounts({"=1+1", "Zoë, the younger", "C"});
    organiser_->must(proto::SetPairing{code_, 1, 2});
    organiser_->must(proto::SetPairing{code_, 3});
    EXPECT_EQ(exported(proto::ExportFormat::pairings),
              "Club night, round 1\n\n"
              "Board  White     Result   Black\n"
              "    1  =1+1 (0)           Zoë, the younger (0)\n"
              "    2  C (0)              bye\n");
    organiser_->must(proto::StartRound{{code_}});
    set_results(BoardResult::black_wins);
    const std::string table = exported(proto::ExportFormat::csv);
    EXPECT_THAT(table, testing::StartsWith("place,rank,name,real name,rating,round 1,points,BH-C1,BH,SB,DE,WIN"));
    EXPECT_THAT(table, HasSubstr(R"("Zoë, the younger",,1800,3b1,1,)"));
    EXPECT_THAT(table, testing::ContainsRegex("3,3,\"?'=1\\+1"));
    EXPECT_THAT(exported(proto::ExportFormat::trf),
                testing::AllOf(HasSubstr("012 Club night"), HasSubstr("   2 w 0"), HasSubstr("0000 - U")));
    EXPECT_THAT(exported(proto::ExportFormat::pgn),
                testing::AllOf(HasSubstr(R"([Black "Zoë, the younger"])"), HasSubstr("0-1")));
}

TEST_F(OverTheBoard, ALatecomerToARoundRobinCanHaveOnlyTheSparePlace) {
    create({.format = TournamentFormat::round_robin, .over_the_board = true});
    enter_without_accounts({"A", "B", "C"});
    organiser_->must(proto::StartRound{{code_}});
    EXPECT_EQ(pairings(), "2-3 1");
    EXPECT_EQ(row_of(1).entrant.points, "0");
    set_results(BoardResult::draw);
    organiser_->must(proto::AddEntrant{code_, "D", 2500});
    EXPECT_EQ(organiser_->ask(proto::AddEntrant{code_, "E"}), "not_allowed");
    organiser_->must(proto::StartRound{{code_}});
    EXPECT_EQ(pairings(), "4-3 1-2");
    EXPECT_EQ(page().summary.rounds, 3);
}

class NewTournament : public WithTournament {};

TEST_F(NewTournament, TermsThatCannotWorkAreRefusedWithTheirCause) {
    const proto::TimeControl blitz{3min, 0s};
    const std::vector<std::pair<proto::TournamentTerms, const char*>> cases{
        {{.name = " ", .rounds = 5}, "name"},
        {{.name = "a\x1b[2J", .rounds = 5}, "name"},
        {{.name = "a"}, "rounds"},
        {{.name = "a", .rounds = 31}, "rounds"},
        {{.name = "a", .format = TournamentFormat::arena, .clock = blitz}, "minutes"},
        {{.name = "a", .format = TournamentFormat::arena, .minutes = 30}, "clock"},
        {{.name = "a", .rated = true, .over_the_board = true, .rounds = 5}, "rated"},
        {{.name = "a", .rounds = 5, .starts_at = now() - 1h}, "starts_at"},
        {{.name = "a", .rounds = 5, .no_show = 1s}, "no_show_ms"},
    };
    for (const auto& [terms, cause] : cases) {
        EXPECT_EQ(organiser_->ask(proto::CreateTournament{terms}), "bad_request");
        EXPECT_THAT(organiser_->last<proto::Error>().message, HasSubstr(cause));
    }
    EXPECT_THAT(organiser_->must(proto::ListTournaments{}).tournaments, testing::IsEmpty());
}

TEST_F(NewTournament, ARatedOneIsForAccountsAndAnOnlineOneForThoseWhoExist) {
    create({.clock = proto::TimeControl{3min, 0s}, .rated = true, .rounds = 3});
    EXPECT_EQ(ScriptedClient(world_, "gus").ask(proto::EnterTournament{code_}), "login_required");
    EXPECT_EQ(organiser_->ask(proto::AddEntrant{code_, "nobody"}), "no_such_player");
    EXPECT_EQ(organiser_->ask(proto::StartRound{{code_}}), "not_allowed");
    EXPECT_EQ(organiser_->ask(proto::EnterTournament{proto::TournamentCode("none")}), "no_such_tournament");
}

}  // namespace
}  // namespace chess::sim
