#include "server/doors/listener/first_bytes.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess::server {

std::optional<WireProtocol> protocol_of(std::string_view start) {
    if (start.empty()) return std::nullopt;
    if (start.starts_with("SSH-")) return WireProtocol::ssh;
    if (!text::is_lower(text::to_lower(start.front()))) return WireProtocol::json_lines;

    const std::string_view line = start.substr(0, std::min(start.find('\n'), longest_undecided_start));
    if (line.size() == start.size() && line.size() < longest_undecided_start) return std::nullopt;
    const std::string_view after_method = line.substr(std::min(line.find(' '), line.size()));
    const bool is_request_line =
        after_method.starts_with(" /") || after_method.find(" HTTP/") != std::string_view::npos;
    return is_request_line ? WireProtocol::http : WireProtocol::json_lines;
}

}  // namespace chess::server
