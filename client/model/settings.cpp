#include "client/model/settings.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "proto/core/address.hpp"

namespace chess::client {
namespace {

using Complaint = std::optional<std::string>;

template <NamedEnum Enum>
SettingField choice(std::string_view key, std::string_view label, Enum Settings::* member) {
    std::vector<std::string> names;
    for (const Enum value : values_of(Enum{})) names.emplace_back(name_of(value));
    return {.key = key,
            .label = label,
            .choices = names,
            .get = [member](const Settings& settings) { return std::string(name_of(settings.*member)); },
            .set = [member, names](Settings& settings, const std::string& value) -> Complaint {
                const auto chosen = from_name<Enum>(text::lowercase(value));
                if (!chosen) return fmt::format("one of {}", fmt::join(names, ", "));
                settings.*member = *chosen;
                return std::nullopt;
            }};
}

SettingField on_or_off(std::string_view key, std::string_view label, bool Settings::* member) {
    return {.key = key,
            .label = label,
            .choices = {"off", "on"},
            .is_switch = true,
            .get = [member](const Settings& settings) { return settings.*member ? "on" : "off"; },
            .set = [member](Settings& settings, const std::string& value) -> Complaint {
                const std::string word = text::lowercase(value);
                if (word != "on" && word != "true" && word != "off" && word != "false") return "true or false";
                settings.*member = word == "on" || word == "true";
                return std::nullopt;
            }};
}

SettingField free_text(std::string_view key, std::string_view label, std::string Settings::* member,
                       bool (*is_valid)(std::string_view), const std::string& expected) {
    return {.key = key,
            .label = label,
            .get = [member](const Settings& settings) { return settings.*member; },
            .set = [=](Settings& settings, const std::string& value) -> Complaint {
                if (!is_valid(text::trim(value))) return expected;
                settings.*member = text::trim(value);
                return std::nullopt;
            }};
}

SettingField level_field() {
    return {.key = "level",
            .label = "The computer's level",
            .choices = {"1", "2", "3", "4", "5", "6", "7", "8"},
            .get = [](const Settings& settings) { return std::to_string(settings.level.number()); },
            .set = [](Settings& settings, const std::string& value) -> Complaint {
                const int number = text::to_integer<int>(text::trim(value)).value_or(0);
                if (number != Level(number).number()) return "a number from 1 to 8";
                settings.level = Level(number);
                return std::nullopt;
            }};
}

bool is_one_line(std::string_view line) {
    return text::printable(line) == line;
}

bool is_address(std::string_view text) {
    return proto::Address::parse(text).has_value();
}
bool is_name(std::string_view name) {
    return text::printable(name) == name && text::decode(name).size() <= proto::longest_name;
}

}  // namespace

std::span<const SettingField> setting_fields() {
    static const std::vector<SettingField> fields{
        choice("theme", "Theme", &Settings::theme),
        choice("pieces", "Pieces", &Settings::pieces),
        on_or_off("bell", "Bell on your turn", &Settings::bell),
        on_or_off("auto-queen", "Always promote to a queen", &Settings::auto_queen),
        on_or_off("quick-entry", "Type moves without Enter", &Settings::quick_entry),
        on_or_off("rated", "Rated games, when logged in", &Settings::rated),
        on_or_off("private", "Keep rated games and challenges unlisted", &Settings::keeps_private),
        on_or_off("auto-flip", "Two at one keyboard: flip each move", &Settings::auto_flip),
        level_field(),
        free_text("engine", "Engine, with any arguments", &Settings::engine, is_one_line, "one line"),
        free_text("engine-options", "Its options: Threads=2, Hash=64", &Settings::engine_options, is_one_line,
                  "one line"),
        free_text("openings", "Opening names, from the next start", &Settings::openings, is_one_line, "one line"),
        free_text("server", "Server, from the next start", &Settings::server, is_address, "HOST or HOST:PORT"),
        free_text("name", "Name, from the next start", &Settings::name, is_name,
                  fmt::format("at most {} printable characters", proto::longest_name)),
    };
    return fields;
}

const SettingField* find_setting(std::string_view key) {
    const auto found = std::ranges::find(setting_fields(), text::as_key(key), &SettingField::key);
    return found != setting_fields().end() ? &*found : nullptr;
}

}  // namespace chess::client
