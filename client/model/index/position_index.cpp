#include "client/model/index/position_index.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <string_view>

#include "common/chess/repetition.hpp"

namespace chess::client {
namespace {

/// Keeps equal boards of different variants apart.
std::uint64_t salt_of(const Variant& variant) {
    return std::hash<std::string_view>()(variant.name());
}

std::uint32_t check_of(std::uint64_t key) {
    return static_cast<std::uint32_t>(key >> 32U);
}

std::size_t bucket_of(std::uint64_t key, const std::vector<std::uint32_t>& bucket_starts) {
    return key & (bucket_starts.size() - 2);
}

}  // namespace

PositionIndex::Part::Part(std::span<const MainLine> lines) : games_(lines.size()) {
    std::vector<std::uint64_t> keys;
    for (const MainLine& line : lines) {
        const std::uint64_t salt = salt_of(line.start.variant());
        Position position = line.start;
        keys.push_back(fingerprint(position) ^ salt);
        for (const Move move : line.moves) {
            MoveCommand(move).execute(position);
            keys.push_back(fingerprint(position) ^ salt);
        }
    }

    // A counting sort, which takes linear time and keeps the order within a bucket.
    constexpr std::size_t slots_a_bucket = 6;
    bucket_starts_.assign(std::bit_ceil(keys.size() / slots_a_bucket) + 1, 0);
    for (const std::uint64_t key : keys) ++bucket_starts_[bucket_of(key, bucket_starts_) + 1];
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    std::vector<std::uint32_t> next_free = bucket_starts_;
    slots_.resize(keys.size());
    auto key = keys.begin();
    for (std::size_t game = 0; game < lines.size(); ++game) {
        for (std::size_t ply = 0; ply <= lines[game].moves.size(); ++ply, ++key) {
            slots_[next_free[bucket_of(*key, bucket_starts_)]++] = {.check = check_of(*key),
                                                                    .game = static_cast<std::uint16_t>(game),
                                                                    .ply = static_cast<std::uint16_t>(ply)};
        }
    }
}

void PositionIndex::add(Part part) {
    games_ += part.games_;
    parts_.push_back(std::move(part));
}

void PositionIndex::renew(std::size_t game, const MainLines& lines) {
    std::size_t first = 0;
    for (Part& part : parts_) {
        if (game < first + part.games_) {
            part = Part(lines.range(first, part.games_));
            return;
        }
        first += part.games_;
    }
}

std::vector<PositionIndex::Visit> PositionIndex::visits(const Position& position) const {
    const std::uint64_t key = fingerprint(position) ^ salt_of(position.variant());
    std::vector<Visit> found;
    std::uint32_t first_game = 0;
    for (const Part& part : parts_) {
        const std::size_t bucket = bucket_of(key, part.bucket_starts_);
        for (std::size_t at = part.bucket_starts_[bucket]; at < part.bucket_starts_[bucket + 1]; ++at) {
            const Part::Slot& slot = part.slots_[at];
            const Visit visit{.game = first_game + slot.game, .ply = slot.ply};
            if (slot.check == check_of(key) && (found.empty() || found.back().game != visit.game))
                found.push_back(visit);
        }
        first_game += static_cast<std::uint32_t>(part.games_);
    }
    return found;
}

}  // namespace chess::client
