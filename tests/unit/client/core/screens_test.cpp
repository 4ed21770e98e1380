// What must hold on every screen of the stack.
#include "../client_fixture.hpp"
#include "client/screens/review/review_text.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Screens : public ClientFixture {
protected:
    std::string help() {
        type("?");
        std::string text = canvas({100, 80}).text();
        type("?");
        return text;
    }

    void analyse_a_file() {
        open("1. f3");
        type("A");
        evaluate(20, "e2e4");
        evaluate(-60, "e7e5");
    }

    void finish_a_game() {
        sit_as(Color::white);
        play("f3 e5 g4 Qh4");
    }

    void review_the_game(const char* key) {
        type(key);
        answer(proto::ok_with(proto::PgnReply{pgn_of(match_.value())}));
    }

    void watch_a_game() {
        make_match(Color::white, test::start_fen, rival, {.id = proto::PlayerId("p3"), .name = "carol"});
        type(":watch k7m2qx\n");
        answer(proto::Ok{});
        tell_state(server::Detail::full);
    }
};

TEST_F(Screens, HelpListsTheKeysOfTheOneThatIsShowing) {
    EXPECT_THAT(help(), AllOf(HasSubstr("Take the row"), Not(HasSubstr("Resign")), Not(HasSubstr("Cursor up"))));
    open("1. e4 e5");
    EXPECT_THAT(help(), AllOf(HasSubstr("next marked move"), HasSubstr("One move back"), Not(HasSubstr("Resign"))));
    type("q");
    EXPECT_THAT(help(), AllOf(HasSubstr("Search players"), Not(HasSubstr("next marked move"))));
    sit_as(Color::white);
    EXPECT_THAT(help(), AllOf(HasSubstr("Resign"), HasSubstr("Cursor up"), Not(HasSubstr("next marked move"))));
}

TEST_F(Screens, ACommandOfAnotherSaysWhereItWorks) {
    open("1. e4 e5");
    type(":resign\n");
    EXPECT_EQ(context().message().text, "That works only in a game that you are playing.");
}

TEST_F(Screens, ARematchIsSeenAnsweredAndOfferedFromAnalysis) {
    finish_a_game();
    review_the_game("A");
    type("m");
    EXPECT_EQ(asked<proto::Offer>().kind, proto::OfferKind::rematch);
    answer(proto::Ok{});
    referee(server::MakeOffer{rival.id, proto::OfferKind::rematch});
    EXPECT_THAT(screen(), AllOf(HasSubstr("Analysing"), HasSubstr("bob offers a rematch: y accepts, n declines.")));
    type("y");
    EXPECT_EQ(asked<proto::Accept>().kind, proto::OfferKind::rematch);
}

/// Each starts with a game of the player's that they have left, and then goes to one screen.
class EveryScreen : public Screens, public testing::WithParamInterface<std::string> {
protected:
    EveryScreen() {
        sit_as(Color::white);
        play("e4 e5");
        type("qy");
        const std::string& name = GetParam();
        if (name == "review" || name == "file") open("1. d4 d5");
        const std::map<std::string, std::string> keys{{"file", "q"},
                                                      {"lobby", "o"},
                                                      {"settings", "s"},
                                                      {"help", "?"},
                                                      {"seek", "p"},
                                                      {"options", "jjj\n"},
                                                      {"history", ":history\n"},
                                                      {"profile", ":profile\n"},
                                                      {"leaders", ":leaders\n"}};
        if (keys.contains(name)) type(keys.at(name));
        if (name == "history") answer(proto::ok_with(proto::HistoryReply{}));
        if (name == "profile") answer(proto::ok_with(proto::ProfileReply{{.player = me}}));
        if (name == "leaders") answer(proto::ok_with(proto::LeadersReply{}));
        requests_.clear();
    }

    void start_another_game(const Pace& pace) {
        pace_ = pace;
        make_match();
        proto::State state = state_of(match_.value(), server::Detail::full, now_);
        state.game = other;
        tell(state);
    }

    static inline const proto::GameCode other{"aaaaaa"};
};

INSTANTIATE_TEST_SUITE_P(All, EveryScreen,
                         testing::Values("home", "review", "file", "lobby", "settings", "help", "seek", "options",
                                         "history", "profile", "leaders"),
                         [](const auto& named) { return named.param; });

TEST_P(EveryScreen, ShowsAnOfferAndTakesTheAnswer) {
    EXPECT_EQ(context().screens().all().size() == 1, GetParam() == "home");
    referee(server::MakeOffer{rival.id, proto::OfferKind::draw});
    EXPECT_THAT(screen(), HasSubstr("bob offers a draw in game k7m2qx: y accepts"));
    type("y");
    EXPECT_EQ(asked<proto::Accept>().game, code);
    referee(server::AnswerOffer{me.id, proto::OfferKind::draw, true});
    EXPECT_THAT(screen(), Not(HasSubstr("offers a draw")));
}

TEST_P(EveryScreen, ShowsAChallengeAndTakesTheAnswer) {
    tell(proto::Challenged{.game = other, .from = rival});
    EXPECT_THAT(screen(), HasSubstr("bob (guest) challenges you"));
    type("n");
    EXPECT_EQ(asked<proto::DeclineChallenge>().game, other);
}

TEST_P(EveryScreen, ShowsChatAndTakesTheAnswer) {
    tell(proto::Said{.game = code, .from = rival, .text = "still there?"});
    EXPECT_THAT(screen(), HasSubstr("bob, in game k7m2qx: still there?"));
    type("cyes\n");
    EXPECT_EQ(asked<proto::Say>().game, code);
    EXPECT_EQ(asked<proto::Say>().text, "yes");
}

TEST_P(EveryScreen, GivesWayToATimedGameThatStarts) {
    start_another_game(usual_pace);
    EXPECT_EQ(context().screens().top().chosen_game(), other);
    EXPECT_EQ(bells_, 1);
}

TEST_P(EveryScreen, OffersToOpenAnUntimedGameThatStarts) {
    start_another_game(std::nullopt);
    if (GetParam() == "seek") {
        EXPECT_EQ(game().code(), other);
        return;
    }
    EXPECT_THAT(screen(), HasSubstr("Your game aaaaaa against bob has started: y opens it"));
    type("y");
    EXPECT_EQ(asked<proto::Join>().game, other);
}

TEST_F(Screens, AChallengeInTheMiddleOfAGameTakesASecondYes) {
    sit_as(Color::white);
    tell(proto::Challenged{.game = proto::GameCode("aaaaaa"), .from = rival});
    type("y");
    EXPECT_TRUE(requests_.empty());
    type("y");
    EXPECT_EQ(asked<proto::Join>().game, proto::GameCode("aaaaaa"));
}

TEST_F(Screens, GoingElsewhereLeavesUnsavedWorkToComeBackTo) {
    analyse_a_file();
    const Review* analysed = &review();
    for (const char* there_and_back : {"oq", "pq", "sq", ":online\n", ":create\n"}) {
        type(there_and_back);
        EXPECT_EQ(&review(), analysed) << there_and_back;
    }
    requests_.clear();
    pace_ = usual_pace;
    sit_as(Color::white);
    type("qy");
    EXPECT_EQ(&review(), analysed);
    type("e");
    EXPECT_FALSE(query()) << "its engine is no help in the game that is going on";
}

TEST_F(Screens, NoCommandLosesUnsavedWorkWithoutAsking) {
    analyse_a_file();
    const Screen* analysed = &context().screens().top();
    for (const Command& command : context().features().commands.all()) {
        if (command.usage.empty() || command.name() == "save") continue;
        give(TypedLine{std::string(command.name()) + (command.usage.find(' ') != std::string_view::npos ? " 1" : "")});
        give(TypedLine{context().screens().dialog() != nullptr ? "cancel" : ""});
        ASSERT_THAT(context().screens().all(), testing::Contains(analysed)) << command.usage;
        ASSERT_FALSE(has_exited_) << command.usage;
    }
}

TEST_F(Screens, GoingOfflineClosesAFileAndShowsHome) {
    open("1. e4 e5");
    type(":offline\n");
    EXPECT_THAT(screen(), HasSubstr("> Play the computer"));
}

TEST_F(Screens, QuittingAsksAboutWorkThatIsOutOfSight) {
    analyse_a_file();
    type("o:quit\n");
    EXPECT_THAT(question(), HasSubstr("The analysis is not saved."));
    EXPECT_FALSE(has_exited_);
    type("y");
    EXPECT_TRUE(has_exited_);
}

TEST_F(Screens, ASeekIsVisibleForAsLongAsItStands) {
    open("1. e4 e5");
    type("qp");
    answer(proto::Ok{});
    for (const char* keys : {"", "s", "?", "qq"}) {
        type(keys);
        EXPECT_THAT(screen(), HasSubstr("Looking for an opponent")) << keys;
    }
    open("1. d4 d5");
    EXPECT_NO_THROW(asked<proto::CancelSeek>());
    EXPECT_THAT(screen(), Not(HasSubstr("Looking for an opponent")));
}

TEST_F(Screens, AWatchedGameIsFollowedUnderTheEngineClocksIncluded) {
    pace_ = proto::TimeControl{1min, 0s};
    watch_a_game();
    review_the_game("e");
    play("e4 e5 Nf3");
    EXPECT_EQ(query().value().line.position(), game().present_position());
    now_ += 15s;
    EXPECT_THAT(screen(), AllOf(HasSubstr("2. Nf3"), HasSubstr(" 0:45"), HasSubstr(" 1:00")));
    EXPECT_THAT(canvas({50, 14}).text(), HasSubstr(" 0:45"));
    EXPECT_TRUE(next_tick(context()));

    press({Key::left});
    play("Nc6");
    EXPECT_EQ(place_text(review()), "1... e5") << "whoever looks back is left there";
    press({Key::end});
    EXPECT_EQ(place_text(review()), "2... Nc6");
}

TEST_F(Screens, AFollowedGameKeepsToTheMovesPlayedAfterATakeback) {
    watch_a_game();
    play("e4 e5");
    review_the_game("e");
    referee(server::MakeOffer{rival.id, proto::OfferKind::takeback});
    referee_unseen(server::AnswerOffer{proto::PlayerId("p3"), proto::OfferKind::takeback, true});
    tell_state(server::Detail::full);
    play("c5");
    EXPECT_EQ(place_text(review()), "1... c5 (or e5)");
    EXPECT_EQ(review().main_line_ply(), 2);
}

TEST_F(Screens, LeftAndRightStepThroughAGameFromTheHistory) {
    make_match();
    for (const char* move : {"f3", "e5", "g4", "Qh4"}) play_unseen(move);
    type(":history\n");
    answer(proto::ok_with(proto::HistoryReply{{.games = {{.game = code, .players = {me, rival}, .result = "0-1"}}}}));
    type("\n");
    answer(proto::Ok{});
    tell_state(server::Detail::full);
    press({Key::left, Key::left, Key::left, Key::right});
    EXPECT_EQ(game().shown_position(), test::game_after("f3 e5").position());
    type("q");
    EXPECT_THAT(screen(), HasSubstr("Lost v bob"));
}

TEST_F(Screens, AReplyForOneThatHasClosedDoesNoHarm) {
    sit_as(Color::white);
    type(":e4\nqy");
    answer(proto::Error{proto::ErrorCode::stale, "Stale."});
    EXPECT_THAT(screen(), HasSubstr("> Play now"));
}

}  // namespace
}  // namespace chess::client
