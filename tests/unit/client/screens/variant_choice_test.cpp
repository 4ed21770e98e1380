#include "../variant_fixture.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using ChoosingAVariant = VariantFixture;

TEST_F(ChoosingAVariant, TakesAnyUsualSpellingAndShowsTheTitle) {
    type(":variant KOTH\n:play 3+2\n");
    EXPECT_EQ(asked<proto::Seek>().variant.str(), "king_of_the_hill");
    EXPECT_THAT(screen(), HasSubstr("3+2, King of the Hill"));
    type(":variant bughouse\n");
    EXPECT_THAT(screen(), HasSubstr("There is no variant \"bughouse\" here."));
}

TEST_F(ChoosingAVariant, ListsTheServersWithTheirRules) {
    type(":variants\njj");
    EXPECT_THAT(screen(), AllOf(HasSubstr("> Crazyhouse"), HasSubstr("What you capture"), HasSubstr("The Zoo")));
    type("kkk\n:challenge bob\n");
    EXPECT_EQ(asked<proto::Challenge>().kind.variant.str(), "zoo");
}

TEST_F(ChoosingAVariant, TurnsToTheServersComputerForOneThatOnlyItHas) {
    type(":variant the zoo\n:local\n");
    EXPECT_THAT(screen(), HasSubstr("--variants-file"));
    type(":computer\n");
    EXPECT_EQ(asked<proto::PlayComputer>().variant.str(), "zoo");
}

TEST_F(ChoosingAVariant, NamesItInAChallengeHoweverLongTheName) {
    tell(proto::Challenged{.game = code,
                           .from = {.id = rival.id, .name = std::string(proto::longest_name, 'b')},
                           .kind = {.clock = usual_pace, .variant = proto::VariantName("zoo")}});
    const std::string shown = screen();
    EXPECT_THAT(shown.substr(0, shown.find("challenges you")), HasSubstr("10+0, The Zoo"));
}

TEST_F(ChoosingAVariant, HasALeaderboardForEachAndShowsAnUnknownRatingByItsName) {
    type(":leaders 3check\n");
    answer(proto::ok_with(proto::LeadersReply{}));
    EXPECT_THAT(screen(), HasSubstr("Three-check"));
    press({Key::right});
    EXPECT_EQ(asked<proto::GetLeaders>().category.str(), "racing_kings");
    answer(proto::ok_with(proto::LeadersReply{}));

    type(":profile\n");
    answer(proto::ok_with(
        proto::ProfileReply{{.player = me, .standings = {{.category = proto::Category("duck_chess")}}}}));
    EXPECT_THAT(screen(), AllOf(HasSubstr("Duck chess"), Not(HasSubstr("Blitz"))));
}

class RefusingAVariant : public VariantFixture {
protected:
    /// Joins a game whose state has been tampered with.
    void join_with(const std::function<void(proto::State&)>& change) {
        variant_ = catalog_.find("plusser");
        make_match(Color::white, to_fen(variant_->start()));
        proto::State state = state_of(match_.value(), server::Detail::full, now_);
        change(state);
        type(":join k7m2qx\n");
        tell(state);
        answer(proto::ok_with(proto::JoinReply{.game = code}));
        EXPECT_EQ(context().screens().open_game(), nullptr);
        EXPECT_FALSE(context().games().awaits_game());
    }
};

TEST_F(RefusingAVariant, ThatIsUnknown) {
    join_with([](proto::State& state) {
        state.variant = proto::VariantName("duck");
        state.rules = proto::VariantInfo::of(Variant::standard);
        state.start_fen = state.fen = test::start_fen;
    });
    EXPECT_EQ(context().message().text,
              "Game k7m2qx cannot be shown. The variant \"duck\" is not one that this program plays.");
}

TEST_F(RefusingAVariant, WhoseDefinitionIsFlawed) {
    join_with([](proto::State& state) { state.rules.value().pieces.at(0).definition.moves = "Y"; });
    EXPECT_THAT(context().message().text, AllOf(HasSubstr("cannot be shown"), HasSubstr("piece \"plusser\"")));
}

using AtAReleasedServer = ClientFixture;

TEST_F(AtAReleasedServer, OnlyStandardChessAndChess960AreAskedFor) {
    type(":variant atomic\n");
    EXPECT_THAT(context().message().text, HasSubstr("There are: standard, chess960."));
    take(controller_.resume([](Context& shared) { shared.options().variant = proto::VariantName("atomic"); }));
    type(":play\n:create\n:challenge bob\n");
    EXPECT_TRUE(requests_.empty());
}

TEST(OddTimes, AreShownInSecondsAndReadBack) {
    for (const char* written : {"25s+0", "100s+2", "1.5s+0", "0.25+0", "1.5+1"})
        EXPECT_EQ(pace_text(*parse_pace(written)), written);
    EXPECT_EQ(pace_text(*parse_pace("0.416667+0")), "25s+0");
}

}  // namespace
}  // namespace chess::client
