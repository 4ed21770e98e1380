#pragma once

#include <cstddef>
#include <span>

namespace chess {

/// A hint that the object is about to be used. Among hundreds of games, each has left the processor's caches by its
/// next move, and its memory comes back sooner if it is asked for all at once than piece by piece.
template <class T>
void prefetch(const T& object) {
    constexpr std::size_t cache_line = 64;
    const auto bytes = std::as_bytes(std::span(&object, 1));
    for (std::size_t at = 0; at < bytes.size(); at += cache_line) __builtin_prefetch(&bytes[at]);
    __builtin_prefetch(&bytes.back());
}

}  // namespace chess
