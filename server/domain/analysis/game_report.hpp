#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/engine/search/game_analysis.hpp"
#include "proto/analysis/requests.hpp"

// An engine's report on a game, as it is told and as it is stored.
namespace chess::server {

/// The analysis must be complete, and of that game.
proto::GameReport report_of(const Game& game, const GameAnalysis& analysis);

std::string encode_report(const proto::GameReport& report);
/// Nothing if the text is no report.
std::optional<proto::GameReport> decode_report(std::string_view stored);

}  // namespace chess::server
