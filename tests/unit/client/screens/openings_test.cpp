#include "../client_fixture.hpp"
#include "client/core/narrator.hpp"
#include "client/screens/explorer/explorer_view.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// A client with a small book of made-up names, at a server that has names of its own.
class Openings : public ClientFixture {
protected:
    static constexpr std::string_view club_games =
        "[White \"Ann\"][Result \"1-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n"
        "[White \"Bea\"][Result \"0-1\"][ECO \"Z77\"] 1. Nf3 Nc6 2. e4 e5 3. Bc4 0-1\n"
        "[White \"Cyd\"][Result \"1/2-1/2\"] 1. e4 e5 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 Nc6 5. Bb5 1/2-1/2\n"
        "[White \"Dee\"][Opening \"Heron\"][Variation \"quiet\"] 1. d4 *\n";

    explicit Openings(const LazyBook::Source& book = otter_book, Features features = all_features())
        : ClientFixture(ServerKind::online, false, std::move(features), Interface::screen, book) {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = me, .token = token, .features = {"openings"}}));
        answer(proto::Ok{});
    }

    static OpeningBook otter_book() {
        OpeningBook book;
        book.add(test::game_after("e4 e5").position(), {"Z10", "Otter Game"});
        book.add(test::game_after("e4 e5 Nf3 Nc6").position(), {"Z11", "Otter Game: Leap"});
        return book;
    }

    void open_club_file(bool is_last = true) {
        struct ClubFile final : GameSource {
            std::string fetch(const GameIndex::Place& place) const override {
                return std::string(club_games.substr(static_cast<std::size_t>(place.begin)));
            }
        };
        type(":review club.pgn\n");
        take(controller_.resume(
            [&](Context&) { file_to_open_.value().on_opened("club.pgn", std::make_shared<ClubFile>()); }));
        read_club_games(is_last);
    }

    void read_club_games(bool is_last) {
        GameIndex::Batch batch{.percent = 50, .is_last = is_last};
        pgn::Reader reader([&](const pgn::Entry& game) { batch.entries.push_back(GameIndex::Listing::of(game)); });
        reader.feed(club_games);
        reader.finish();
        take(controller_.resume([&](Context&) { file_to_open_.value().on_batch(batch); }));
    }

    void tell_state_named(const Opening& opening, server::Detail detail = server::Detail::brief) {
        proto::State state = state_of(match_.value(), detail, now_);
        state.opening = opening;
        tell(state);
    }
};

TEST_F(Openings, AGameIsNamedFromTheBookAlsoWhenLookingBack) {
    sit_as(Color::white);
    play("e4 e5 Nf3 Nc6 h3");
    EXPECT_THAT(screen(), HasSubstr("Z11 Otter Game: Leap"));
    type(",,");
    EXPECT_THAT(screen(), HasSubstr("Z10 Otter Game"));
    type(",,");
    EXPECT_THAT(screen(), Not(HasSubstr("Otter")));
}

TEST_F(Openings, TheServersNameComesFirstAndStaysAndIsSaidOnce) {
    sit_as(Color::white);
    Narrator narrator;
    play("e4");
    play_unseen("e5");
    tell_state_named({"Y10", "Stoat Game"});
    EXPECT_THAT(narrator.narrate(context()), testing::Contains("Opening: Y10 Stoat Game."));
    play("h3");
    EXPECT_THAT(screen(), HasSubstr("Y10 Stoat Game"));
    EXPECT_THAT(narrator.narrate(context()), Not(testing::Contains(HasSubstr("Opening"))));
}

TEST_F(Openings, SearchFindsCodesAndNamesByTagAndByPosition) {
    open_club_file();
    type("/leap\n");
    EXPECT_THAT(screen(), HasSubstr("3 of 4 games"));
    type("/z11\n");
    EXPECT_THAT(screen(), AllOf(HasSubstr("2 of 4 games"), Not(HasSubstr("Bea"))));
    type("/z77\n");
    EXPECT_THAT(screen(), AllOf(HasSubstr("1 of 4 games"), HasSubstr("Z77 Otter Game: Leap")));
    type("/heron quiet\n");
    EXPECT_THAT(screen(), AllOf(HasSubstr("1 of 4 games"), HasSubstr("Dee")));
}

TEST_F(Openings, TheExplorerCountsTranspositionsAndEachGameOnce) {
    open_club_file();
    type("X");
    EXPECT_THAT(screen(), AllOf(ContainsRegex("All +4 +33 +34 +33"), ContainsRegex("e4 +2 +50 +50 +0"),
                                ContainsRegex("d4 +1 +\n")));
    press({Key::right, Key::right});
    type(":Nf3\n:Nc6\n");
    EXPECT_THAT(screen(),
                AllOf(HasSubstr("Z11 Otter Game: Leap"), HasSubstr("1. e4 e5 2. Nf3 Nc6"), ContainsRegex("All +3 "),
                      ContainsRegex("Bb5 +1 +100"), ContainsRegex("Bc4 +1 +0 +0 +100"), ContainsRegex("Ng1 +1 ")));
    press({Key::left});
    EXPECT_THAT(screen(), ContainsRegex(">Nc6 +2 "));
    type(":a6\n");
    EXPECT_THAT(screen(), HasSubstr("No game came here."));
}

TEST_F(Openings, EnterListsTheGamesAndOneOpensAtThatPosition) {
    open_club_file();
    type("X:e4\n:e5\n:Nf3\n:Nc6\n");
    press({Key::down, Key::down, Key::enter});
    EXPECT_THAT(screen(), AllOf(HasSubstr("3. Bc4"), HasSubstr("Bea"), Not(HasSubstr("Ann"))));
    type("q");
    press({Key::up, Key::up, Key::enter, Key::down, Key::enter});
    EXPECT_EQ(review().record().tags.find("White"), "Bea");
    EXPECT_EQ(review().present_position(), test::game_after("Nf3 Nc6 e4 e5").position());
    type(":pick 3\n");
    EXPECT_EQ(review().record().tags.find("White"), "Cyd");
    EXPECT_EQ(review().present_position(), test::game_after("e4 e5 Nf3 Nc6").position());
}

TEST_F(Openings, TheExplorerStartsFromTheReviewedPositionAndFollowsAClick) {
    open_club_file();
    press({Key::enter, Key::end, Key::left});
    type("X");
    EXPECT_THAT(screen(), AllOf(ContainsRegex("All +3 "), HasSubstr("Z11 Otter Game: Leap")));
    give(Pointer{.target = Ply{2}});
    EXPECT_THAT(screen(), AllOf(HasSubstr("3. Bc4"), HasSubstr("No move follows.")));
    press({Key::home, Key::home});
    EXPECT_THAT(screen(), ContainsRegex("All +4 "));
    EXPECT_THAT(canvas({40, 12}).text(), ContainsRegex("e4 +2 +50"));
}

TEST_F(Openings, TheExplorerGrowsWithAFileThatIsBeingRead) {
    open_club_file(false);
    type("X");
    EXPECT_THAT(screen(), HasSubstr("4 games so far; reading, 50%"));
    type("q");
    read_club_games(true);
    type("X");
    EXPECT_THAT(screen(), AllOf(ContainsRegex("All +8 "), Not(HasSubstr("so far"))));
}

TEST_F(Openings, TheExplorerIsNoHelpInOnesOwnGame) {
    open_club_file();
    type("X");
    pace_ = proto::TimeControl{std::chrono::minutes(5), std::chrono::seconds(0)};
    make_match();
    tell_state(server::Detail::full);
    for (const Screen* open : context().screens().all())
        EXPECT_THAT(open->describe(), Not(testing::Contains(HasSubstr("Explorer"))));
    type(":explore\n");
    EXPECT_EQ(context().message().text, "Finish your timed game first.");
}

TEST_F(Openings, OnesOwnProfileHasResultsByOpeningAndColour) {
    type(":profile\n");
    answer(proto::ok_with(proto::ProfileReply{{.player = me}}));
    answer(proto::ok_with(proto::OpeningResultsReply{{{{"Z10", "Otter Game"}, Color::black, {3, 1, 2}}}}));
    EXPECT_THAT(screen(), ContainsRegex("As Black: Z10 Otter Game +3 won +1 drawn +2 lost"));
    type(":profile bob\n");
    answer(proto::ok_with(proto::ProfileReply{{.player = rival}}));
    EXPECT_THAT(requests_, testing::IsEmpty());
}

class OpeningsOfAVisitor : public Openings {
protected:
    OpeningsOfAVisitor() : Openings(nullptr, visitor_features()) {}
};

TEST_F(OpeningsOfAVisitor, OwnGamesComePageByPageAndCanBeKeptToOneColour) {
    type("X");
    answer(proto::ok_with(
        proto::ExportReply{.pgn = "[White \"alice\"][Black \"bob\"][Result \"1-0\"] 1. e4 1-0\n\n", .next = 7}));
    EXPECT_THAT(screen(), HasSubstr("1 game so far"));
    answer(proto::ok_with(proto::ExportReply{
        .pgn = "[White \"bob\"][Black \"alice\"][Result \"0-1\"][ECO \"Y20\"][Opening \"Stoat\"] 1. d4 d5 0-1\n\n"}));
    EXPECT_THAT(screen(), ContainsRegex("All +2 +50 +0 +50"));
    type("CC");
    EXPECT_THAT(screen(),
                AllOf(HasSubstr("Your games, as Black"), ContainsRegex("All +1 "), HasSubstr("Led to Y20 Stoat")));
    press({Key::down, Key::enter, Key::enter});
    EXPECT_EQ(review().present_position(), test::game_after("d4").position());
}

TEST_F(OpeningsOfAVisitor, LeavingTheExplorerEndsTheFetching) {
    type("Xq");
    answer(proto::ok_with(proto::ExportReply{.pgn = "1. e4 e5 *\n\n", .next = 7}));
    EXPECT_THAT(requests_, testing::IsEmpty());
}

TEST_F(OpeningsOfAVisitor, EarlierNamesInAFinishedGameComeFromTheServer) {
    sit_as(Color::white);
    play("e4 e5 Nf3");
    referee_unseen(server::Resign{rival.id});
    tell_state_named({"Y11", "Stoat: Leap"}, server::Detail::full);
    requests_.clear();
    press({Key::left});
    EXPECT_EQ(asked<proto::GetReplay>().game, code);
    answer(proto::ok_with(proto::ReplayReply{.positions = {{}, {.opening = Opening{"Y10", "Stoat Game"}}, {}, {}}}));
    EXPECT_THAT(screen(), HasSubstr("Y10 Stoat Game"));
}

class OpeningsThatCannotBeRead : public Openings {
protected:
    OpeningsThatCannotBeRead() : Openings([] { return std::string("there is no file a.tsv"); }) {}
};

TEST_F(OpeningsThatCannotBeRead, AreReportedWhenFirstNeededAndAllElseWorks) {
    EXPECT_EQ(context().message().text, "");
    open_club_file();
    EXPECT_EQ(context().message().text, "Openings have no names: there is no file a.tsv.");
    type("X");
    EXPECT_THAT(screen(), ContainsRegex("All +4 "));
}

TEST(ResultShares, AddUpToTheWholeAndGiveNothingToAResultThatNeverCame) {
    EXPECT_EQ(shares_of({.games = 3, .wins = {1, 1}, .draws = 1}, 100), (std::array{33, 34, 33}));
    EXPECT_EQ(shares_of({.games = 2, .wins = {1, 1}}, 9), (std::array{5, 0, 4}));
    EXPECT_EQ(shares_of({.games = 2}, 9), (std::array{0, 0, 0}));
}

}  // namespace
}  // namespace chess::client
