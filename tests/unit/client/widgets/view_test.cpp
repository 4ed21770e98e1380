#include "../client_fixture.hpp"

namespace chess::client {
namespace {

using testing::HasSubstr;
using View = ClientFixture;

constexpr Capabilities plain{.colors = ColorDepth::none, .repertoire = Repertoire::ascii};

TEST_F(View, PutsThePlayersOwnSideAtTheBottom) {
    sit_as(Color::black);
    const std::string text = screen();
    EXPECT_THAT(text, HasSubstr("h    g    f    e    d    c    b    a"));
    EXPECT_LT(text.find("bob"), text.find("alice"));
    EXPECT_LT(text.find(" 1   ♜"), text.find(" 8   ♜"));
}

TEST_F(View, MarksSquaresByShapeWithoutColourOrUnicode) {
    sit_as(Color::white);
    play("e4 d5");
    touch("e4"_sq);
    press({Key::left});
    const std::string text = canvas({80, 24}, plain).text();
    EXPECT_THAT(text, HasSubstr("x p x::*::"));
    EXPECT_THAT(text, HasSubstr("[:::]< P >"));
    EXPECT_TRUE(std::ranges::all_of(text, [](char c) { return c > 0; }));
}

TEST_F(View, ScrollsTheMoveListToTheLastMove) {
    sit_as(Color::white);
    play("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4");
    EXPECT_THAT(screen(), HasSubstr("15. g4"));
    EXPECT_THAT(screen(), testing::Not(HasSubstr(" 1. a3")));
}

TEST(Canvas, KeepsItsColumnsWithWideCombiningAndControlCharacters) {
    Canvas canvas({10, 1});
    canvas.write(canvas.bounds(), {{"棋e\u0301\033x", {}}});
    EXPECT_EQ(canvas.text(), "棋e\u0301\uFFFDx     \n");
    EXPECT_EQ(canvas.at({4, 0}).text, U"x");
    canvas.put({1, 0}, '|', {});
    EXPECT_EQ(canvas.at({0, 0}).text, U" ");
    canvas.write({0, 0, 5, 1}, {{"棋棋棋棋", {}}});
    EXPECT_EQ(canvas.text(), "棋 ..     \n");
}

TEST_F(View, TellsTheSidesApartWithoutColourWhateverTheBackground) {
    sit_as(Color::white);
    EXPECT_THAT(canvas({80, 24}, {.colors = ColorDepth::none}).text(),
                testing::AllOf(HasSubstr("K"), HasSubstr("q"), testing::Not(HasSubstr("♔"))));
}

}  // namespace
}  // namespace chess::client
