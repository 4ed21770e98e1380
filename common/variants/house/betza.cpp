#include "common/variants/house/betza.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace chess {
namespace {

constexpr auto leaps_by_atom = std::to_array<std::pair<char, Step>>({{'W', {1, 0}},
                                                                     {'F', {1, 1}},
                                                                     {'D', {2, 0}},
                                                                     {'N', {2, 1}},
                                                                     {'A', {2, 2}},
                                                                     {'H', {3, 0}},
                                                                     {'C', {3, 1}},
                                                                     {'Z', {3, 2}},
                                                                     {'G', {3, 3}}});

/// One part as it is written: "mR2" is modifiers, an atom and a range.
struct WrittenPart {
    std::string_view whole;
    std::string_view modifiers;
    std::string_view atom;  ///< One character, perhaps doubled.
    std::string_view range;

    bool has(char modifier) const { return modifiers.find(modifier) != std::string_view::npos; }
    bool is_on(std::string_view atoms) const { return atoms.find(atom.front()) != std::string_view::npos; }
};

/// Takes the first part off the notation, which is ASCII.
WrittenPart take_part(std::string_view& notation) {
    const auto modifiers =
        static_cast<std::size_t>(std::ranges::find_if_not(notation, text::is_lower) - notation.begin());
    const std::string_view rest = notation.substr(modifiers);
    const std::string_view atom = rest.substr(0, rest.size() > 1 && rest[1] == rest[0] ? 2 : 1);
    const std::string_view after = rest.substr(atom.size());
    const std::string_view range = after.substr(0, after.find_first_not_of("0123456789"));
    const std::string_view whole = notation.substr(0, modifiers + atom.size() + range.size());
    notation.remove_prefix(whole.size());
    return {.whole = whole, .modifiers = whole.substr(0, modifiers), .atom = atom, .range = range};
}

/// The simple atoms that this one stands for.
std::string_view expansion_of(const WrittenPart& part) {
    if (part.is_on("KQ")) return "WF";
    if (part.is_on("RB")) return part.is_on("R") ? "W" : "F";
    return part.atom.substr(0, 1);
}

int range_of(const WrittenPart& part) {
    if (!part.range.empty()) return std::min(part.range.front() - '0', BetzaPart::unlimited);
    return part.atom.size() == 2 || part.is_on("RBQ") ? BetzaPart::unlimited : 1;
}

std::optional<std::string> flaw_in_atom(const WrittenPart& part) {
    if (part.atom.empty()) return "it lacks a capital to say how it goes";
    if (!part.is_on("WFDNAHCZGKRBQ"))
        return fmt::format("{} is none of W F D N A H C Z G K R B Q", text::quoted(part.atom.substr(0, 1)));
    if (part.atom.size() == 2 && part.is_on("RBQ")) return fmt::format("{} rides without being doubled", part.atom[0]);
    if (part.range.size() > 1 || part.range == "0") return "a range is one digit, from 1";
    return std::nullopt;
}

std::optional<std::string> flaw_in_modifiers(const WrittenPart& part) {
    for (const char modifier : part.modifiers) {
        if (std::string_view("mcfbnpg").find(modifier) == std::string_view::npos)
            return fmt::format("\"{}\" is none of m c f b n p g", modifier);
        if (std::ranges::count(part.modifiers, modifier) > 1) return fmt::format("{} is there twice", modifier);
    }
    const bool rides = range_of(part) > 1;
    if ((part.has('f') || part.has('b')) && !part.is_on("WFRB")) return "f and b go only with W, F, R and B";
    if (part.has('n') && (rides || !part.is_on("NDA"))) return "n goes only with a single N, D or A";
    if ((part.has('p') || part.has('g')) && !rides) return "p and g go only with a ride, such as R or NN";
    if (part.has('p') && part.has('g')) return "p and g do not go together";
    return std::nullopt;
}

BetzaPart meaning_of(const WrittenPart& written, char atom) {
    BetzaPart part{.leap = std::ranges::find(leaps_by_atom, atom, &std::pair<char, Step>::first)->second,
                   .range = range_of(written),
                   .only_moves = written.has('m') && !written.has('c'),
                   .only_captures = written.has('c') && !written.has('m'),
                   .forward = written.has('f'),
                   .backward = written.has('b'),
                   .can_be_blocked = written.has('n')};
    if (written.has('p')) part.hop = BetzaPart::Hop::any_distance;
    if (written.has('g')) part.hop = BetzaPart::Hop::just_behind;
    return part;
}

}  // namespace

Steps BetzaPart::steps(Color color) const {
    Steps allowed = all_reflections(leap);
    if (!forward && !backward) return allowed;
    std::erase_if(allowed, [&](Step step) {
        const int advance = step.ranks * chess::forward(color);
        return advance == 0 || !(advance > 0 ? forward : backward);
    });
    return allowed;
}

Result<Betza, std::string> parse_betza(std::string_view notation) {
    if (notation.empty()) return std::string("its moves are empty");
    if (notation.size() > longest_betza) return fmt::format("its moves are longer than {} characters", longest_betza);
    if (std::ranges::any_of(notation, [](char c) { return c <= ' ' || c > '~'; }))
        return fmt::format("its moves {} have a space or a foreign character", text::quoted(notation));

    Betza parts;
    while (!notation.empty()) {
        const WrittenPart written = take_part(notation);
        auto flaw = flaw_in_atom(written);
        if (!flaw) flaw = flaw_in_modifiers(written);
        if (flaw) return fmt::format("the part {} is unknown notation: {}", text::quoted(written.whole), *flaw);
        for (const char atom : expansion_of(written)) parts.push_back(meaning_of(written, atom));
    }
    return parts;
}

}  // namespace chess
