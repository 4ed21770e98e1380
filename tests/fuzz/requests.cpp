// Bytes from a client: framing, and then each line as a request.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/codec.hpp"
#include "proto/core/line_framer.hpp"
#include "server/domain/accounts/names.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

namespace {

/// Nothing if a line is too long.
std::optional<std::vector<std::string>> frame(std::string_view bytes, std::size_t piece) {
    proto::LineFramer framer(600);
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        if (!framer.feed(bytes.substr(at, piece), [&](std::string_view line) { lines.emplace_back(line); }))
            return std::nullopt;
    }
    return lines;
}

void try_name(const std::string& wanted) {
    for (const auto& name : {server::checked_name(wanted), server::checked_account_name(wanted)})
        require(!name || text::printable(*name) == *name, "a name that is accepted is printable");
}

void try_request(std::string_view line) {
    const proto::DecodedRequest decoded = proto::decode_request(line);
    if (!decoded.request) {
        const auto reply = proto::decode_notice(proto::encode(decoded.request.error(), decoded.id));
        return require(reply && reply->id == decoded.id, "a refusal can be read, and repeats the id");
    }
    const std::string written = proto::encode(*decoded.request, decoded.id);
    const proto::DecodedRequest again = proto::decode_request(written);
    require(again.request && proto::encode(*again.request, again.id) == written, "a request survives the codec");
    if (const auto* hello = std::get_if<proto::Hello>(&*decoded.request)) try_name(hello->name.value_or(""));
}

}  // namespace

void try_input(std::string_view input) {
    const auto lines = frame(input, input.size());
    require(lines == frame(input, 1 + input.size() % 7), "lines do not depend on how the bytes arrive");
    for (const std::string& line : lines.value_or(std::vector{std::string(input)})) try_request(line);
}

}  // namespace chess::fuzz
