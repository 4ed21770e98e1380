#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "server/service/ports/store.hpp"

namespace chess::test {

/// What any `Store` must do. `Adapter` makes an empty one, and has `store()`, `run_until(condition)` to run the event
/// loop, and `restart()`. Instantiate it with `INSTANTIATE_TYPED_TEST_SUITE_P(Name, StoreContract, Adapter)`.
template <class Adapter>
class StoreContract : public testing::Test {
protected:
    using Status = server::CommitStatus;
    using Statuses = std::vector<Status>;
    using Bodies = std::vector<std::string>;

    /// Large enough for any way in which an adapter treats a busy moment differently.
    static constexpr int many = 200;

    static server::Append append(const std::string& stream, proto::Revision after, const Bodies& bodies,
                                 bool closes = false) {
        server::Append made{.stream = server::StreamName(stream), .after = after, .closes = closes};
        for (const std::string& body : bodies) made.events.push_back({.at = WallTime(Millis(1000)), .body = body});
        return made;
    }

    static server::RecordsWork add_guest(const std::string& id) {
        return [id](const server::Records& records) {
            records.players.add_guest({.id = proto::PlayerId(id), .name = id}, {});
        };
    }

    /// Asks for all at once, between `padding` other commits on either side, which must all succeed.
    Statuses commit_all(const std::vector<server::Commit>& commits, int padding = 0) {
        Statuses statuses;
        int padded = 0;
        const auto pad = [&] {
            for (int i = 0; i < padding; ++i) {
                adapter_.store().commit({.appends = {append("pad" + std::to_string(++pads_), 0, {"x"})}},
                                        [&](Status status) {
                                            EXPECT_EQ(status, Status::committed);
                                            ++padded;
                                        });
            }
        };
        pad();
        for (const server::Commit& one : commits)
            adapter_.store().commit(one, [&](Status status) { statuses.push_back(status); });
        pad();
        EXPECT_THAT(statuses, testing::IsEmpty()) << "a callback ran within the call";
        adapter_.run_until([&] { return statuses.size() == commits.size() && padded == 2 * padding; });
        return statuses;
    }

    Status commit(const server::Append& one, int padding = 0) {
        return commit_all({{.appends = {one}}}, padding).at(0);
    }

    template <class Work>
    auto read(const Work& work) {
        std::vector<std::invoke_result_t<Work, const server::Records&>> answer;
        bool failed = false;
        adapter_.store().read(work, [&](const auto& value) { answer.push_back(value); }, [&] { failed = true; });
        adapter_.run_until([&] { return failed || !answer.empty(); });
        return typename decltype(answer)::value_type(answer.at(0));
    }

    Bodies bodies(const std::string& stream) {
        return read([name = server::StreamName(stream)](const server::Records& records) {
            Bodies all;
            const auto events = records.streams.events_of(name).value();
            for (const server::StoredEvent& event : events) {
                all.push_back(event.body);
                EXPECT_EQ(records.streams.event_at(name, std::ssize(all)), event);
            }
            EXPECT_EQ(records.streams.length_of(name), std::ssize(all));
            EXPECT_EQ(records.streams.event_at(name, std::ssize(all) + 1), std::nullopt);
            return all;
        });
    }

    bool has_player(const std::string& id) {
        return read(
            [id](const server::Records& records) { return records.players.player(proto::PlayerId(id)).has_value(); });
    }

    Adapter adapter_;

private:
    int pads_ = 0;
};

using server::CommitStatus;
using testing::ElementsAre;
using testing::IsEmpty;

TYPED_TEST_SUITE_P(StoreContract);

TYPED_TEST_P(StoreContract, KeepsEventsOfAnyTextInOrderThroughARestart) {
    EXPECT_THAT(this->bodies("a"), IsEmpty());
    EXPECT_THAT(
        this->commit_all(
            {{.appends = {this->append("a", 0, {"not JSON", "'é'"})}}, {.appends = {this->append("a", 2, {""})}}, {}}),
        testing::Each(CommitStatus::committed));
    this->adapter_.restart();
    EXPECT_THAT(this->bodies("a"), ElementsAre("not JSON", "'é'", ""));
}

TYPED_TEST_P(StoreContract, TakesARevisionOnceAndLeavesNoGapWhetherQuietOrBusy) {
    for (const int first : {0, this->many}) {
        for (const int second : {0, this->many}) {
            const std::string name = std::to_string(first) + "-" + std::to_string(second);
            EXPECT_EQ(this->commit(this->append(name, 1, {"early"}), first), CommitStatus::conflict);
            EXPECT_EQ(this->commit(this->append(name, 0, {"1"}), first), CommitStatus::committed);
            EXPECT_EQ(this->commit(this->append(name, 1, {"2"}), first), CommitStatus::committed);
            for (const int wrong : {0, 1, 3})
                EXPECT_EQ(this->commit(this->append(name, wrong, {"x"}), second), CommitStatus::conflict);
            this->adapter_.restart();
            EXPECT_EQ(this->commit(this->append(name, 1, {"x"}), second), CommitStatus::conflict);
            EXPECT_THAT(
                this->commit_all(
                    {{.appends = {this->append(name, 2, {"3"})}}, {.appends = {this->append(name, 2, {"x"})}}}, second),
                ElementsAre(CommitStatus::committed, CommitStatus::conflict));
            EXPECT_THAT(this->bodies(name), ElementsAre("1", "2", "3"));
        }
    }
}

TYPED_TEST_P(StoreContract, StoresACommitWholeOrNotAtAllAndTheOthersBesideIt) {
    this->commit(this->append("a", 0, {"1"}));
    const server::Append next = this->append("a", 1, {"lost"});
    const auto throwing = [add = this->add_guest("ghost")](const server::Records& records) {
        add(records);
        throw std::runtime_error("an injected fault");
    };
    EXPECT_THAT(
        this->commit_all({{.appends = {next, this->append("b", 0, {"lost"})}, .edit = throwing},
                          {.appends = {next, this->append("b", 5, {"lost"})}, .edit = this->add_guest("ghost")},
                          {.appends = {this->append("a", 1, {"2"})}, .edit = this->add_guest("ann")},
                          {.edit = this->add_guest("ann")}},
                         this->many),
        ElementsAre(CommitStatus::failed, CommitStatus::conflict, CommitStatus::committed, CommitStatus::failed));
    EXPECT_THAT(this->bodies("a"), ElementsAre("1", "2"));
    EXPECT_THAT(this->bodies("b"), IsEmpty());
    EXPECT_FALSE(this->has_player("ghost"));
    EXPECT_TRUE(this->has_player("ann"));
}

TYPED_TEST_P(StoreContract, TakesAndReportsARunOfSingleEventsInOrderAroundACommitThatFails) {
    this->commit(this->append("a", 0, {"0"}));
    std::vector<server::Commit> commits;
    std::vector<CommitStatus> statuses;
    std::vector<std::string> bodies{"0"};
    for (int length = 1; length < this->many; ++length) {
        if (length % 50 == 0) {
            commits.push_back({.edit = [length](const server::Records& records) {
                EXPECT_EQ(records.streams.length_of(server::StreamName("a")), length);
                throw std::runtime_error("an injected fault");
            }});
            statuses.push_back(CommitStatus::failed);
        }
        commits.push_back({.appends = {this->append("a", length, {bodies.emplace_back(std::to_string(length))})}});
        statuses.push_back(CommitStatus::committed);
    }
    EXPECT_EQ(this->commit_all(commits, this->many), statuses);
    this->adapter_.restart();
    EXPECT_EQ(this->bodies("a"), bodies);
}

TYPED_TEST_P(StoreContract, ListsTheStreamsThatNoAppendHasClosed) {
    this->commit(this->append("open", 0, {R"({"type":"ended"})"}));
    this->commit(this->append("closed", 0, {"1"}));
    this->commit(this->append("closed", 1, {"2"}, true));
    this->adapter_.restart();
    this->adapter_.store().consult_now([](const server::Records& records) {
        EXPECT_THAT(records.streams.open_streams(), ElementsAre(server::StreamName("open")));
    });
    EXPECT_EQ(this->commit(this->append("closed", 2, {"3"}), this->many), CommitStatus::committed);
    EXPECT_THAT(this->bodies("closed"), ElementsAre("1", "2", "3"));
}

TYPED_TEST_P(StoreContract, AnswersReadsInOrderWithEveryEditThatWasReportedBefore) {
    int reported = 0;
    int answered = 0;
    for (int i = 0; i < this->many; ++i) {
        this->adapter_.store().commit({.edit = this->add_guest(std::to_string(i))},
                                      [&](CommitStatus /*status*/) { ++reported; });
        const auto count = [](const server::Records& records) {
            int seen = 0;
            while (records.players.player(proto::PlayerId(std::to_string(seen)))) ++seen;
            return seen;
        };
        this->adapter_.store().read(
            count,
            [&, i](int seen) {
                EXPECT_EQ(answered++, i);
                EXPECT_GE(seen, reported);
            },
            [] { ADD_FAILURE(); });
    }
    this->adapter_.run_until([&] { return reported == this->many && answered == this->many; });
}

TYPED_TEST_P(StoreContract, GoesOnAfterAReadThatThrows) {
    std::optional<bool> succeeded;
    this->adapter_.store().consult(
        [](const server::Records& /*records*/) { throw std::runtime_error("an injected fault"); },
        [&](bool outcome) { succeeded = outcome; });
    this->adapter_.run_until([&] { return succeeded.has_value(); });
    EXPECT_EQ(succeeded, false);
    EXPECT_FALSE(this->has_player("nobody"));
}

TYPED_TEST_P(StoreContract, ReadsInTheBackgroundWhatWasReportedAndGoesOnAfterAThrow) {
    this->commit(this->append("a", 0, {"1", "2"}));
    std::vector<std::optional<proto::Revision>> answers;
    for (const bool throws : {true, false}) {
        this->adapter_.store().read_in_background(
            [throws](const server::Records& records) {
                if (throws) throw std::runtime_error("an injected fault");
                return records.streams.length_of(server::StreamName("a"));
            },
            [&](proto::Revision length) { answers.emplace_back(length); }, [&] { answers.emplace_back(); });
    }
    this->adapter_.run_until([&] { return answers.size() == 2; });
    EXPECT_THAT(answers, ElementsAre(std::nullopt, 2));
}

TYPED_TEST_P(StoreContract, KeepsAccountsAndTokens) {
    const proto::PlayerInfo ann{.id = proto::PlayerId("p1"), .name = "Ann", .account = true};
    this->commit_all({{.edit = [ann](const server::Records& records) {
        records.players.add_guest(ann, {});
        records.players.make_account(ann, server::PasswordHash("hash"));
        for (int i = 0; i <= server::PlayerRepository::most_tokens; ++i)
            records.players.add_token(ann.id, server::TokenHash(std::to_string(i)), WallTime(Millis(i)));
        records.players.revoke(server::TokenHash("1"));
    }}});
    EXPECT_EQ(this->read([](const auto& records) { return records.players.account_named("ANN").value().player; }), ann);
    for (const std::string token : {"0", "1", "2"})
        EXPECT_EQ(this->read([token](const auto& records) {
            return records.players.holder_of(server::TokenHash(token)).has_value();
        }),
                  token == "2");
}

TYPED_TEST_P(StoreContract, KeepsSettingsForAsLongAsTheGuest) {
    const proto::PlayerId ann("ann");
    const auto settings = [&] {
        return this->read([ann](const auto& records) { return records.players.settings_of(ann); });
    };
    this->commit_all({{.edit = this->add_guest("ann")}, {.edit = [ann](const server::Records& records) {
                          records.players.set_settings(ann, "old");
                          records.players.set_settings(ann, "it's new");
                      }}});
    EXPECT_EQ(settings(), "it's new");
    EXPECT_THAT(
        this->commit_all({{.edit =
                               [ann](const server::Records& records) {
                                   records.players.drop_if_still_idle({.id = ann, .last_seen = WallTime::max()});
                               }}}),
        testing::ElementsAre(CommitStatus::committed));
    EXPECT_EQ(settings(), "");
}

TYPED_TEST_P(StoreContract, KeepsEachResultOnceWithItsRating) {
    const proto::PlayerId ann("ann");
    const auto add = [ann](const std::string& game, int half_points,
                           const std::optional<server::RatingUpdate>& update) {
        return [=](const server::Records& records) {
            records.results.add({proto::GameCode(game), ann, proto::PlayerId("bob"), half_points, update});
        };
    };
    const server::RatingUpdate update{proto::Category::blitz, 1500, 1600, {{.value = 1600}, {}, 1}};
    EXPECT_THAT(this->commit_all({{.edit = this->add_guest("ann")},
                                  {.appends = {this->append("g1", 0, {"1"}, true)}, .edit = add("g1", 2, update)},
                                  {.appends = {this->append("g2", 0, {"1"}, true)}, .edit = add("g2", 1, {})},
                                  {.edit = add("g1", 2, update)}}),
                testing::UnorderedElementsAre(CommitStatus::committed, CommitStatus::committed, CommitStatus::committed,
                                              CommitStatus::failed));
    this->read([ann](const server::Records& records) {
        server::ResultRepository& results = records.results;
        const auto history = results.history_of(ann, {}, 5);
        EXPECT_EQ(history.at(0).game.str(), "g2");
        EXPECT_EQ(results.history_of(ann, history.at(1).bookmark, 5).size(), 1);
        EXPECT_EQ(results.change_in(proto::GameCode("g1"), ann).value().after, 1600);
        EXPECT_FALSE(results.change_in(proto::GameCode("g2"), ann));
        EXPECT_EQ(results.scores_of(ann, proto::PlayerId("bob")).at(Variant::standard).draws, 1);
        EXPECT_EQ(results.ratings_of(ann).in(proto::Category::blitz).games(), 1);
        EXPECT_THAT(results.course_of(ann, proto::Category::blitz), ElementsAre(1500, 1600));
        EXPECT_EQ(results.leaders_in(proto::Category::blitz, {}).at(0).id, ann);
        return 0;
    });
}

REGISTER_TYPED_TEST_SUITE_P(StoreContract, KeepsEventsOfAnyTextInOrderThroughARestart,
                            TakesARevisionOnceAndLeavesNoGapWhetherQuietOrBusy,
                            StoresACommitWholeOrNotAtAllAndTheOthersBesideIt,
                            TakesAndReportsARunOfSingleEventsInOrderAroundACommitThatFails,
                            ListsTheStreamsThatNoAppendHasClosed, AnswersReadsInOrderWithEveryEditThatWasReportedBefore,
                            GoesOnAfterAReadThatThrows, ReadsInTheBackgroundWhatWasReportedAndGoesOnAfterAThrow,
                            KeepsAccountsAndTokens, KeepsSettingsForAsLongAsTheGuest, KeepsEachResultOnceWithItsRating);

}  // namespace chess::test
