#include "client/widgets/pictures.hpp"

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

constexpr std::array<Sheet, 3> sheets{{
    {5, R"(
..#.. #.#.# ..... ..... ..... .....
.###. #.#.# #.#.# ..#.. ..##. .....
..#.. .###. ##### .#+#. .#### ..#..
##### ..#.. .###. .###. ##.## .###.
.###. .###. .###. ..#.. ..### .+#+.
.###. ##### ##### ##.## .#### .###.
)"},
    {7, R"(
...#... #..#..# ....... ...#... ...#.#. .......
..###.. #..#..# .#.#.#. ..##+.. ..####. .......
...#... ##.#.## .#####. .##+##. .#+#### ...#...
##.#.## .#####. ..##+.. .#####. ####### ..###..
####### .#####. ..##+.. ..###.. ##.###+ ..###..
.#####. ..+++.. ..##+.. ...#... ..####+ ...#...
.#####. .#####. .#####. .##.##. .#####+ .#####.
)"},
    {9, R"(
....#.... ..#.#.#.. ......... ....#.... ....#.#.. .........
...###... #.#.#.#.# .##.#.##. ...###... ...####.. .........
....#.... #.#.#.#.# .#######. ..###+#.. ..#+####. ....#....
.##.#.##. .#######. ..+++++.. ..##+##.. .######+. ...###...
####+#### .#######. ..#####.. ..#####.. ###.###+. ...###...
.###+###. ..#####.. ..#####.. ...###... ...####+. ....#....
..+++++.. ..+++++.. ..#####.. ...+++... ..#####+. ...###...
.#######. .#######. .#######. .###.###. .#######. ..#####..
)"},
}};

}  // namespace

std::optional<Picture> picture_for(char letter, Size square) {
    const auto* const sheet = std::ranges::find(sheets, square.width - 2, &Sheet::width);
    const std::size_t column = letters.find(letter);
    if (sheet == sheets.end() || column == std::string_view::npos) return std::nullopt;
    Picture picture;
    for (const std::string_view line : text::split(sheet->art, "\n"))
        picture.rows.push_back(text::split(line).at(column));
    return picture;
}

}  // namespace chess::client
