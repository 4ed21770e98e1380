#pragma once

#include "server/service/ports/api_token_records.hpp"
#include "server/service/ports/club_records.hpp"
#include "tests/support/store_contract.hpp"

namespace chess::test {

/// What any `Store` must do with a club's records. Instantiate it beside `StoreContract`.
template <class Adapter>
class ClubStoreContract : public StoreContract<Adapter> {
protected:
    void edit(const server::RecordsWork& work) {
        EXPECT_EQ(this->commit_all({{.edit = work}}).at(0), server::CommitStatus::committed);
    }

    void check(const server::RecordsWork& work) {
        this->read([work](const server::Records& records) {
            work(records);
            return 0;
        });
    }

    /// Their id is their name.
    proto::PlayerId add_member(const std::string& name) {
        const proto::PlayerInfo player{.id = proto::PlayerId(name), .name = name};
        edit([player](const server::Records& records) {
            records.players.add_guest(player, {});
            records.players.make_account(player, {});
        });
        return player.id;
    }
};

TYPED_TEST_SUITE_P(ClubStoreContract);

TYPED_TEST_P(ClubStoreContract, FindsEachLookAlikeByItsOwnNameAndPagesThroughAll) {
    const proto::PlayerId ian = this->add_member("Ian");
    const proto::PlayerId other = this->add_member("other");
    this->edit([=](const server::Records& records) {
        records.members.rename(other, "lan");
        records.players.set_real_name(other, "Lan O'Hara");
        records.players.set_password(ian, server::PasswordHash("hash"));
    });
    this->check([=](const server::Records& records) {
        using Among = server::MemberRepository::Among;
        EXPECT_EQ(records.players.account_named("IAN").value().player.id, ian);
        EXPECT_EQ(records.players.account_named("Lan").value().real_name, "Lan O'Hara");
        EXPECT_TRUE(records.players.account_named("1an"));
        EXPECT_FALSE(records.players.account_named("other"));
        const auto first = records.members.members_after("", 1, Among::everyone);
        const auto second = records.members.members_after(first.next.value(), 1, Among::everyone);
        EXPECT_EQ(second.members.at(0).player.id, other);
        EXPECT_FALSE(second.next);
        EXPECT_EQ(records.members.members_after("", 1, Among::invited).members.at(0).player.id, other);
    });
}

TYPED_TEST_P(ClubStoreContract, KeepsTheLatestInvitationsUntilTheirEndOrAPassword) {
    const proto::PlayerId ann = this->add_member("ann");
    const auto is_good = [this](const std::string& code, int at) {
        return this->read([=](const server::Records& records) {
            return records.members.invited_by(server::TokenHash(code), WallTime(Millis(at))).has_value();
        });
    };
    this->edit([ann](const server::Records& records) {
        for (int i = 0; i <= server::MemberRepository::most_invitations; ++i)
            records.members.add_invitation(ann, server::TokenHash(std::to_string(i)), WallTime(Millis(100)));
    });
    EXPECT_FALSE(is_good("0", 99));
    EXPECT_TRUE(is_good("1", 99));
    EXPECT_FALSE(is_good("1", 100));
    this->edit([ann](const server::Records& records) { records.players.set_password(ann, server::PasswordHash("#")); });
    EXPECT_FALSE(is_good("1", 99));
}

TYPED_TEST_P(ClubStoreContract, LiftsOnlyTheSanctionsThatHaveLapsed) {
    const proto::PlayerId ann = this->add_member("ann");
    const proto::PlayerId bob = this->add_member("bob");
    const server::Sanction endless{proto::SanctionKind::ban, "it's final"};
    const server::Sanction silence{proto::SanctionKind::silence, "spam", WallTime(Millis(30))};
    this->edit([=](const server::Records& records) {
        records.sanctions.impose(ann, {proto::SanctionKind::ban, "brief", WallTime(Millis(20))});
        records.sanctions.impose(ann, silence);
        records.sanctions.impose(bob, {proto::SanctionKind::ban, "replaced", WallTime(Millis(10))});
        records.sanctions.impose(bob, endless);
        records.sanctions.lift_lapsed(WallTime(Millis(20)));
    });
    this->check([=](const server::Records& records) {
        EXPECT_FALSE(records.players.player(ann).value().banned);
        EXPECT_EQ(records.players.player(ann).value().silence, silence);
        EXPECT_TRUE(records.players.player(bob).value().banned);
        EXPECT_EQ(records.players.player(bob).value().ban, endless);
        EXPECT_EQ(records.sanctions.next_end(), silence.until);
    });
}

TYPED_TEST_P(ClubStoreContract, KeepsABlockOneWayForAsLongAsTheGuest) {
    const proto::PlayerId ann = this->add_member("ann");
    const proto::PlayerId gus("gus");
    const auto blocks = [&] {
        return this->read([=](const server::Records& records) {
            return std::pair(records.blocks.has_blocked(ann, gus), records.blocks.has_blocked(gus, ann));
        });
    };
    this->edit(this->add_guest("gus"));
    for (int i = 0; i < 2; ++i) this->edit([=](const server::Records& records) { records.blocks.add(ann, gus); });
    EXPECT_EQ(blocks(), std::pair(true, false));
    this->edit([gus](const server::Records& records) { records.players.drop_if_still_idle({gus, WallTime::max()}); });
    EXPECT_EQ(blocks(), std::pair(false, false));
}

TYPED_TEST_P(ClubStoreContract, NeverNumbersTwoReportsAlikeAndPagesThroughActs) {
    const proto::Report report{.from = {proto::PlayerId("p1"), "ann", true}, .chat = {{"b", "2"}, {"a", "1"}}};
    this->edit([report](const server::Records& records) {
        records.reports.close(records.reports.add(report));
        records.reports.add(report);
        for (int i = 0; i <= proto::ActList::most_acts; ++i) records.acts.add({{}, "ann", std::to_string(i)});
    });
    this->check([report](const server::Records& records) {
        const proto::Report open = records.reports.oldest(5).at(0);
        EXPECT_EQ(open.number, 2);
        EXPECT_EQ(open.from, report.from);
        EXPECT_EQ(open.chat, report.chat);
        EXPECT_FALSE(open.game);
        EXPECT_EQ(records.reports.count_from(report.from.id), 1);
        const proto::ActList latest = records.acts.latest({});
        EXPECT_EQ(latest.acts.at(0).what, "50");
        EXPECT_THAT(records.acts.latest(latest.next).acts, testing::ElementsAre(proto::Act{{}, "ann", "0"}));
    });
}

TYPED_TEST_P(ClubStoreContract, KeepsApiTokensApartFromLoginsAndRevokesOnlyThoseNamed) {
    const proto::PlayerId ann = this->add_member("ann");
    const proto::PlayerId ben = this->add_member("ben");
    const server::ApiTokenRecord later{server::TokenHash("a"),
                                       ann,
                                       "Zoë's 'board'",
                                       {proto::Scope::challenge_read, proto::Scope::bot_play},
                                       WallTime(Millis(2))};
    const server::ApiTokenRecord earlier{server::TokenHash("b"), ann, "No scopes", {}, WallTime(Millis(1))};
    const server::ApiTokenRecord others{server::TokenHash("c"), ben, "Ben's", {}, {}};
    this->edit([=](const server::Records& records) {
        for (const auto& token : {later, earlier, others}) records.api_tokens.add(token);
        records.players.add_token(ann, server::TokenHash("login"), {});
    });
    this->edit([=](const server::Records& records) {
        EXPECT_THAT(records.api_tokens.owned_by(ann), testing::ElementsAre(earlier, later));
        EXPECT_EQ(records.api_tokens.find(later.hash), later);
        EXPECT_FALSE(records.players.holder_of(later.hash));
        EXPECT_FALSE(records.api_tokens.find(server::TokenHash("login")));
        records.api_tokens.revoke(earlier.hash);
        EXPECT_THAT(records.api_tokens.owned_by(ann), testing::ElementsAre(later));
        records.api_tokens.revoke_all(ann);
    });
    this->check([=](const server::Records& records) {
        EXPECT_THAT(records.api_tokens.owned_by(ann), testing::IsEmpty());
        EXPECT_THAT(records.api_tokens.owned_by(ben), testing::ElementsAre(others));
        EXPECT_EQ(records.players.tokens_of(ann).size(), 1U);
    });
}

TYPED_TEST_P(ClubStoreContract, MakesABotOfAnAccountAndOfNoGuest) {
    const proto::PlayerId fish = this->add_member("fish");
    const proto::PlayerId ann = this->add_member("ann");
    const proto::PlayerId guest("guest");
    this->edit(this->add_guest("guest"));
    this->edit([=](const server::Records& records) {
        records.players.make_bot(fish);
        records.players.make_bot(guest);
    });
    this->check([=](const server::Records& records) {
        EXPECT_TRUE(records.players.account_named("fish").value().player.bot);
        EXPECT_FALSE(records.players.player(ann).value().player.bot);
        EXPECT_FALSE(records.players.player(guest).value().player.bot);
    });
}

REGISTER_TYPED_TEST_SUITE_P(ClubStoreContract, KeepsApiTokensApartFromLoginsAndRevokesOnlyThoseNamed,
                            MakesABotOfAnAccountAndOfNoGuest, FindsEachLookAlikeByItsOwnNameAndPagesThroughAll,
                            KeepsTheLatestInvitationsUntilTheirEndOrAPassword, LiftsOnlyTheSanctionsThatHaveLapsed,
                            KeepsABlockOneWayForAsLongAsTheGuest, NeverNumbersTwoReportsAlikeAndPagesThroughActs);

}  // namespace chess::test
