#include "common/variants/catalog.hpp"
#include "match_fixture.hpp"
#include "server/domain/tournaments/board_games.hpp"

namespace chess::server {
namespace {

class VariantGame : public MatchTest {
protected:
    void start_in(std::string_view name, std::string_view fen = "") {
        const Variant& variant = *catalog_.find(name);
        start_under({.variant = variant,
                     .start_fen = fen.empty() ? to_fen(variant.start()) : std::string(fen),
                     .time_control = TimeControl{std::chrono::minutes(1), {}}});
    }

    void take_back_last_move() {
        const Color mover = opposite(match().turn());
        ASSERT_EQ(ask(MakeOffer{id(mover), OfferKind::takeback}), "ok");
        ASSERT_EQ(ask(AnswerOffer{id(opposite(mover)), OfferKind::takeback, true}), "ok");
    }

    VariantCatalog catalog_;
};

TEST_F(VariantGame, ATakebackUndoesAnExplosionADropOrACheck) {
    for (const auto& [name, opening, last] :
         {std::array{"atomic", "Nf3 g6 Ne5 a5", "Nxg6"}, std::array{"crazyhouse", "e4 d5 exd5 Qxd5", "P@e4"},
          std::array{"three_check", "e4 d6", "Bb5"}}) {
        start_in(name);
        play(opening);
        const std::string before = state().fen;
        play(last);
        take_back_last_move();
        EXPECT_EQ(state().fen, before) << name;
        replay();
        EXPECT_EQ(state().fen, before) << name;
    }
}

TEST_F(VariantGame, AFlagOrAResignationLosesOnlyToASideThatCanWinByTheVariantsRules) {
    constexpr std::string_view queen_up = "k7/8/8/8/8/8/1Q6/7K w - - 0 1";
    for (const auto& [name, winner] :
         {std::pair("standard", std::optional<Color>()), std::pair("three_check", std::optional<Color>()),
          std::pair("king_of_the_hill", std::optional(Color::black))}) {
        start_in(name, queen_up);
        play("Kg1 Ka7");
        advance(std::chrono::seconds(61));
        EXPECT_EQ(outcome(), (Outcome{.winner = winner, .reason = Reason::timeout})) << name;

        start_in(name, queen_up);
        ask(Resign{id(Color::white)});
        EXPECT_EQ(outcome(), (Outcome{.winner = winner, .reason = Reason::resignation})) << name;
    }
}

TEST_F(VariantGame, AnEndingIsToldInTheVariantsWords) {
    start_in("king_of_the_hill", "k7/8/8/8/8/4K3/8/8 w - - 0 1");
    play("Ke4");
    replay();
    EXPECT_EQ(state().reason, Reason::variant_end);
    EXPECT_THAT(state().ending.value(), testing::HasSubstr("centre"));
}

TEST_F(VariantGame, OneThatReachesTheLongestIsDrawnUnlessEveryClientKnowsItsVariant) {
    context_.longest_variant_game = 4;
    start_in("standard");
    play("e4 d5 exd5 Qxd5");
    EXPECT_EQ(outcome(), std::nullopt);

    start_in("crazyhouse");
    play("e4 d5 exd5 Qxd5");
    replay();
    EXPECT_EQ(outcome(), draw_by(Reason::variant_end));
    EXPECT_EQ(state().ending, "by the limit on a game's length");
}

TEST_F(VariantGame, AReplayHasThePockets) {
    start_in("crazyhouse");
    play("e4 d5 exd5 Qxd5 P@e4");
    const auto positions = replay_of(match().game(), 4)->positions;
    EXPECT_THAT(positions.at(0).fen, testing::HasSubstr("[Pp]"));
    EXPECT_THAT(positions.at(1).fen, testing::HasSubstr("[p]"));
    EXPECT_EQ(positions.at(1).move.value().uci, "P@e4");
}

TEST_F(VariantGame, WhereBlackBeginsItIsBlackWhoForfeitsABoard) {
    start_in("plusser", "rnuqkunr/pppppppp/8/8/8/8/PPPPPPPP/RNUQKUNR b KQkq - 0 1");
    ask(Annul{});
    EXPECT_EQ(tournaments::ending_of(match(), false).result, proto::BoardResult::black_forfeits);
}

TEST(StoredVariant, IsReadFromItsDefinitionWhichIsChecked) {
    const auto opened = [](const std::string& variant) {
        return decode_change(R"({"type":"opened","fen":"","private":true,"from_seek":false,"variant":)" + variant +
                             "}");
    };
    const auto camels = [](const std::string& moves) {
        return R"("camels","house":{"title":"Camels","start":"4k3/p7/8/8/8/8/P7/L3K3 w - - 0 1",)"
               R"("pieces":[{"letter":"L","name":"camel","moves":")" +
               moves + R"("}]})";
    };
    EXPECT_EQ(std::get<Opened>(opened(camels("C")).value()).variant->title(), "Camels");
    EXPECT_EQ(*std::get<Opened>(opened(R"("chess960")").value()).variant, Variant::chess960);
    EXPECT_FALSE(opened(camels("?")).has_value());
    EXPECT_FALSE(opened(R"("camels")").has_value());
}

}  // namespace
}  // namespace chess::server
