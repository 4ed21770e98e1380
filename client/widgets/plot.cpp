#include "client/widgets/plot.hpp"

#include <cmath>

namespace chess::client {
namespace {

/// Between the two nearest values, for a share of the way from 0 to 1.
double value_at(const std::vector<double>& values, double share) {
    const double place = share * static_cast<double>(values.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return std::lerp(values[before], values[std::min(before + 1, values.size() - 1)],
                     place - static_cast<double>(before));
}

}  // namespace

void Plot::draw(Canvas& canvas, Rect area, const Appearance& look) const {
    if (values.empty() || area.width < 2 || area.height < 1) return;
    const std::array shapes{U' ', look.either(U'▄', '.'), look.either(U'▀', '\''), look.either(U'█', '|')};

    // In half rows from the bottom.
    const auto height_at = [&](int column) {
        const double share =
            (value_at(values, static_cast<double>(column) / (area.width - 1)) - lowest) / (highest - lowest);
        return std::clamp(static_cast<int>(std::lround(share * area.height * 2 - (filled ? 1 : 0.5))), filled ? -1 : 0,
                          area.height * 2 - 1);
    };
    for (int column = 0; column < area.width; ++column) {
        const int here = height_at(column);
        const int before = height_at(std::max(column - 1, 0));
        const auto is_inked = [&](int half) {
            return filled ? half <= here : half == here || (half - before) * (half - here) < 0;
        };
        for (int row = 0; row < area.height; ++row) {
            canvas.put({area.x + column, area.bottom() - 1 - row},
                       shapes.at((is_inked(2 * row) ? 1U : 0U) + (is_inked(2 * row + 1) ? 2U : 0U)), style);
        }
    }
}

}  // namespace chess::client
