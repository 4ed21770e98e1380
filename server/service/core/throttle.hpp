#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <vector>

#include "common/base/time.hpp"

namespace chess::server {

/// Allows each key so many strikes in any window of time, and remembers no key for much longer than that.
template <class Key>
class Throttle {
public:
    Throttle(std::size_t strikes, Millis window) : most_(strikes), window_(window) {}

    bool is_blocked(const Key& key, Instant now) const {
        const auto found = strikes_.find(key);
        return found != strikes_.end() && found->second.size() >= most_ && now < found->second.front() + window_;
    }

    void strike(const Key& key, Instant now) {
        if (now >= next_sweep_) {
            std::erase_if(strikes_, [&](const auto& entry) { return now >= entry.second.back() + window_; });
            next_sweep_ = now + window_;
        }
        std::vector<Instant>& times = strikes_[key];
        if (times.size() >= most_) times.erase(times.begin());
        times.push_back(now);
    }

    /// Takes back the latest strike, for an attempt that was counted before it turned out well.
    void pardon(const Key& key) {
        const auto found = strikes_.find(key);
        if (found == strikes_.end()) return;
        found->second.pop_back();
        if (found->second.empty()) strikes_.erase(found);
    }

private:
    std::size_t most_;
    Millis window_;
    std::map<Key, std::vector<Instant>> strikes_;  ///< The latest of each key, oldest first.
    Instant next_sweep_;
};

}  // namespace chess::server
