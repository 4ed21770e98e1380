#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// Where randomness comes from. The server's is cryptographic; a test's is seeded.
class Random {
public:
    virtual ~Random() = default;

    /// Uniform, from 0 up to but not including the bound.
    virtual std::uint32_t below(std::uint32_t bound) = 0;

    Color color() { return below(2) == 0 ? Color::white : Color::black; }
    GameCode game_code() { return GameCode(word(6)); }
    proto::TournamentCode tournament_code() { return proto::TournamentCode(word(5)); }
    /// Holds 69 bits, and is short enough for a string to copy without allocating.
    PlayerId player_id() { return PlayerId("p" + word(14)); }

    /// Holds 198 bits.
    proto::Token token() { return proto::Token(word(40)); }

    /// For the operator to pass on. Holds 79 bits.
    std::string password() { return word(16); }

private:
    /// Can be read aloud and copied by hand: it has none of 0, o, 1, i and l.
    std::string word(std::size_t length) {
        constexpr std::string_view alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
        std::string letters(length, ' ');
        for (char& letter : letters) letter = alphabet[below(alphabet.size())];
        return letters;
    }
};

}  // namespace chess::server
