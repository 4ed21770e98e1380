#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include <termios.h>

#include "tests/harness/process.hpp"

struct VTerm;

namespace chess::test {

/// A program on a pseudo-terminal, with libvterm reading its output as an xterm would.
class PseudoTerminal {
public:
    struct Cell {
        int column;
        int row;
    };

    /// The environment adds to a UTF-8 locale, a 256-colour terminal and a temporary home.
    explicit PseudoTerminal(const Arguments& command, Environment environment = {}, int columns = 80, int rows = 24);
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal();

    Process& process() { return *process_; }
    void type(std::string_view bytes) const;
    void resize(int columns, int rows);

    /// Takes in what the program has written so far.
    std::string screen();
    const std::string& raw_output();
    bool has_output_within(std::chrono::milliseconds limit) const;
    void await(const std::string& wanted);
    void await_gone(const std::string& unwanted);
    int await_exit();

    /// Where the text begins on the screen, once it is there.
    Cell find(const std::string& wanted);

    /// What differs from how the terminal was at the start; empty if nothing.
    std::string leftovers();

private:
    void drain();
    std::string row_text(int row) const;

    TemporaryFolder home_;
    int master_ = -1;
    int slave_ = -1;
    termios original_{};
    std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_;
    std::string raw_;
    std::unique_ptr<Process> process_;
};

}  // namespace chess::test
