#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

// LEMON's weighted matching behind plain types. This layer is C++17.
namespace chess::server::pairing {

using Vertex = std::size_t;

struct WeightedEdge {
    Vertex first = 0;
    Vertex second = 0;
    std::int64_t weight = 0;
};

/// A perfect matching of the greatest weight, with the dual solution that proves it so. That proof describes all the
/// others too: a perfect matching is as heavy exactly if none of its edges has slack, and it has as many edges inside
/// each blossom as there is room for.
class HeaviestMatching {
public:
    /// Nothing if the edges cannot cover all the vertices, which are numbered from 0.
    static std::optional<HeaviestMatching> of(std::size_t vertices, const std::vector<WeightedEdge>& edges);

    const std::vector<Vertex>& mates() const { return mates_; }

    /// How much heavier the edge would have to be for the proof to allow it.
    std::int64_t slack_of(const WeightedEdge& edge) const;

    /// How many blossoms hold both.
    std::size_t blossoms_around(Vertex first, Vertex second) const;

private:
    struct Blossom {
        int number = 0;
        std::int64_t value = 0;  ///< With the values of those around it.
    };

    std::vector<Vertex> mates_;
    std::vector<std::int64_t> values_;
    std::vector<std::vector<Blossom>> blossoms_;  ///< Those around each vertex, the outermost first.
};

}  // namespace chess::server::pairing
