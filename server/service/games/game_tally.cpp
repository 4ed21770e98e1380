#include "server/service/games/game_tally.hpp"

#include "server/domain/computer/computer_seat.hpp"
#include "server/service/accounts/tokens.hpp"

namespace chess::server {
namespace {

template <class Key>
void add_to_count(std::map<Key, int>& counts, const Key& key, int step) {
    counts[key] += step;
    if (counts[key] == 0) counts.erase(key);
}

template <class Key>
int count_under(const std::map<Key, int>& counts, const Key& key) {
    const auto found = counts.find(key);
    return found != counts.end() ? found->second : 0;
}

}  // namespace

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
    const bool is_news = is_live ? counted_.insert(match.code()).second : counted_.erase(match.code()) > 0;
    if (!is_news) return;
    const int step = is_live ? 1 : -1;
    const auto& address = match.terms().opened_from;
    if (address) add_to_count(by_address_, *address, step);
    if (const auto computer = computer_in(match)) {
        add_to_count(computer_by_player_, computer->opponent, step);
        if (address) add_to_count(computer_by_address_, *address, step);
    }
}

int GameTally::opened_from(const AddressTag& address) const {
    return count_under(by_address_, address);
}

int GameTally::against_computer(const AddressTag& address) const {
    return count_under(computer_by_address_, address);
}

int GameTally::against_computer(const PlayerId& player) const {
    return count_under(computer_by_player_, player);
}

std::vector<GameCode> GameTally::oldest_invitations(std::ptrdiff_t most) const {
    std::vector<GameCode> oldest;
    for (auto next = invitations_.begin(); next != invitations_.end() && std::ssize(oldest) < most; ++next)
        oldest.push_back(next->second);
    return oldest;
}

}  // namespace chess::server
