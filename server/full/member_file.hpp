#pragma once

#include <filesystem>
#include <string_view>

#include "server/domain/club/member_list.hpp"

// A list of members in CSV, as spreadsheets save it. libcsv is under the LGPL, so the one-file client has none of this.
namespace chess::server {

/// From bytes in UTF-8, UTF-16 or Windows-1252. The delimiter is the one with which the header makes most sense.
Result<MemberList, ListProblems> parse_member_file(std::string_view bytes);

/// Writes each problem to `problems_out`, and then throws `std::runtime_error`. A file may have 1 MiB.
MemberList read_member_file(const std::filesystem::path& file, std::ostream& problems_out);

}  // namespace chess::server
