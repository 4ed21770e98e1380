#pragma once

#include <algorithm>
#include <limits>

#include "server/service/ports/api_token_records.hpp"
#include "tests/support/learning_store_contract.hpp"

namespace chess::test {

/// Where databases differ by nature, and no `Store` may: odd values, order and ties. Instantiate it beside
/// `StoreContract`.
template <class Adapter>
class ValueStoreContract : public LearningStoreContract<Adapter> {};

TYPED_TEST_SUITE_P(ValueStoreContract);

TYPED_TEST_P(ValueStoreContract, KeepsAnyBytesAsText) {
    using namespace std::string_literals;
    const std::vector<std::string> odd{"a\0b"s,        "\x01", "\00100",     "\xFF\xC3",
                                       "\xED\xA0\x80", "NULL", R"({"\",}\)", " ? $1 "};
    EXPECT_EQ(this->commit(this->append("s\0"s, 0, odd)), CommitStatus::committed);
    EXPECT_EQ(this->bodies("s\0"s), odd);
    EXPECT_THAT(this->bodies("s"), IsEmpty());
    for (const std::string& text : odd) {
        this->edit(
            [text](const server::Records& records) { records.players.set_settings(proto::PlayerId(text), text); });
        this->check([text](const server::Records& records) {
            EXPECT_EQ(records.players.settings_of(proto::PlayerId(text)), text);
        });
    }
}

TYPED_TEST_P(ValueStoreContract, OrdersNamesByTheirBytesAndTellsCaseApart) {
    using namespace std::string_literals;
    const std::vector<std::string> ordered{"T:", "T:\0"s, "T:\x01", "T:-z", "T:B", "T:a", "T:b", "T:z", "T:é", "T:♞"};
    std::vector<server::Commit> commits;
    for (const std::string name : {"t:a", "T;", "T"}) commits.push_back({.appends = {this->append(name, 0, {"1"})}});
    for (const std::string& name : ordered)
        commits.insert(commits.begin(), {.appends = {this->append(name, 0, {"1"})}});
    EXPECT_THAT(this->commit_all(commits), testing::Each(CommitStatus::committed));
    this->check([ordered](const server::Records& records) {
        std::vector<std::string> found;
        for (const server::StreamName& name : records.streams.streams_starting_with("T:")) found.push_back(name.str());
        EXPECT_EQ(found, ordered);
    });
}

TYPED_TEST_P(ValueStoreContract, KeepsEveryBitOfANumber) {
    const proto::PlayerId ann = this->add_member("ann");
    const server::Rating exact{.value = 1500.0000000000002, .deviation = 0.1 + 0.2, .volatility = 5e-324};
    for (const WallTime at : {WallTime::min(), WallTime::max()}) {
        this->edit([=](const server::Records& records) { records.training.set_rating(ann, {exact, at, 1}); });
        this->check([=](const server::Records& records) {
            const server::PlayerRating kept = records.training.rating_of(ann);
            EXPECT_EQ(kept.last_game(), at);
            EXPECT_EQ(kept.last_rating().value, exact.value);
            EXPECT_EQ(kept.last_rating().deviation, exact.deviation);
            EXPECT_EQ(kept.last_rating().volatility, exact.volatility);
        });
    }
}

TYPED_TEST_P(ValueStoreContract, BreaksTiesAlike) {
    const std::vector<std::string> ids{"b", "C", "a"};
    this->edit([ids](const server::Records& records) {
        const server::RatingUpdate update{proto::Category::blitz, 1500, 1600, {{.value = 1600}, {}, 1}};
        for (const std::string& name : ids) {
            const proto::PlayerId id(name);
            records.players.add_guest({.id = id, .name = name}, {});
            records.players.add_guest({.id = proto::PlayerId("guest " + name), .name = name}, {});
            records.players.add_token(proto::PlayerId("guest " + name), server::TokenHash(name), {});
            records.results.add({proto::GameCode("g"), id, id, 2, update});
            records.blocks.add(proto::PlayerId("a"), id);
            records.api_tokens.add({.hash = server::TokenHash(name), .owner = proto::PlayerId("a")});
        }
    });
    this->check([](const server::Records& records) {
        std::string order;
        for (const auto& leader : records.results.leaders_in(proto::Category::blitz, {})) order += leader.name;
        for (const auto& blocked : records.blocks.blocked_by(proto::PlayerId("a"))) order += blocked.name;
        for (const auto& guest : records.players.idle_guests(9)) order += guest.id.str().back();
        for (const auto& token : records.api_tokens.owned_by(proto::PlayerId("a"))) order += token.hash.str();
        EXPECT_EQ(order, "baCCabCabCab");
    });
}

TYPED_TEST_P(ValueStoreContract, AddsAndReplacesMorePuzzlesThanOneStatementHolds) {
    for (const int rating : {1000, 2000}) {
        std::vector<Puzzle> batch;
        batch.reserve(static_cast<std::size_t>(rating / 7));
        for (int i = 0; i < rating / 7; ++i)
            batch.push_back(this->puzzle(std::to_string(i), rating, {i % 2 == 0 ? "fork" : "pin"}));
        this->edit([batch](const server::Records& records) { records.puzzles.add_puzzles(batch); });
    }
    this->check([](const server::Records& records) {
        EXPECT_EQ(records.puzzles.count(), 285);
        EXPECT_THAT(records.puzzles.themes(9),
                    ElementsAre(testing::FieldsAre("fork", 143), testing::FieldsAre("pin", 142)));
        EXPECT_THAT(records.puzzles.nearest({.rating = 1000, .luck = 200}).value(),
                    testing::AllOf(testing::Field(&Puzzle::id, "200"), testing::Field(&Puzzle::rating, 2000)));
    });
}

REGISTER_TYPED_TEST_SUITE_P(ValueStoreContract, KeepsAnyBytesAsText, OrdersNamesByTheirBytesAndTellsCaseApart,
                            KeepsEveryBitOfANumber, BreaksTiesAlike, AddsAndReplacesMorePuzzlesThanOneStatementHolds);

}  // namespace chess::test
