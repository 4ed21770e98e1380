#pragma once

#include <string>

#include <fmt/format.h>

// What Lichess's specification says that a site sends, for the player Alice and her opponent Bob. Each object has a
// field that the specification does not. `more` is further fields, each with a comma after it.
namespace chess::test::lichess_json {

inline constexpr const char* account =
    R"({"id":"alice","username":"Alice","novelty":[1],"perfs":{"blitz":{"games":0,"rating":1500,"rd":500,"prog":0},)"
    R"("rapid":{"games":12,"rating":1640,"rd":90,"prog":-4},"storm":{"runs":1,"score":9},)"
    R"("kingOfTheHill":{"games":2,"rating":1380,"rd":210,"prog":0,"prov":true}}})";

inline constexpr const char* ten_minutes = R"("clock":{"initial":600000,"increment":0},)";

inline std::string progress(const std::string& moves, const std::string& more = "",
                            const std::string& status = "started") {
    return fmt::format(
        R"({{{}"type":"gameState","moves":"{}","wtime":590000,"btime":580000,"winc":0,"binc":0,"status":"{}","novelty":0.5}})",
        more, moves, status);
}

struct FullGame {
    std::string id = "AbCd1234";
    std::string state = progress("");
    std::string variant = "standard";
    std::string fen = "startpos";
    std::string more = ten_minutes;
    std::string white = R"({"id":"alice","name":"Alice","title":null,"rating":1640})";
    std::string black = R"({"id":"bob","name":"Bob","rating":1700,"provisional":true})";

    std::string line() const {
        return fmt::format(R"({{{}"type":"gameFull","id":"{}","variant":{{"key":"{}"}},"rated":false,"white":{},)"
                           R"("black":{},"initialFen":"{}","state":{},"novelty":{{}}}})"
                           "\n",
                           more, id, variant, white, black, fen, state);
    }
};

inline std::string listed(const std::string& id = "AbCd1234", const std::string& speed = "rapid",
                          const std::string& more = "") {
    return fmt::format(
        R"({{{}"gameId":"{}","fullId":"{}wxyz","color":"white","speed":"{}","variant":{{"key":"standard"}},)"
        R"("opponent":{{"id":"bob","username":"Bob","rating":1700}},"novelty":null}})",
        more, id, id, speed);
}

inline std::string playing(const std::string& games = "") {
    return fmt::format(R"({{"nbMyTurn":0,"nowPlaying":[{}]}})", games);
}

inline std::string game_event(const std::string& type, const std::string& game = listed()) {
    return fmt::format(R"({{"type":"{}","game":{}}})"
                       "\n",
                       type, game);
}

inline std::string challenge(bool from_alice, const std::string& more = "", const std::string& id = "AbCd1234") {
    const std::string alice = R"({"id":"alice","name":"Alice"})";
    const std::string bob = R"({"id":"bob","name":"Bob","rating":1700})";
    return fmt::format(
        R"({{{}"id":"{}","status":"created","challenger":{},"destUser":{},"variant":{{"key":"standard"}},)"
        R"("rated":false,"timeControl":{{"type":"clock","limit":300,"increment":3}},"color":"random"}})",
        more, id, from_alice ? alice : bob, from_alice ? bob : alice);
}

inline std::string challenge_event(const std::string& type, const std::string& object, const std::string& more = "") {
    return fmt::format(R"({{{}"type":"{}","challenge":{}}})"
                       "\n",
                       more, type, object);
}

/// Alice has lost it, as White.
inline std::string exported(const std::string& id = "AbCd1234", const std::string& more = "",
                            long created_at = 1'700'000'000'000) {
    return fmt::format(
        R"({{{}"id":"{}","rated":true,"variant":"standard","createdAt":{},"lastMoveAt":1700000100000,"status":"mate",)"
        R"("winner":"black","moves":"f3 e5 g4 Qh4#","clock":{{"initial":0,"increment":1,"totalTime":40}},"players":{{)"
        R"("white":{{"user":{{"id":"alice","name":"Alice"}},"rating":1640,"ratingDiff":-7}},)"
        R"("black":{{"user":{{"id":"bob","name":"Bob"}},"rating":1700,"ratingDiff":6}}}}}})"
        "\n",
        more, id, created_at);
}

}  // namespace chess::test::lichess_json
