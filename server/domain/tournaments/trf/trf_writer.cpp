#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "server/domain/tournaments/trf/trf.hpp"
#include "server/domain/tournaments/trf/trf_player_line.hpp"

namespace chess::server {

std::string write_trf(const Crosstable& table, const TrfHeader& header, PairingSystem system) {
    std::string file;
    const auto add = [&file](std::string_view code, std::string_view content) {
        if (!content.empty()) file += fmt::format("{} {}\n", code, text::printable(content));
    };
    const auto is_rated = [](const CrosstableRow& row) { return row.rating.has_value(); };

    add("012", header.name);
    add("022", header.site);
    if (header.began) add("042", date_text(*header.began, '/'));
    if (header.ended) add("052", date_text(*header.ended, '/'));
    add("062", std::to_string(table.rows.size()));
    add("072", std::to_string(std::ranges::count_if(table.rows, is_rated)));
    add("092", header.type);
    add("122", header.time_control);
    add("XXR", std::to_string(table.total_rounds));
    add("XXC", fmt::format("{}1", name_of(table.first_color)));

    std::vector<Ranked> ranking = ranking_of(table, system);
    std::ranges::sort(ranking, {}, &Ranked::player);
    for (std::size_t i = 0; i < ranking.size(); ++i) file += trf::write_player_line(table.rows[i], ranking[i]) + '\n';
    return file;
}

}  // namespace chess::server
