#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string>

#include "common/base/enums.hpp"
#include "common/base/label.hpp"
#include "common/base/text.hpp"
#include "common/base/time.hpp"
#include "common/chess/variant.hpp"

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

/// Names a variant, which whoever reads the message may not have.
class VariantName : public Label<struct VariantNameTag> {
public:
    VariantName() : VariantName(Variant::standard) {}
    explicit VariantName(std::string name) : Label(std::move(name)) {}
    // NOLINTNEXTLINE(google-explicit-constructor): a message is given a variant, and keeps its name.
    VariantName(const Variant& variant) : Label(std::string(variant.name())) {}

    /// Every client can show these two, whatever it says in `hello`.
    bool is_known_to_all() const { return str() == Variant::standard.name() || str() == Variant::chess960.name(); }

    friend auto operator<=>(const VariantName&, const VariantName&) = default;
};

/// A rating as people see it.
struct ShownRating {
    int value = 0;
    bool provisional = false;

    friend bool operator==(const ShownRating&, const ShownRating&) = default;

    static void fields(auto& self, auto& field) {
        field("value", self.value);
        field("provisional", self.provisional);
    }
};

struct PlayerInfo {
    PlayerId id;
    std::string name;
    bool account = false;
    bool bot = false;
    std::optional<ShownRating> rating;  ///< Only in a rated game or seek, as it stood at the start.

    friend bool operator==(const PlayerInfo&, const PlayerInfo&) = default;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field.if_set("account", self.account);
        field.if_set("bot", self.bot);
        field("rating", self.rating);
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

/// A kind of game that has a rating of its own: a pace of standard chess, or another variant, by its name.
class Category {
public:
    /// Those of every server, in the order in which they are shown. The speeds come first.
    enum Usual : std::uint8_t { bullet, blitz, rapid, classical, untimed, chess960, correspondence };
    static constexpr std::array<std::string_view, 7> usual_names{"bullet",  "blitz",    "rapid",         "classical",
                                                                 "untimed", "chess960", "correspondence"};

    // NOLINTNEXTLINE(google-explicit-constructor): `Category::blitz` is one.
    Category(Usual usual = blitz) : place_(usual), name_(usual_names.at(usual)) {}
    explicit Category(std::string name)
        : place_(static_cast<std::size_t>(std::ranges::find(usual_names, name) - usual_names.begin())),
          name_(std::move(name)) {}

    const std::string& str() const { return name_; }

    /// The variant of its games.
    VariantName variant() const {
        return place_ == chess960 || place_ == usual_names.size() ? VariantName(name_) : VariantName();
    }

    friend auto operator<=>(const Category&, const Category&) = default;

private:
    std::size_t place_;  ///< Among the usual ones, or after them.
    std::string name_;
};

inline std::string_view name_of(const Category& category) {
    return category.str();
}

/// The most days for a move of a correspondence game. Such a game has `days` in place of a clock.
inline constexpr int most_days_a_move = 14;

inline Category category_of(const VariantName& variant, const std::optional<TimeControl>& clock,
                            std::optional<int> days = std::nullopt) {
    if (!variant.is_known_to_all()) return Category(variant.str());
    if (days) return Category::correspondence;
    if (variant != Variant::standard) return Category::chess960;
    return clock ? static_cast<Category::Usual>(speed_of(*clock)) : Category::untimed;
}

enum class OfferKind : std::uint8_t { draw, takeback, rematch };

constexpr auto values_of(OfferKind /*any*/) {
    return values_up_to<OfferKind::rematch>();
}
constexpr std::string_view name_of(OfferKind kind) {
    return std::array{"draw", "takeback", "rematch"}.at(static_cast<std::size_t>(kind));
}

/// Why a challenge is declined: what is wrong with it, or with `rated`, `casual` and `standard` what would do instead.
enum class DeclineReason : std::uint8_t {
    later,
    too_fast,
    too_slow,
    time_control,
    rated,
    casual,
    standard,
    variant,
    no_bot,
    only_bot,
};

constexpr auto values_of(DeclineReason /*any*/) {
    return values_up_to<DeclineReason::only_bot>();
}
constexpr std::string_view name_of(DeclineReason reason) {
    return std::array{"later",  "too_fast", "too_slow", "time_control", "rated",
                      "casual", "standard", "variant",  "no_bot",       "only_bot"}
        .at(static_cast<std::size_t>(reason));
}

}  // namespace chess::proto
