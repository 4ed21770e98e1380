#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"

// FIDE's Tournament Report File, with the lines XXR and XXC that pairing programs add.
namespace chess::server {

inline constexpr int most_trf_rounds = 99;

struct TrfError {
    std::string message;  ///< Printable. It starts with the line's number, if one line is at fault.
};

/// Takes a file's bytes, in UTF-8, UTF-16 or Latin-1. In the table, opponents agree on each game, and each row has
/// an entry for each round that has begun.
Result<Crosstable, TrfError> read_trf(std::string_view bytes);

struct TrfHeader {
    std::string name;
    std::string site;
    std::string time_control;
    std::string type;
    std::optional<WallTime> began;
    std::optional<WallTime> ended;
};

/// In UTF-8. Names are cut to 33 characters. A game in progress has a blank for its result.
std::string write_trf(const Crosstable& table, const TrfHeader& header, PairingSystem system);

}  // namespace chess::server
