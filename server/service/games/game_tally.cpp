#include "server/service/games/game_tally.hpp"

#include "server/service/accounts/tokens.hpp"

namespace chess::server {

std::optional<AddressTag> tag_of(const Origin& origin) {
    // Tags are stored for good. With 20 bits, 4,096 IPv4 addresses share each, and two given ones hardly ever do.
    constexpr std::size_t hex_digits = 5;
    if (origin.trusted) return std::nullopt;
    return AddressTag(hash_of(proto::Token(origin.address)).str().substr(0, hex_digits));
}

Changes counted_against(const Origin& origin, Changes opening) {
    std::get<Opened>(opening.front()).opened_from = tag_of(origin);
    return opening;
}

void GameTally::update(const Match& match, bool is_live) {
    if (is_live && match.status() == Status::waiting) {
        invitations_.emplace(match.opened_at(), match.code());
    } else {
        invitations_.erase({match.opened_at(), match.code()});
    }
    const auto& address = match.terms().opened_from;
    if (is_live) {
        if (counted_.insert(match.code()).second && address) ++by_address_[*address];
    } else if (counted_.erase(match.code()) > 0 && address && --by_address_[*address] == 0) {
        by_address_.erase(*address);
    }
}

int GameTally::opened_from(const AddressTag& address) const {
    const auto found = by_address_.find(address);
    return found != by_address_.end() ? found->second : 0;
}

std::vector<GameCode> GameTally::oldest_invitations(std::ptrdiff_t most) const {
    std::vector<GameCode> oldest;
    for (auto next = invitations_.begin(); next != invitations_.end() && std::ssize(oldest) < most; ++next)
        oldest.push_back(next->second);
    return oldest;
}

}  // namespace chess::server
