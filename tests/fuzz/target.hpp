#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace chess::fuzz {

/// Each fuzzer defines this.
void try_input(std::string_view input);

/// A broken promise ends the run as a crash does, so that libFuzzer keeps the input.
inline void require(bool condition, std::string_view promise) {
    if (condition) return;
    std::cerr << "Broken: " << promise << '\n';
    std::abort();
}

}  // namespace chess::fuzz
