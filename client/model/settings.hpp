#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/enums.hpp"
#include "common/engine/search/level.hpp"

namespace chess::client {

enum class Theme : std::uint8_t { wood, ocean, moss, plum, colour_blind };

constexpr auto values_of(Theme /*any*/) {
    return values_up_to<Theme::colour_blind>();
}
constexpr std::string_view name_of(Theme theme) {
    return std::array{"wood", "ocean", "moss", "plum", "colour-blind"}.at(static_cast<std::size_t>(theme));
}

/// Each falls back to the next where the squares are too small for it or the terminal cannot draw it.
enum class PieceStyle : std::uint8_t { pictures, glyphs, letters };

constexpr auto values_of(PieceStyle /*any*/) {
    return values_up_to<PieceStyle::letters>();
}
constexpr std::string_view name_of(PieceStyle style) {
    return std::array{"pictures", "glyphs", "letters"}.at(static_cast<std::size_t>(style));
}

struct Settings {
    Theme theme = Theme::wood;
    PieceStyle pieces = PieceStyle::pictures;
    bool bell = false;
    bool auto_queen = false;
    bool quick_entry = false;
    std::string server;  ///< These two are empty for the built-in default.
    std::string name;
    bool rated = false;
    bool keeps_private = false;
    bool auto_flip = false;
    Level level;
    std::string engine;
    std::string engine_options;
    std::string openings;  ///< A file or a folder. Empty for the installed book.

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// One setting as text. The screen, the file and the `set` command all go through these.
struct SettingField {
    std::string_view key;
    std::string_view label;
    std::vector<std::string> choices;  ///< Empty if any text will do.
    bool is_switch = false;
    std::function<std::string(const Settings&)> get;

    /// Returns what was expected, and changes nothing, if the value will not do.
    std::function<std::optional<std::string>(Settings&, const std::string&)> set;

    /// Those that are free text name an engine, a server or a user of the player's own machine.
    bool is_portable() const { return !choices.empty(); }
};

std::span<const SettingField> setting_fields();

/// Null if there is none. An underscore may stand for a hyphen.
const SettingField* find_setting(std::string_view key);

}  // namespace chess::client
