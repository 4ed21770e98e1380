#include "common/notation/uci.hpp"

#include <array>

#include "common/base/text.hpp"

namespace chess {

std::optional<MoveRequest> parse_uci(std::string_view text) {
    if (text.size() != 4 && (text.size() != 5 || !text::is_lower(text[4]))) return std::nullopt;
    const auto from = Square::parse(text.substr(0, 2));
    const auto to = Square::parse(text.substr(2, 2));
    if (to && text.size() == 4 && text[1] == '@' && text::is_upper(text[0]))
        return MoveRequest::drop(Kind(text[0]), *to);
    if (!from || !to) return std::nullopt;
    return MoveRequest{.from = *from, .to = *to, .promotion = text.size() == 5 ? Kind::parse(text[4]) : std::nullopt};
}

std::string to_uci(const MoveRequest& request) {
    const auto [from, to, promotion, dropped] = request;
    if (dropped) return {dropped->letter(), '@', to.file_letter(), to.rank_digit()};
    const std::array text{from.file_letter(), from.rank_digit(), to.file_letter(), to.rank_digit(),
                          promotion ? promotion->small_letter() : ' '};
    return promotion ? std::string(text.data(), 5) : std::string(text.data(), 4);
}

// A server writes some thirty of these for every move.
[[gnu::flatten]] std::string to_uci(Move move, const Variant& variant) {
    return to_uci(request_for(move, variant));
}

}  // namespace chess
