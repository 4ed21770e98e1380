#include "client/widgets/game/pictures.hpp"

#include <algorithm>
#include <array>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

/// Pictures side by side, as they are easiest to draw.
struct Sheet {
    int width;
    std::string_view art;
};

constexpr std::string_view letters = "KQRBNP";
constexpr std::size_t shield_column = letters.size();
constexpr std::size_t explosion_column = shield_column + 1;

constexpr std::array<Sheet, 3> sheets{{
    {5, R"(
..#.. #.#.# ..... ..... ..... ..... .###. ..#..
.###. #.#.# #.#.# ..#.. ..##. ..... ##### #.#.#
..#.. .###. ##### .#+#. .#### ..#.. ##### .###.
##### ..#.. .###. .###. ##.## .###. ##### .###.
.###. .###. .###. ..#.. ..### .+#+. .+#+. #.#.#
.###. ##### ##### ##.## .#### .###. ##### ..#..
)"},
    {7, R"(
...#... #..#..# ....... ...#... ...#.#. ....... ..###.. ...#...
..###.. #..#..# .#.#.#. ..##+.. ..####. ....... .#####. .#.#.#.
...#... ##.#.## .#####. .##+##. .#+#### ...#... ####### ..###..
##.#.## .#####. ..##+.. .#####. ####### ..###.. ####### #######
####### .#####. ..##+.. ..###.. ##.###+ ..###.. ####### ..###..
.#####. ..+++.. ..##+.. ...#... ..####+ ...#... ..+++.. .#.#.#.
.#####. .#####. .#####. .##.##. .#####+ .#####. .#####. ...#...
)"},
    {9, R"(
....#.... ..#.#.#.. ......... ....#.... ....#.#.. ......... ...###... ....#....
...###... #.#.#.#.# .##.#.##. ...###... ...####.. ......... ..#####.. .#..#..#.
....#.... #.#.#.#.# .#######. ..###+#.. ..#+####. ....#.... .#######. ..#####..
.##.#.##. .#######. ..+++++.. ..##+##.. .######+. ...###... .#######. ...###...
####+#### .#######. ..#####.. ..#####.. ###.###+. ...###... .#######. #########
.###+###. ..#####.. ..#####.. ...###... ...####+. ....#.... ..#####.. ..#####..
..+++++.. ..+++++.. ..#####.. ...+++... ..#####+. ...###... ...+++... .#..#..#.
.#######. .#######. .#######. .###.###. .#######. ..#####.. .#######. ....#....
)"},
}};

std::optional<Picture> picture_in(std::size_t column, int width) {
    const auto* const sheet = std::ranges::find(sheets, width, &Sheet::width);
    if (sheet == sheets.end()) return std::nullopt;
    Picture picture{.needs_letter = column == shield_column};
    for (const std::string_view line : text::split(sheet->art, "\n"))
        picture.rows.push_back(text::split(line).at(column));
    return picture;
}

}  // namespace

std::optional<Picture> picture_for(char letter, Size square) {
    return picture_in(std::min(letters.find(letter), shield_column), square.width - 2);
}

std::optional<Picture> explosion_picture(Size square) {
    return picture_in(explosion_column, square.width - 2);
}

void Picture::paint(Pixels& pixels, Rect area, Ink body, Ink shading) const {
    const int top = area.y + (area.height - height() + 1) / 2;
    const int left = area.x + (area.width - width()) / 2;
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            if (at(x, y) != '.') pixels.fill({left + x, top + y, 1, 1}, at(x, y) == '#' ? body : shading);
        }
    }
}

}  // namespace chess::client
