#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "proto/core/vocabulary.hpp"

// Time controls and clock readings as players write them.
namespace chess::client {

/// A time control, or none for an untimed game.
using Pace = std::optional<proto::TimeControl>;

inline constexpr proto::TimeControl usual_pace{.initial = std::chrono::minutes(10)};

/// From the fastest to untimed.
std::span<const Pace> pace_presets();

/// The preset after that one, or before it. The direction is 1 or -1.
Pace next_pace(const Pace& pace, int direction);

/// Reads minutes and seconds of increment, as in "5+3", "0.5+0", "25s+0" or "15", or "untimed". The error is a
/// sentence.
Result<Pace, std::string> parse_pace(std::string_view text);

/// "5+3" or "untimed", which `parse_pace` reads. A time that is not whole quarters of a minute is as in "25s+0".
std::string pace_text(const Pace& pace);

/// "5+3 blitz" or "untimed".
std::string describe(const Pace& pace);

/// Reads a number of days, as in "3d" or "3 days".
std::optional<int> parse_days(std::string_view text);

/// "1 day" or "3 days", for any such noun.
std::string count_text(std::int64_t count, std::string_view noun);

/// In its two largest units: "2d 5h", "5h 12m" or "12m".
std::string span_text(Millis left);

/// In whole seconds, as "4:07", or from an hour up as `span_text` does.
std::string countdown_text(Millis left);

/// "1:30:00", "4:07", and under twenty seconds "0:09.4".
std::string clock_text(Millis left);

/// How long `clock_text` stays the same on a running clock.
Millis time_to_next_digit(Millis left);

/// Whether to warn: an eighth of the initial time is left, but at least ten seconds and at most sixty.
bool is_low(Millis left, const proto::TimeControl& control);

}  // namespace chess::client
