#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace chess::server::dutch {

/// A position in the ranking of those still to be paired, from 0.
using Place = std::size_t;

/// Two who might meet.
struct Link {
    Place higher = 0;
    Place lower = 0;
};

/// All the ways of pairing everyone that are still in the running, of which there is always at least one.
///
/// They are far too many to list. They are held as a graph whose heaviest perfect matchings they are, and each
/// narrowing is one weighted matching, whose proof of optimality gives the next graph. So criteria apply one after
/// another as the rules state them, and no weight has to be wide enough for all of them at once.
class Candidates {
public:
    using Cost = std::function<int(Link)>;  ///< Never negative.

    /// Nothing if the links cannot pair all the places.
    static std::optional<Candidates> of(std::size_t places, const std::vector<Link>& links);

    /// Keeps those whose pairs cost the least in all, and returns that cost.
    int keep_cheapest(const Cost& cost);

    /// Keeps those that give this place its highest ranked partner, and returns that partner.
    Place keep_first_partner(Place place);

    /// The pairs of one of the candidates, by their higher place.
    std::vector<Link> example() const;

    /// Every pair of every candidate, and perhaps others.
    std::vector<Link> links() const;

private:
    struct Edge {
        Link link;
        std::size_t blossoms = 0;  ///< The candidates are the perfect matchings with the greatest sum of these.
    };

    void narrow(const Cost& cost);

    std::vector<Edge> edges_;
    std::vector<Place> partners_;  ///< In the example.
};

}  // namespace chess::server::dutch
