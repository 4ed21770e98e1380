#include "server/domain/tournaments/swiss/candidates.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "server/pairing/matching.hpp"

namespace chess::server::dutch {

std::optional<Candidates> Candidates::of(std::size_t places, const std::vector<Link>& links) {
    std::vector<pairing::WeightedEdge> graph;
    Candidates all;
    for (const Link link : links) {
        graph.push_back({link.higher, link.lower, 0});
        all.edges_.push_back({link, 0});
    }
    const auto any = pairing::HeaviestMatching::of(places, graph);
    if (!any) return std::nullopt;
    all.partners_ = any->mates();
    return all;
}

int Candidates::keep_cheapest(const Cost& cost) {
    const auto cost_of_example = [&] {
        int sum = 0;
        for (const Link link : example()) sum += cost(link);
        return sum;
    };
    if (cost_of_example() == 0) {
        std::erase_if(edges_, [&](const Edge& edge) { return cost(edge.link) > 0; });
    } else {
        narrow(cost);
    }
    return cost_of_example();
}

Place Candidates::keep_first_partner(Place place) {
    const auto partner_in = [place](Link link) -> std::optional<Place> {
        if (link.higher == place) return link.lower;
        return link.lower == place ? std::optional(link.higher) : std::nullopt;
    };
    Place first = partners_[place];
    for (const Edge& edge : edges_) first = std::min(first, partner_in(edge.link).value_or(first));
    keep_cheapest([&](Link link) { return static_cast<int>(partner_in(link).value_or(first) - first); });
    return partners_[place];
}

std::vector<Link> Candidates::example() const {
    std::vector<Link> pairs;
    for (Place place = 0; place < partners_.size(); ++place) {
        if (place < partners_[place]) pairs.push_back({place, partners_[place]});
    }
    return pairs;
}

std::vector<Link> Candidates::links() const {
    std::vector<Link> all(edges_.size());
    std::ranges::transform(edges_, all.begin(), &Edge::link);
    return all;
}

void Candidates::narrow(const Cost& cost) {
    // One edge more inside a blossom outweighs any saving, so that only candidates can be the heaviest.
    std::int64_t blossom_weight = 1;
    for (const Link link : example()) blossom_weight += cost(link);
    std::vector<pairing::WeightedEdge> graph;
    graph.reserve(edges_.size());
    for (const auto& [link, blossoms] : edges_)
        graph.push_back({link.higher, link.lower, static_cast<std::int64_t>(blossoms) * blossom_weight - cost(link)});

    const auto heaviest = pairing::HeaviestMatching::of(partners_.size(), graph);
    if (!heaviest) throw std::logic_error("the example is no longer a candidate");
    partners_ = heaviest->mates();
    edges_.clear();
    for (const pairing::WeightedEdge& edge : graph) {
        if (heaviest->slack_of(edge) == 0)
            edges_.push_back({{edge.first, edge.second}, heaviest->blossoms_around(edge.first, edge.second)});
    }
}

}  // namespace chess::server::dutch
