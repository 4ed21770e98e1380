#include "server/doors/lichess/shapes/terms.hpp"

#include <algorithm>
#include <array>

#include "common/notation/fen.hpp"
#include "common/variants/built_in.hpp"
#include "server/domain/computer/computer_seat.hpp"

namespace chess::server::lichess {
namespace {

struct KnownVariant {
    std::string_view ours;
    VariantJson theirs;
};

constexpr VariantJson from_position{"fromPosition", "From Position", "FEN"};

/// Bots choose their rules by these names, so they are part of the protocol.
constexpr std::array known_variants{
    KnownVariant{"standard", {"standard", "Standard", "Std"}},
    KnownVariant{"chess960", {"chess960", "Chess960", "960"}},
    KnownVariant{"crazyhouse", {"crazyhouse", "Crazyhouse", "Crazy"}},
    KnownVariant{"antichess", {"antichess", "Antichess", "Anti"}},
    KnownVariant{"atomic", {"atomic", "Atomic", "Atom"}},
    KnownVariant{"horde", {"horde", "Horde", "Horde"}},
    KnownVariant{"king_of_the_hill", {"kingOfTheHill", "King of the Hill", "KotH"}},
    KnownVariant{"racing_kings", {"racingKings", "Racing Kings", "Racing"}},
    KnownVariant{"three_check", {"threeCheck", "Three-check", "3check"}},
};

StatusJson status_after(Reason reason) {
    switch (reason) {
        case Reason::aborted: return {25, "aborted"};
        case Reason::checkmate: return {30, "mate"};
        case Reason::resignation: return {31, "resign"};
        case Reason::stalemate: return {32, "stalemate"};
        case Reason::abandonment: return {33, "timeout"};
        case Reason::timeout: return {35, "outoftime"};
        case Reason::variant_end: return {60, "variantEnd"};
        case Reason::agreement:
        case Reason::insufficient_material:
        case Reason::threefold_repetition:
        case Reason::fifty_moves: break;
    }
    return {34, "draw"};
}

}  // namespace

std::vector<std::string> names_of_lichess_variants() {
    std::vector<std::string> names;
    names.reserve(known_variants.size());
    for (const KnownVariant& variant : known_variants) names.emplace_back(variant.ours);
    return names;
}

std::optional<VariantName> variant_with_key(std::string_view key) {
    if (key == from_position.key) return VariantName();
    for (const auto& [ours, theirs] : known_variants) {
        if (theirs.key == key) return VariantName(std::string(ours));
    }
    return std::nullopt;
}

VariantJson variant_json(const VariantName& variant, bool has_own_start) {
    if (has_own_start && variant == VariantName()) return from_position;
    for (const auto& [ours, theirs] : known_variants) {
        if (ours == variant.str()) return theirs;
    }
    return {};
}

proto::Seek kind_of(const proto::State& game) {
    return {.clock = game.time_control, .variant = game.variant, .rated = game.rated, .days = game.days};
}

std::optional<std::string> initial_fen_of(const proto::State& game) {
    const Variant* variant = built_in_named(game.variant.str());
    const bool is_usual =
        variant != nullptr && variant->start_count() == 1 && game.start_fen == to_fen(variant->start());
    return is_usual ? std::nullopt : game.start_fen;
}

std::string_view speed_key(const proto::Seek& kind) {
    if (!kind.clock) return "correspondence";
    if (kind.clock->initial + 40 * kind.clock->increment < std::chrono::seconds(30)) return "ultraBullet";
    return name_of(speed_of(*kind.clock));
}

PerfJson PerfJson::of(const proto::Seek& kind) {
    if (kind.variant == VariantName()) return {std::string(speed_key(kind)), text::capitalized(speed_key(kind))};
    const VariantJson variant = variant_json(kind.variant);
    return {std::string(variant.key), std::string(variant.name)};
}

StatusJson StatusJson::of(const proto::State& game) {
    if (game.status == Status::waiting) return {10, "created"};
    return game.reason ? status_after(*game.reason) : StatusJson{20, "started"};
}

std::optional<Color> winner_of(const proto::State& game) {
    for (const Color color : both_colors) {
        if (game.result == result_of(win_for(color, Reason::checkmate))) return color;
    }
    return std::nullopt;
}

std::string_view source_of(const proto::State& game) {
    if (game.tournament) return game.tournament->arena ? "arena" : "swiss";
    for (const Color color : both_colors) {
        if (const auto& seat = game.seats[color]; seat && is_computer(seat->id)) return "ai";
    }
    return game.from_seek ? "lobby" : "friend";
}

}  // namespace chess::server::lichess
