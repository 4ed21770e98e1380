#include "client/widgets/game/board_view.hpp"

#include <cmath>
#include <set>

#include "../client_fixture.hpp"
#include "common/chess/setup.hpp"
#include "tests/support/fairy_pieces.hpp"

namespace chess::client {
namespace {

using testing::HasSubstr;

constexpr std::array<std::pair<Size, Size>, 5> square_by_window{
    {{{60, 16}, {3, 1}}, {{80, 24}, {5, 2}}, {{90, 30}, {7, 3}}, {{120, 40}, {9, 4}}, {{200, 60}, {11, 5}}}};

constexpr std::array<Capabilities, 5> terminals{{{ColorDepth::full, Repertoire::unicode},
                                                 {ColorDepth::basic, Repertoire::unicode},
                                                 {ColorDepth::basic, Repertoire::console},
                                                 {ColorDepth::none, Repertoire::unicode},
                                                 {ColorDepth::none, Repertoire::ascii}}};

/// The cells that a click would take for this square.
std::vector<Point> points_of(const Canvas& canvas, Square square) {
    std::vector<Point> points;
    for (int y = 0; y < canvas.size().height; ++y) {
        for (int x = 0; x < canvas.size().width; ++x) {
            const Target target = canvas.target_at({x, y});
            if (const auto* found = std::get_if<Square>(&target); found != nullptr && *found == square)
                points.push_back({x, y});
        }
    }
    return points;
}

/// The characters of the board, without their colours.
std::string shapes_of(const BoardScene& scene, Size window, Capabilities terminal) {
    const Appearance look(terminal, {});
    Canvas canvas(window);
    BoardView(scene, layout_for(window, look), look).draw(canvas);
    const Rect board = layout_for(window, look).board;
    Canvas inside({board.width, board.height});
    inside.copy(canvas, board, {});
    return inside.text();
}

/// As WCAG defines it, for an entry of xterm's palette beyond the first sixteen.
double luminance(Ink ink) {
    const int index = ink.value();
    EXPECT_GE(index, 16) << "the first sixteen differ between terminals";
    const auto linear = [](int level) {
        return level <= 10 ? level / 255.0 / 12.92 : std::pow((level / 255.0 + 0.055) / 1.055, 2.4);
    };
    if (index >= 232) return linear(8 + 10 * (index - 232));
    const auto channel = [&](int step) { return linear(step == 0 ? 0 : 55 + 40 * step); };
    return 0.2126 * channel((index - 16) / 36) + 0.7152 * channel((index - 16) / 6 % 6) +
           0.0722 * channel((index - 16) % 6);
}

double contrast(Ink a, Ink b) {
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

TEST(Layout, TakesTheLargestSquaresThatFitAndCentresThem) {
    const Appearance look({}, {});
    for (const auto& [window, square] : square_by_window) EXPECT_EQ(layout_for(window, look).square, square);
    for (int width = smallest_screen.width; width <= 130; ++width) {
        for (int height = smallest_screen.height; height <= 50; ++height) {
            const Layout layout = layout_for({width, height}, look);
            const int right = layout.panel ? layout.panel->right() : layout.board.right();
            ASSERT_LE(std::abs((layout.board.x - 2) - (width - right)), 1) << width << "x" << height;
            ASSERT_TRUE(layout.board.x >= 2 && layout.board.y >= 0 && layout.footer.keys.y < height)
                << width << "x" << height;
            ASSERT_TRUE(!layout.panel || (layout.panel->y >= 0 && layout.panel->bottom() <= layout.footer.status.y));
        }
    }
    EXPECT_EQ(layout_for({60, 30}, look).square, (Size{7, 3}));
    EXPECT_FALSE(layout_for({60, 30}, look).panel) << "the panel gives way first";
}

using BoardScreen = ClientFixture;

TEST_F(BoardScreen, ShowsEachSizeEitherWayUpOnEachTerminal) {
    sit_as(Color::white);
    for (const Color bottom : both_colors) {
        for (const auto& [window, size] : square_by_window) {
            for (const Capabilities terminal : terminals) {
                const Canvas drawn = canvas(window, terminal);
                const Rect board = layout_for(window, Appearance(terminal, {})).board;
                EXPECT_EQ(std::get<Square>(drawn.target_at({board.x, board.bottom() - 1})),
                          bottom == Color::white ? "a1"_sq : "h8"_sq);
                EXPECT_EQ(std::get<Square>(drawn.target_at({board.right() - 1, board.y})),
                          bottom == Color::white ? "h8"_sq : "a1"_sq);
                EXPECT_THAT(drawn.text(), testing::AllOf(HasSubstr("alice"), HasSubstr("bob"), HasSubstr("Your move")));
            }
        }
        type("f");
    }
}

TEST_F(BoardScreen, TellsAllTwelvePiecesApartEverywhere) {
    // Each on a dark square.
    sit_as(Color::white, "1k1q1r1b/n1p5/8/8/8/8/1P1N4/K1Q1R1B1 w - - 0 1");
    for (const auto& [window, size] : square_by_window) {
        for (const Capabilities terminal : terminals) {
            const Canvas drawn = canvas(window, terminal);
            std::vector<std::vector<Cell>> seen;
            for (const Square square : game().present_position().occupied()) {
                std::vector<Cell> cells;
                const auto points = points_of(drawn, square);
                for (const Point point : points) {
                    const int row = point.y - points.front().y;
                    if (row == size.height / 2 || (size.height == 3 && row < 3)) cells.push_back(drawn.at(point));
                }
                EXPECT_EQ(std::ranges::count(seen, cells), 0) << square << " at width " << size.width;
                seen.push_back(cells);
            }
        }
    }
}

TEST(Marks, DifferByShape) {
    const Position position = standard_start();
    for (const auto& [window, size] : square_by_window) {
        for (const Capabilities terminal : terminals) {
            std::set<std::string> shapes{shapes_of({.position = position}, window, terminal)};
            for (const auto mark :
                 {&BoardScene::cursor, &BoardScene::selected, &BoardScene::targets, &BoardScene::captures,
                  &BoardScene::last_move, &BoardScene::check, &BoardScene::premove}) {
                BoardScene scene{.position = position};
                scene.*mark = "d2"_sq;
                EXPECT_TRUE(shapes.insert(shapes_of(scene, window, terminal)).second) << size.width;
            }
            EXPECT_TRUE(shapes.insert(shapes_of({.position = position, .targets = "d4"_sq}, window, terminal)).second)
                << size.width;
        }
    }
}

TEST(Themes, SetBothSidesOffFromEveryBackground) {
    for (const Theme theme : values_of(Theme{})) {
        const Palette palette = palette_for(theme, ColorDepth::full);
        for (const Shades& shades : {palette.square, palette.last_move, palette.selected, palette.check, palette.cursor,
                                     palette.premove, palette.goal, palette.blast}) {
            for (const Color color : both_colors) {
                EXPECT_GE(contrast(palette.piece[color].foreground, shades.light), 3) << name_of(theme) << ' ' << color;
                EXPECT_GE(contrast(palette.piece[color].foreground, shades.dark), 3) << name_of(theme) << ' ' << color;
            }
        }
    }
}

TEST(Pictures, ShowTheLetterOfAPieceWithoutOne) {
    const PieceSet pieces = test::fairy_set();
    const std::string shapes =
        shapes_of({.position = test::position("k7/8/8/8/8/8/8/K5U1 w - -", Variant::standard, pieces)}, {120, 40}, {});
    EXPECT_THAT(shapes, testing::AllOf(HasSubstr(" U "), HasSubstr("▄"), testing::Not(HasSubstr("♚"))));
}

TEST_F(BoardScreen, AsksThatPawnsBeDrawnAsText) {
    sit_as(Color::white);
    const Canvas drawn = canvas();
    EXPECT_TRUE(
        std::ranges::any_of(points_of(drawn, "a7"_sq), [&](Point p) { return drawn.at(p).text == U"♟\uFE0E"; }));
}

TEST_F(BoardScreen, KeepsItsLayoutUnderAnyName) {
    pace_ = usual_pace;
    sit_as(Color::white, test::start_fen, {.id = rival.id, .name = "棋士棋士棋士棋士棋士棋士e\u0301\033[2J棋士棋士"});
    const std::string text = screen();
    for (const std::string_view line : text::split(text, "\n")) EXPECT_EQ(text::width(line), 80) << line;
    EXPECT_THAT(text, HasSubstr(".. 10:00"));
    EXPECT_EQ(text.find('\033'), std::string::npos);
}

TEST_F(BoardScreen, AndEveryOtherScreenSurviveAnyWindow) {
    const auto draw_in_many_sizes = [this](const std::string& expected) {
        for (const Size size : {Size{0, 0}, {1, 1}, {39, 12}, {40, 11}})
            EXPECT_THAT(canvas(size).text(), testing::Not(HasSubstr(expected)));
        for (const Size size : {Size{40, 12}, {40, 60}, {200, 12}, {59, 19}, {80, 24}, {120, 40}}) {
            EXPECT_THAT(canvas(size).text(), HasSubstr(expected)) << size.width << "x" << size.height;
        }
    };
    draw_in_many_sizes("Play now");
    type("s");
    draw_in_many_sizes("Theme");
    type("q");
    sit_as(Color::white);
    draw_in_many_sizes("bob");
    type("?");
    draw_in_many_sizes("Cursor up");
    type("qq");
    draw_in_many_sizes("To return");
    EXPECT_THAT(canvas({30, 8}).text(), HasSubstr("Needs 40x12"));
}

}  // namespace
}  // namespace chess::client
