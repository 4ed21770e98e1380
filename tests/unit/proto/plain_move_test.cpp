#include "proto/game/plain_move.hpp"

#include <cstdint>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "common/base/text.hpp"

namespace chess::proto {
namespace {

/// A space at the end leaves the line to the library.
std::string as_the_library_reads(const std::string& line) {
    const DecodedRequest decoded = decode_request(line + ' ');
    return decoded.request ? encode(*decoded.request, decoded.id) : "refused";
}

TEST(PlainMove, IsWhatTheCodecWrites) {
    for (const auto& rev : {std::optional<Revision>(), std::optional<Revision>(0), std::optional<Revision>(41)}) {
        for (const auto& id : {std::optional<RequestId>(), std::optional<RequestId>(std::int64_t{7})}) {
            const std::string line = encode(PlayMove{GameCode("abc234"), "e7e8q", rev}, id);
            const auto read = read_plain_move(text::trim(line));
            ASSERT_TRUE(read) << line;
            EXPECT_EQ(encode(*read->request, read->id), line);
            EXPECT_FALSE(read_plain_move(std::string(text::trim(line)) + ' '));
        }
    }
}

TEST(PlainMove, AgreesWithTheLibraryWhateverByteIsChangedAddedOrLost) {
    const std::string usual = R"({"type":"move","game":"ABC234","move":"Nf3+","rev":10,"id":922337203685477580})";
    int read = 0;
    const auto compare = [&](const std::string& line) {
        const auto quick = read_plain_move(line);
        if (!quick) return;
        ++read;
        EXPECT_EQ(encode(*quick->request, quick->id), as_the_library_reads(line)) << line;
    };
    for (std::size_t at = 0; at <= usual.size(); ++at) {
        compare(usual.substr(0, at));
        compare(std::string(usual).erase(at, 1));
        for (int byte = 0; byte < 256; ++byte) {
            compare(std::string(usual).insert(at, 1, static_cast<char>(byte)));
            compare(std::string(usual).replace(at, 1, 1, static_cast<char>(byte)));
        }
    }
    EXPECT_GT(read, 1000);
}

}  // namespace
}  // namespace chess::proto
