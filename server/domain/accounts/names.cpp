#include "server/domain/accounts/names.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "server/domain/computer/computer_seat.hpp"

namespace chess::server {

Result<std::string, Refusal> checked_name(const std::optional<std::string>& wanted) {
    const std::string name(wanted ? text::trim(*wanted) : "");
    if (name.empty()) return std::string("guest");
    if (text::printable(name) != name || text::trim(text::folded(name)).empty()) {
        return Refusal{ErrorCode::bad_request, "The field \"name\" must be visible text without control characters."};
    }
    if (text::decode(name).size() > proto::longest_name) {
        return Refusal{ErrorCode::bad_request,
                       fmt::format("The field \"name\" must be at most {} characters long.", proto::longest_name)};
    }
    return name;
}

Result<std::string, Refusal> checked_account_name(std::string_view wanted) {
    const std::string name = text::normalized(text::trim(wanted));
    const std::u32string characters = text::decode(name);
    const auto fits = [](char32_t c) { return text::is_letter_or_digit(c) || c == '-' || c == '_' || c == '.'; };
    if (characters.size() > proto::longest_name || !std::ranges::all_of(characters, fits) ||
        text::decode(key_of(name).str()).size() < 2 || !text::is_letter_or_digit(characters.front()) ||
        !text::is_letter_or_digit(characters.back())) {
        return Refusal{
            ErrorCode::bad_request,
            fmt::format("An account's \"name\" has 2 to {} letters or digits, and may have - _ . between them.",
                        proto::longest_name)};
    }
    const std::size_t last = name.find_last_not_of("0123456789");
    if (key_of(name) == key_of("guest") || (last != std::string::npos && name[last] == '-')) {
        return Refusal{ErrorCode::bad_request,
                       "That \"name\" looks like a guest's. Do not end it with a hyphen and a number, or "
                       "call yourself guest."};
    }
    if (looks_like_computer(name)) return Refusal{ErrorCode::name_taken, "That name is too like the computer's."};
    return name;
}

NameKey key_of(std::string_view name) {
    // Small letters of the Latin, Cyrillic and Greek alphabets that, or whose capitals, look like the ones below.
    constexpr std::u32string_view disguises = U"01i|ıавеѕіјкмнорстухԁӏαβεζηικμνορτυχ";
    constexpr std::u32string_view originals = U"ollllabesljkmhopctyxdlabezhlkmnoptyx";
    static_assert(disguises.size() == originals.size());
    std::u32string key;
    for (const char32_t c : text::decode(text::unaccented(name))) {
        if (const std::size_t at = disguises.find(c); at != std::u32string_view::npos) {
            key += originals[at];
        } else if (text::is_letter_or_digit(c) || c == '-') {
            key += c;
        }
    }
    return NameKey(text::encode(key));
}

bool is_same_name(std::string_view one, std::string_view other) {
    return text::folded(one) == text::folded(other);
}

std::string NamesInUse::free_variant_of(const std::string& wanted, bool is_registered) const {
    if (!is_registered && !holder_of(wanted)) return wanted;
    // Doubling finds a free number in a few steps even among thousands of guests; halving then keeps it small.
    const auto taken = [&](std::size_t number) { return holder_of(fmt::format("{}-{}", wanted, number)).has_value(); };
    std::size_t used = 1;
    std::size_t unused = 2;
    while (taken(unused)) {
        used = unused;
        unused *= 2;
    }
    while (unused - used > 1) {
        const std::size_t middle = (used + unused) / 2;
        if (taken(middle)) {
            used = middle;
        } else {
            unused = middle;
        }
    }
    return fmt::format("{}-{}", wanted, unused);
}

std::optional<PlayerId> NamesInUse::holder_of(std::string_view name) const {
    const std::string folded = text::folded(name);
    for (auto [next, end] = holdings_.equal_range(key_of(name)); next != end; ++next) {
        if (next->second.folded == folded) return next->second.player;
    }
    return std::nullopt;
}

std::vector<PlayerId> NamesInUse::holders_of_lookalikes(std::string_view name) const {
    std::vector<PlayerId> holders;
    for (auto [next, end] = holdings_.equal_range(key_of(name)); next != end; ++next)
        holders.push_back(next->second.player);
    return holders;
}

void NamesInUse::hold(const std::string& name, const PlayerId& player) {
    holdings_.emplace(key_of(name), Holding{text::folded(name), player});
}

void NamesInUse::release(const std::string& name, const PlayerId& player) {
    const auto [first, end] = holdings_.equal_range(key_of(name));
    const auto held = std::find_if(first, end, [&](const auto& entry) { return entry.second.player == player; });
    if (held != end) holdings_.erase(held);
}

}  // namespace chess::server
