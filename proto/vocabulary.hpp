#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "common/base/enums.hpp"
#include "common/base/label.hpp"
#include "common/base/text.hpp"
#include "common/base/time.hpp"

// The things that messages speak of.
namespace chess::proto {

inline constexpr int protocol_version = 1;
inline constexpr std::uint16_t default_port = 6464;

inline constexpr std::size_t longest_name = 32;  ///< In characters, before any suffix.

inline constexpr std::size_t longest_chat_line = 140;

/// A client that asks for heartbeats is probed this often, and either side gives up after this much silence.
inline constexpr std::chrono::seconds probe_interval{5};
inline constexpr std::chrono::seconds longest_silence{15};

using PlayerId = Label<struct PlayerIdTag>;

/// A secret that resumes a player. Never log one.
using Token = Label<struct TokenTag>;

/// Counts the changes to a game.
using Revision = std::int64_t;

/// The short name of a game. Letter case and surrounding blanks do not matter.
class GameCode : public Label<struct GameCodeTag> {
public:
    GameCode() = default;
    explicit GameCode(std::string_view code) : Label(text::lowercase(text::trim(code))) {}
};

struct PlayerInfo {
    PlayerId id;
    std::string name;

    friend bool operator==(const PlayerInfo&, const PlayerInfo&) = default;
    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
    }
};

struct TimeControl {
    static constexpr Millis shortest = std::chrono::seconds(1);
    static constexpr Millis longest = std::chrono::hours(3);
    static constexpr Millis largest_increment = std::chrono::minutes(3);

    Millis initial{};
    Millis increment{};

    friend auto operator<=>(const TimeControl&, const TimeControl&) = default;
    static void fields(auto& self, auto& field) {
        field.within("initial_ms", self.initial, shortest, longest);
        field.within("increment_ms", self.increment, Millis::zero(), largest_increment);
    }
};

enum class Speed : std::uint8_t { bullet, blitz, rapid, classical };

constexpr std::string_view name_of(Speed speed) {
    return std::array{"bullet", "blitz", "rapid", "classical"}.at(static_cast<std::size_t>(speed));
}

/// Goes by the time that a side has for forty moves.
constexpr Speed speed_of(const TimeControl& control) {
    const Millis total = control.initial + 40 * control.increment;
    if (total < std::chrono::seconds(180)) return Speed::bullet;
    if (total < std::chrono::seconds(480)) return Speed::blitz;
    return total < std::chrono::seconds(1500) ? Speed::rapid : Speed::classical;
}

enum class OfferKind : std::uint8_t { draw, takeback, rematch };

constexpr auto values_of(OfferKind /*any*/) {
    return values_up_to<OfferKind::rematch>();
}
constexpr std::string_view name_of(OfferKind kind) {
    return std::array{"draw", "takeback", "rematch"}.at(static_cast<std::size_t>(kind));
}

}  // namespace chess::proto
