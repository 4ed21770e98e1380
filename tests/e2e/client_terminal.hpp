#pragma once

#include <gmock/gmock.h>

#include "tests/support/pseudo_terminal.hpp"

namespace chess::test {

/// The real chess-client on a pseudo-terminal.
class ClientTerminal : public PseudoTerminal {
public:
    static constexpr std::string_view up = "\033OA";
    static constexpr std::string_view down = "\033OB";
    static constexpr std::string_view right = "\033OC";
    static constexpr std::string_view left = "\033OD";

    explicit ClientTerminal(Arguments arguments, Environment environment = {}, int columns = 80, int rows = 24)
        : PseudoTerminal(command(std::move(arguments)), std::move(environment), columns, rows) {}

    /// Waits for the player's turn, and makes the move with arrow keys and Enter.
    void move_by_arrows(std::string_view uci, bool as_white) {
        await("Your move");
        for (const std::string_view square : {uci.substr(0, 2), uci.substr(2, 2)}) {
            repeat(down, 7);
            repeat(left, 7);
            repeat(right, as_white ? square[0] - 'a' : 'h' - square[0]);
            repeat(up, as_white ? square[1] - '1' : '8' - square[1]);
            type("\r");
        }
    }

    void repeat(std::string_view key, int times) const {
        for (int i = 0; i < times; ++i) type(key);
    }

private:
    static Arguments command(Arguments arguments) {
        arguments.insert(arguments.begin(), program("chess-client"));
        return arguments;
    }
};

}  // namespace chess::test
