#pragma once

#include <string>

#include <termios.h>

namespace chess::client {

/// While this lives, a signal that kills the program, such as SIGSEGV or SIGABRT, first puts the terminal back.
/// There can be one at a time.
class CrashGuard {
public:
    /// The sequence undoes what the program has done to the screen. Only its first 256 bytes are kept.
    CrashGuard(const termios& original, const std::string& sequence);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    ~CrashGuard();
};

}  // namespace chess::client
