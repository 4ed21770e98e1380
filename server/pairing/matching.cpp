#include "server/pairing/matching.hpp"

#include <algorithm>

#define LEMON_ONLY_TEMPLATES  // Then there is no library to link.
#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace chess::server::pairing {
namespace {

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<std::int64_t>;
using Solver = lemon::MaxWeightedPerfectMatching<Graph, Weights>;

Graph::Node node_of(Vertex vertex) {
    return Graph::nodeFromId(static_cast<int>(vertex));
}

Vertex vertex_of(Graph::Node node) {
    return static_cast<Vertex>(Graph::id(node));
}

}  // namespace

std::optional<HeaviestMatching> HeaviestMatching::of(std::size_t vertices, const std::vector<WeightedEdge>& edges) {
    Graph graph;
    for (Vertex vertex = 0; vertex < vertices; ++vertex) graph.addNode();
    for (const WeightedEdge& edge : edges) graph.addEdge(node_of(edge.first), node_of(edge.second));
    Weights weights(graph);
    for (std::size_t i = 0; i < edges.size(); ++i) weights[Graph::edgeFromId(static_cast<int>(i))] = edges[i].weight;

    Solver solver(graph, weights);
    if (!solver.run()) return std::nullopt;

    HeaviestMatching found;
    for (Vertex vertex = 0; vertex < vertices; ++vertex) {
        found.mates_.push_back(vertex_of(solver.mate(node_of(vertex))));
        found.values_.push_back(solver.nodeValue(node_of(vertex)));
    }
    // LEMON lists a blossom after those inside it. One without a value binds nothing.
    found.blossoms_.resize(vertices);
    for (int number = solver.blossomNum() - 1; number >= 0; --number) {
        const std::int64_t value = solver.blossomValue(number);
        if (value == 0) continue;
        for (Solver::BlossomIt node(solver, number); node != lemon::INVALID; ++node) {
            std::vector<Blossom>& around = found.blossoms_[vertex_of(node)];
            around.push_back({number, value + (around.empty() ? 0 : around.back().value)});
        }
    }
    return found;
}

std::int64_t HeaviestMatching::slack_of(const WeightedEdge& edge) const {
    const std::size_t shared = blossoms_around(edge.first, edge.second);
    const std::int64_t of_blossoms = shared == 0 ? 0 : blossoms_[edge.first][shared - 1].value;
    return values_[edge.first] + values_[edge.second] + of_blossoms - Solver::dualScale * edge.weight;
}

std::size_t HeaviestMatching::blossoms_around(Vertex first, Vertex second) const {
    const std::vector<Blossom>& one = blossoms_[first];
    const std::vector<Blossom>& other = blossoms_[second];
    const auto is_same = [](const Blossom& a, const Blossom& b) { return a.number == b.number; };
    const auto parting = std::mismatch(one.begin(), one.end(), other.begin(), other.end(), is_same).first;
    return static_cast<std::size_t>(parting - one.begin());
}

}  // namespace chess::server::pairing
