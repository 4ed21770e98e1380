#include <algorithm>
#include <array>
#include <stdexcept>

#include "common/chess/setup.hpp"

namespace chess {
namespace {

/// The pieces start shuffled, the same for both sides.
class Chess960 final : public Variant {
public:
    constexpr Chess960() noexcept : Variant({.castling = CastlingStyle::from_anywhere}) {}

    std::string_view name() const override { return "chess960"; }
    std::vector<std::string_view> other_names() const override { return {"*960", "fischer*", "frc", "freestyle*"}; }
    std::string engine_name() const override { return standard.engine_name(); }
    std::string rules() const override {
        return "The pieces start in one of 960 orders, the same for both sides. To castle, move the king onto its "
               "rook: both end where they would in standard chess.";
    }

    int start_count() const override { return chess960_start_count; }
    Position numbered_start(int number) const override { return chess960_start(number); }
};

constinit const Chess960 shuffled_chess;

}  // namespace

constinit const Variant& Variant::chess960 = shuffled_chess;

Position chess960_start(int number) {
    if (number < 0 || number >= chess960_start_count) throw std::out_of_range("no such Chess960 start");
    // The number's digits, in mixed radix, place each bishop, then the queen, then the other five.
    constexpr std::array<std::string_view, 10> last_five{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR",
                                                         "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"};
    const auto digits = static_cast<std::size_t>(number);
    const std::size_t light_bishop = digits % 4 * 2 + 1;
    const std::size_t dark_bishop = digits / 4 % 4 * 2;

    std::string rank(last_five.at(digits / 96));
    rank.insert(digits / 16 % 6, 1, 'Q');
    rank.insert(std::min(light_bishop, dark_bishop), 1, 'B');
    rank.insert(std::max(light_bishop, dark_bishop), 1, 'B');
    return start_with(rank, Variant::chess960);
}

}  // namespace chess
