#include "scripted_client.hpp"
#include "server/service/core/stream_actor.hpp"
#include "server/service/games/game_stream.hpp"

namespace chess::sim {

namespace {

using server::CommitStatus;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

struct Word {
    std::string text;
};

server::StoredEvent to_stored(const Word& word) {
    return {.body = word.text};
}

/// Keeps the words that it is given, and throws at the step that one names.
class WordActor final : public server::StreamActor<std::string, Word> {
public:
    WordActor(server::Store& store, const std::string& name) : StreamActor(store, server::StreamName(name), 0) {}

    void say(const std::string& word) {
        enqueue(word, {},
                [this, word](const auto& refusal) { log.push_back(word + (refusal ? " refused" : " done")); });
    }

    std::vector<std::string> log;

private:
    static void throw_at(const std::string& step, const std::string& word) {
        if (word == step) throw std::invalid_argument(step);
    }
    Result<Proposal, server::Refusal> decide(const std::string& word, const server::Moment& /*arrival*/) override {
        throw_at("decide", word);
        Proposal proposal{.events = {{word}}};
        if (word == "open")
            proposal.new_streams = {{.stream = server::StreamName(std::to_string(++draws_)), .events = {{}}}};
        return proposal;
    }
    void apply(const std::vector<Word>& words) override { throw_at("apply", words.front().text); }
    void tell(const std::vector<Word>& words) override { log.push_back(words.front().text + " told"); }
    void on_store_failed(const server::Moment& /*arrival*/) override { log.emplace_back("outage"); }
    void on_fault(std::string_view /*cause*/, bool is_broken) override {
        log.emplace_back(is_broken ? "broken" : "fault");
    }
    void on_idle() override {}

    int draws_ = 0;
};

class Actors : public testing::Test {
protected:
    Timeline timeline_{1};
    FaultyStore store_{timeline_};
    WordActor one_{store_, "1"};
    WordActor other_{store_, "other"};
};

TEST_F(Actors, RefuseOnlyTheCommandThatTheyFailToDecide) {
    for (const char* word : {"a", "decide", "b"}) one_.say(word);
    timeline_.run_for(10s);
    EXPECT_THAT(one_.log, ElementsAre("a told", "a done", "fault", "decide refused", "b told", "b done"));
}

TEST_F(Actors, StopAloneIfTheyFailToApply) {
    for (const char* word : {"apply", "a"}) one_.say(word);
    other_.say("b");
    timeline_.run_for(10s);
    one_.say("c");
    EXPECT_THAT(one_.log, ElementsAre("broken", "apply refused", "a refused", "c refused"));
    EXPECT_THAT(other_.log, ElementsAre("b told", "b done"));
}

TEST_F(Actors, DrawAnotherNameForANewStreamIfOneIsTaken) {
    one_.say("a");
    other_.say("open");
    timeline_.run_for(10s);
    EXPECT_THAT(other_.log, ElementsAre("open told", "open done"));
    EXPECT_EQ(store_.records().streams.length_of(server::StreamName("2")), 1);
}

TEST_F(Actors, BoundTheirQueues) {
    for (std::size_t i = 0; i < WordActor::most_waiting; ++i) one_.say("a");
    one_.say("b");
    EXPECT_THAT(one_.log, ElementsAre("b refused"));
}

using AFaultyGame = ScriptedGame;

TEST_F(AFaultyGame, IsLoadedAgainWithTheMoveThatWasStored) {
    black_.fault_once();
    EXPECT_EQ(white_.ask(proto::PlayMove{game_, "d4"}), "unavailable");
    wait(3s);
    EXPECT_EQ(black_.last<proto::State>().last_move.value().san, "d4");
    EXPECT_EQ(black_.last<proto::State>().clock.value().running, Color::black);
    EXPECT_EQ(black_.ask(proto::PlayMove{game_, "d5"}), "ok");
    EXPECT_THAT(world_.warnings(), ElementsAre(AllOf(HasSubstr(game_.str()), HasSubstr("an injected fault"))));
}

TEST_F(AFaultyGame, CatchesUpWithACommitWhoseOutcomeWasUnknown) {
    world_.store().loses_answers = true;
    EXPECT_EQ(white_.ask(proto::Resign{game_}), "unavailable");
    EXPECT_THAT(white_.last<proto::Error>().message, HasSubstr("cannot tell"));
    world_.store().loses_answers = false;
    wait(5s);
    EXPECT_EQ(black_.last<proto::State>().result, "0-1");
    EXPECT_EQ(world_.games_in_memory(), 0);
}

TEST_F(AFaultyGame, WhoseEventCannotBeAppliedIsSetAsideWhileOthersGoOn) {
    const proto::GameCode other = white_.must(proto::Create{.color = proto::SeatChoice::both}).game;
    const server::Event illegal{.change = server::Moved{.uci = "a1a8"}};
    world_.store().commit({.appends = {{server::stream_of(game_),
                                        std::ssize(world_.store().events_of(game_)),
                                        {server::to_stored(illegal)}}}},
                          [](CommitStatus status) { EXPECT_EQ(status, CommitStatus::committed); });
    EXPECT_EQ(white_.ask(proto::PlayMove{game_, "d4"}), "unavailable");
    wait(1s);
    EXPECT_THAT(world_.warnings(), Contains(AllOf(HasSubstr("set aside"), HasSubstr("a move is not legal"))));
    EXPECT_EQ(world_.games_in_memory(), 1);
    black_.disconnect();
    EXPECT_EQ(white_.ask(proto::PlayMove{other, "d4"}), "ok");
}

}  // namespace

}  // namespace chess::sim
