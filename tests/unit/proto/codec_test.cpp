#include "proto/codec.hpp"

#include <random>

#include <gmock/gmock.h>

#include "common/json/value.hpp"
#include "proto/core/line_framer.hpp"
#include "server/domain/match/report.hpp"
#include "tests/harness/paths.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/schema.hpp"

namespace chess::proto {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string nested(int levels) {
    const auto arrays = static_cast<std::size_t>(levels - 1);
    return R"({"type":"ping","x":)" + std::string(arrays, '[') + std::string(arrays, ']') + "}";
}

TEST(Codec, RefusesBadRequestsAndNamesTheField) {
    struct Case {
        std::string line;
        ErrorCode code;
        std::string words;
    };
    for (const Case& c : std::initializer_list<Case>{
             {"e4", ErrorCode::bad_json, "not JSON"},
             {"{\"type\":\"\xff\"}", ErrorCode::bad_json, "UTF-8"},
             {std::string(R"({"type":"ping"})") + '\0' + "x", ErrorCode::bad_json, "NUL"},
             {R"({"type":"ping","x":1e999})", ErrorCode::bad_json, "too large"},
             {nested(17), ErrorCode::bad_json, "16 levels"},
             {"[]", ErrorCode::bad_request, "object"},
             {"{}", ErrorCode::bad_request, "\"type\" is missing"},
             {R"({"type":"ping","id":1.5})", ErrorCode::bad_request, "\"id\""},
             {R"({"type":"fly"})", ErrorCode::unknown_type, "\"fly\""},
             {R"({"type":"join","game":7})", ErrorCode::bad_request, "\"game\" must be a string"},
             {R"({"type":"hello","protocol":true})", ErrorCode::bad_request, "\"protocol\""},
             {R"({"type":"create","color":"red"})", ErrorCode::bad_request, "random, white, black, both"},
             {R"({"type":"play_computer","level":9})", ErrorCode::bad_request, "from 1 to 8"},
             {R"({"type":"seek","clock":{"initial_ms":4294968296,"increment_ms":0}})", ErrorCode::bad_request,
              "clock.initial_ms"},
             {R"({"type":"move","game":"a","move":"e4","rev":18446744073709551615})", ErrorCode::bad_request,
              "\"rev\""},
         }) {
        const DecodedRequest decoded = decode_request(c.line);
        ASSERT_FALSE(decoded.request) << c.line;
        EXPECT_EQ(decoded.request.error().code, c.code) << c.line;
        EXPECT_THAT(decoded.request.error().message, HasSubstr(c.words));
    }
    EXPECT_TRUE(decode_request(nested(16)).request);
}

/// The library reads the line, would have written the same bytes, and the codec gets the message back.
template <class Message>
void expect_as_the_library_writes(const Message& event) {
    const std::string line = encode(event);
    EXPECT_EQ(nlohmann::ordered_json::parse(line).dump() + '\n', line);
    EXPECT_EQ(encode(std::get<Message>(decode_notice(line)->notice.value())), line);
}

TEST(Codec, WritesStatesAsTheLibraryWould) {
    std::mt19937 luck(1);
    for (int plies = 0; plies < 60; ++plies) {
        const server::Match match = test::random_match(luck, plies);
        State state = state_of(match, plies % 2 == 0 ? server::Detail::full : server::Detail::brief, {});
        expect_as_the_library_writes(state);
        state.legal = {"a2a3", "[", ""};
        state.offers = {{OfferKind::draw, Color::white}, {OfferKind::takeback, Color::black}};
        expect_as_the_library_writes(state);
    }
}

TEST(Codec, KeepsEveryByteOfAUsersTextAsText) {
    for (int byte = 0; byte < 256; ++byte) {
        const std::string words = std::string("a") + static_cast<char>(byte);
        expect_as_the_library_writes(Said{.from = {.name = words}, .text = words});
        EXPECT_EQ(json::Value::parse(encode(Said{.text = words}))["text"], byte < 128 ? words : "a\uFFFD");
    }
}

TEST(Codec, RepeatsAnyIdEvenOfARefusedRequest) {
    for (const std::string id : {"-7", "18446744073709551615", "\"a\""}) {
        EXPECT_EQ(encode(Done{}, decode_request(R"({"type":"join","id":)" + id + "}").id),
                  R"({"type":"ok","id":)" + id + "}\n");
    }
}

TEST(Codec, ReadsAnOkAsTheReplyOfItsRequest) {
    const std::string line = encode(JoinReply{GameCode("abc234"), Color::black}, 7);
    EXPECT_EQ(line, R"({"type":"ok","game":"abc234","color":"black","id":7})" + std::string("\n"));
    const Ok ok = std::get<Ok>(decode_notice(line)->notice.value());
    EXPECT_EQ(read_reply<Join::Reply>(ok)->color, Color::black);
    EXPECT_FALSE(read_reply<Seek::Reply>(ok)->bot);
    EXPECT_THAT(read_reply<GetPgn::Reply>(ok).error().message, HasSubstr("\"pgn\" is missing"));
}

TEST(Codec, ToleratesWhatANewerServerMaySay) {
    EXPECT_FALSE(decode_notice(R"({"type":"fireworks"})")->notice.has_value());
    const auto refusal = decode_notice(R"({"type":"error","code":"new_code","message":"No.","more":1})");
    EXPECT_EQ(std::get<Error>(refusal->notice.value()).message, "No.");
}

template <class... Types>
void expect_each_in_the_schema(const std::variant<Types...>& /*any*/) {
    const std::string schema = test::read_file(test::source_file("proto/schema.json"));
    const std::string manual = test::read_file(test::source_file("docs/protocol.md")) +
                               test::read_file(test::source_file("docs/club-protocol.md")) +
                               test::read_file(test::source_file("docs/learning-protocol.md"));
    for (const std::string_view type : {Types::type...}) {
        EXPECT_NE(schema.find(R"({"const": ")" + std::string(type) + "\"}"), std::string::npos) << type;
        EXPECT_NE(manual.find("`" + std::string(type) + "`"), std::string::npos) << type;
    }
}

TEST(Schema, AndTheManualKnowEveryMessageAndErrorCode) {
    expect_each_in_the_schema(Request());
    expect_each_in_the_schema(Notice());
    for (const ErrorCode code : values_of(ErrorCode{})) {
        EXPECT_EQ(test::schema_objections(json::Value::parse(encode(Error{code, "Why."}))), "");
        EXPECT_NE(test::read_file(test::source_file("docs/protocol.md")).find(name_of(code)), std::string::npos)
            << code;
    }
}

TEST(Schema, ObjectsToWrongAndUnlistedFields) {
    EXPECT_NE(test::schema_objections({{"type", "join"}}), "");
    EXPECT_NE(test::schema_objections({{"type", "ok"}, {"color", "red"}}), "");
    EXPECT_NE(test::schema_objections({{"type", "ok"}, {"surprise", 1}}), "");
}

TEST(LineFramer, GivesTheSameLinesHoweverTheBytesArrive) {
    const std::string stream = "\xEF\xBB\xBF one \r\n\n  \r\ntwo\nthr";
    for (std::size_t size = 1; size <= stream.size(); ++size) {
        LineFramer framer(8);
        std::vector<std::string> lines;
        for (std::size_t at = 0; at < stream.size(); at += size) {
            ASSERT_TRUE(framer.feed(stream.substr(at, size), [&](std::string_view line) { lines.emplace_back(line); }));
        }
        EXPECT_THAT(lines, ElementsAre("one", "two"));
    }
}

TEST(LineFramer, RefusesALongLineWithoutWaitingForItsEnd) {
    const auto ignore = [](std::string_view) {};
    EXPECT_TRUE(LineFramer(4).feed("1234\r\n1234", ignore));
    EXPECT_FALSE(LineFramer(4).feed("12345", ignore));
    EXPECT_FALSE(LineFramer(4).feed("12345\n", ignore));
}

}  // namespace
}  // namespace chess::proto
