// A move that came in time never loses on time, and nobody wins time by making the server wait.
#include "scripted_client.hpp"

namespace chess::sim {
namespace {

/// White is an account, and is to move with some three seconds left.
class InTimeTrouble : public ScriptedGame {
protected:
    static constexpr const char* secret = "correct horse";

    InTimeTrouble() : token_(white_.must(proto::Register{"wilma", secret}).token) {
        black_.must(proto::Join{game_});
        wait(100ms);
        wait(state().clock.value().left.white - 3s);
    }

    proto::State state() const { return black_.last<proto::State>(); }
    proto::PlayMove move() const { return {game_, "d4"}; }
    static proto::LogIn login() { return {.name = "wilma", .password = secret}; }

    void expect_the_move_with(Millis least, Millis most = 3s) {
        wait(15s);
        EXPECT_EQ(state().status, proto::Status::active);
        EXPECT_EQ(state().last_move.value().san, "d4");
        EXPECT_THAT(state().clock.value().left.white.count(),
                    testing::AllOf(testing::Ge(least.count()), testing::Le(most.count())));
    }

    void expect_a_loss_on_time() {
        wait(15s);
        EXPECT_EQ(state().reason, Reason::timeout);
        EXPECT_EQ(state().result, "0-1");
    }

    void fill_the_session() {
        for (int i = 0; i < 70; ++i) white_.send(proto::Ping{});
    }

    proto::Token token_;
};

TEST_F(InTimeTrouble, AMoveCountsBehindAMoveInAnotherGame) {
    const proto::GameCode other = white_.must(proto::Create{.color = proto::SeatChoice::both}).game;
    world_.store().hang_for(4s);
    white_.send(proto::PlayMove{other, "e4"});
    white_.send(move());
    expect_the_move_with(1s);
}

TEST_F(InTimeTrouble, AMoveCountsBehindAProfile) {
    world_.store().hang_for(4s);
    white_.send(proto::GetProfile{});
    white_.send(move());
    expect_the_move_with(2500ms);
}

TEST_F(InTimeTrouble, AMoveCountsBehindAHello) {
    white_.disconnect();
    world_.store().hang_for(4s);
    ScriptedClient again(world_);
    again.send(proto::Hello{.token = token_});
    again.send(move());
    expect_the_move_with(2500ms);
}

TEST_F(InTimeTrouble, AMoveCountsBehindALogin) {
    world_.hash_time = 5s;
    white_.send(login());
    white_.send(move());
    expect_the_move_with(2500ms);
}

TEST_F(InTimeTrouble, AMoveCountsThoughALaterRequestReachesItsGameFirst) {
    world_.hash_time = 5s;
    white_.send(login());
    white_.send(move());
    wait(4s);
    world_.store().hang_for(3s);
    black_.send(proto::Offer{{game_, proto::OfferKind::draw}});
    wait(200ms);
    ScriptedClient other_window(world_);
    other_window.send(proto::Hello{.token = token_});
    other_window.send(proto::Join{game_});
    expect_the_move_with(2500ms);
}

TEST_F(InTimeTrouble, AMoveCountsThoughTheStoreFailsMeanwhile) {
    world_.hash_time = 8s;
    white_.send(login());
    white_.send(move());
    wait(4s);
    world_.store().failing = true;
    EXPECT_EQ(black_.ask(proto::Offer{{game_, proto::OfferKind::draw}}), "unavailable");
    world_.store().failing = false;
    expect_the_move_with(0ms);
}

TEST_F(InTimeTrouble, AMoveCountsThatAFullSessionHasNotRead) {
    world_.store().hang_for(5s);
    white_.send(proto::GetProfile{});
    fill_the_session();
    wait(1s);
    white_.send(move());
    expect_the_move_with(1500ms);
}

TEST_F(InTimeTrouble, AMoveCountsThatAStalledLoopHasNotRead) {
    wait(2s);
    world_.timeline().stall_for(1500ms);
    wait(500ms);
    white_.send(move());
    expect_the_move_with(400ms, 1100ms);
    EXPECT_THAT(world_.warnings(), testing::IsEmpty());
}

TEST_F(InTimeTrouble, ALoopThatIsBusyAgainAndAgainCostsNextToNothing) {
    for (int i = 0; i < 20; ++i) {
        world_.timeline().stall_for(400ms);
        wait(401ms);
    }
    white_.send(move());
    expect_the_move_with(2500ms);
    EXPECT_THAT(world_.warnings(), testing::IsEmpty());
}

TEST_F(InTimeTrouble, AMoveThatCameLateLosesWhereverItWaited) {
    world_.hash_time = 5s;
    white_.send(login());
    wait(3200ms);
    white_.send(move());
    expect_a_loss_on_time();
}

TEST_F(InTimeTrouble, AnIllegalMoveThatWaitsLendsNoTimeToAnother) {
    ScriptedClient other_window(world_);
    other_window.must(proto::Hello{.token = token_});
    world_.hash_time = 6s;
    white_.send(login());
    white_.send(proto::PlayMove{game_, "Ke5"});
    wait(4s);
    EXPECT_EQ(other_window.ask(move()), "not_allowed");
    white_.send(move());
    expect_a_loss_on_time();
}

TEST_F(InTimeTrouble, AStrangersMoveSavesNobody) {
    ScriptedClient stranger(world_);
    world_.store().hang_for(4s);
    stranger.send(proto::Hello{});
    stranger.send(move());
    expect_a_loss_on_time();
}

TEST_F(InTimeTrouble, FillingOnesOwnSessionWinsNoTime) {
    world_.hash_time = 5s;
    white_.send(login());
    fill_the_session();
    wait(4s);
    white_.send(move());
    expect_a_loss_on_time();
}

TEST_F(InTimeTrouble, AQueueOfLoginsDoesNotPutOffAMove) {
    world_.hash_time = 1s;
    for (int i = 0; i < 30; ++i) white_.send(login());
    white_.send(move());
    wait(4s);
    EXPECT_EQ(state().last_move.value().san, "d4");
    EXPECT_EQ(white_.last<proto::Error>().code, proto::ErrorCode::rate_limited);
}

/// A trusted player, who has come back to more games than are sent at once and is not reading.
class WithManyGames : public testing::Test {
protected:
    static constexpr std::size_t game_count = 300;

    WithManyGames() {
        const proto::Token token = first_.must(proto::Hello{}).token;
        for (std::size_t i = 0; i < game_count; ++i)
            last_game_ = std::max(last_game_, first_.must(proto::Create{.color = proto::SeatChoice::both}).game);
        second_.choke(true);
        second_.must(proto::Hello{.token = token});
    }

    World world_{1};
    ScriptedClient first_{world_, server::Origin{.address = "here", .trusted = true}};
    ScriptedClient second_{world_, server::Origin{.address = "here", .trusted = true}};
    proto::GameCode last_game_;
};

TEST_F(WithManyGames, TheyAreSentAsTheyAreReadAndAPingIsAnsweredAfterTheLast) {
    second_.send(proto::Ping{});
    world_.timeline().run_for(10s);
    EXPECT_LT(second_.count<proto::State>(), game_count / 2);
    EXPECT_EQ(second_.count<proto::Ok>(), 1);
    second_.choke(false);
    for (int i = 0; i < 10'000 && second_.count<proto::Ok>() == 1; ++i) world_.timeline().run_for(1ms);
    EXPECT_EQ(second_.count<proto::Ok>(), 2);
    EXPECT_EQ(second_.count<proto::State>(), game_count);
}

TEST_F(WithManyGames, AMoveDoesNotWaitForTheReading) {
    second_.send(proto::Ping{});
    second_.send(proto::PlayMove{last_game_, "e4"});
    world_.timeline().run_for(3s);
    EXPECT_EQ(first_.last<proto::State>().ply, 1);
    EXPECT_EQ(second_.last<proto::State>().ply, 1);
    EXPECT_EQ(second_.count<proto::Ok>(), 1);
}

/// An untimed game, in which no clock makes the server write again.
class AnUnknownOutcome : public testing::Test {
protected:
    AnUnknownOutcome() : game_(player_.must(proto::Create{.color = proto::SeatChoice::both}).game) {}

    void expect_no_promise(const proto::Request& request) {
        EXPECT_EQ(player_.ask(request), "unavailable");
        EXPECT_EQ(player_.last<proto::Error>().message, server::outcome_unknown().message);
    }

    World world_{1};
    ScriptedClient player_{world_, "pat"};
    proto::GameCode game_;
};

TEST_F(AnUnknownOutcome, IsToldOnceItTurnsOutToBeStored) {
    world_.store().loses_answers = true;
    expect_no_promise(proto::Resign{game_});
    world_.timeline().run_for(5s);
    world_.store().loses_answers = false;
    world_.timeline().run_for(5s);
    EXPECT_EQ(player_.last<proto::State>().reason, Reason::resignation);
}

TEST_F(AnUnknownOutcome, LeavesTheGameAsItWasIfNothingWasStored) {
    world_.store().failing = true;
    world_.store().hides_failures = true;
    expect_no_promise(proto::Resign{game_});
    world_.store().failing = false;
    world_.timeline().run_for(5s);
    EXPECT_EQ(player_.ask(proto::PlayMove{game_, "e4"}), "ok");
    EXPECT_THAT(world_.warnings(), testing::IsEmpty());
}

TEST_F(AnUnknownOutcome, OfAnEditOrANewGamePromisesNothing) {
    player_.must(proto::Register{"pat", "correct horse"});
    world_.store().loses_answers = true;
    expect_no_promise(proto::Create{});
    expect_no_promise(proto::ChangePassword{.password = "correct horse", .new_password = "battery staple"});
    expect_no_promise(proto::LogOut{});
}

}  // namespace
}  // namespace chess::sim
