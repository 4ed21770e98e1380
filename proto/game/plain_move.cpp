#include "proto/game/plain_move.hpp"

#include <algorithm>
#include <cstdint>

#include "common/base/text.hpp"

namespace chess::proto {

namespace {

/// Takes a line apart from the front.
class Scanner {
public:
    explicit Scanner(std::string_view line) : rest_(line) {}

    bool is_at_end() const { return rest_.empty(); }

    bool literal(std::string_view expected) {
        if (!rest_.starts_with(expected)) return false;
        rest_.remove_prefix(expected.size());
        return true;
    }

    /// As much as JSON writes unchanged between quotes.
    std::string_view plain_text() {
        return take(run_of([](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }));
    }

    /// Nothing for a leading zero, which JSON forbids, or for a number that does not fit.
    template <class Integer>
    std::optional<Integer> number() {
        const std::string_view digits = take(run_of([](char c) { return c >= '0' && c <= '9'; }));
        return digits.size() > 1 && digits.front() == '0' ? std::nullopt : text::to_integer<Integer>(digits);
    }

private:
    std::size_t run_of(const auto& belongs) const {
        return static_cast<std::size_t>(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::string_view rest_;
};

}  // namespace

std::optional<DecodedRequest> read_plain_move(std::string_view line) {
    Scanner scanner(line);
    if (!scanner.literal(R"({"type":"move","game":")")) return std::nullopt;
    PlayMove request{.game = GameCode(scanner.plain_text())};
    if (!scanner.literal(R"(","move":")")) return std::nullopt;
    request.move = scanner.plain_text();
    if (!scanner.literal("\"")) return std::nullopt;
    if (scanner.literal(R"(,"rev":)")) {
        request.rev = scanner.number<Revision>();
        if (!request.rev) return std::nullopt;
    }
    std::optional<RequestId> id;
    if (scanner.literal(R"(,"id":)")) {
        id = scanner.number<std::int64_t>();
        if (!id) return std::nullopt;
    }
    if (!scanner.literal("}") || !scanner.is_at_end()) return std::nullopt;
    return DecodedRequest{.id = std::move(id), .request = Request(std::move(request))};
}

}  // namespace chess::proto
