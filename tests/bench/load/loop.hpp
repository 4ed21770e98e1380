#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <functional>
#include <stdexcept>

#include <asio/io_context.hpp>

#include "common/base/time.hpp"

namespace chess::load {

/// Runs the loop until the condition holds. Returns false if nothing at all happens for half a minute first.
inline bool run_until(asio::io_context& context, const std::function<bool()>& condition) {
    while (!condition()) {
        context.restart();
        if (context.run_one_for(std::chrono::seconds(30)) == 0) return false;
    }
    return true;
}

/// Waits until all from `first` on are at rest.
template <class Actor>
bool settle(asio::io_context& context, const std::deque<Actor>& actors, std::size_t first = 0) {
    return run_until(context, [&] {
        while (first < actors.size() && actors[first].is_at_rest()) ++first;
        return first == actors.size();
    });
}

/// Adds actors a few hundred at a time, so as not to overflow the server's queue of new connections.
template <class Actor>
void recruit(asio::io_context& context, std::deque<Actor>& actors, int count, const std::function<void(int)>& add) {
    for (int added = 0; added < count;) {
        const std::size_t first = actors.size();
        for (const int end = std::min(count, added + 250); added < end;) add(added++);
        if (!settle(context, actors, first)) throw std::runtime_error("the server does not answer");
    }
}

}  // namespace chess::load
