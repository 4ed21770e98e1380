#include "client/app/game_list.hpp"

#include <iostream>
#include <stdexcept>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "client/app/pgn_file_loader.hpp"
#include "common/notation/fen.hpp"

namespace chess::client {

bool list_games(const std::string& file, const std::string& encoding) {
    std::size_t number = 0;
    bool all_sound = true;
    pgn::Reader reader([&](const pgn::Entry& entry) {
        ++number;
        if (const auto& flaw = entry.flaw) {
            all_sound = false;
            std::cerr << "chess-client: " << describe(*flaw, file, number) << '\n';
            if (flaw->is_fatal) return;
        }
        const pgn::Tags& tags = entry.record.tags;
        std::cout << fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", number, tags.value_or("White", "?"),
                                 tags.value_or("Black", "?"), tags.value_or("Result", "*"), entry.plies,
                                 to_fen(entry.final_position));
    });

    const int descriptor = open_games(file);
    text::Decoder decoder(encoding);
    std::vector<char> buffer(DescriptorReader::piece_size);
    for (bool more = true; more;) {
        const auto count = read(descriptor, buffer.data(), buffer.size());
        if (count < 0) throw std::system_error(errno, std::generic_category(), "cannot read " + file);
        reader.feed(decoder.feed({buffer.data(), static_cast<std::size_t>(count)}));
        more = count > 0;
    }
    close(descriptor);
    reader.finish();
    if (number == 0) throw std::runtime_error("no game was found in " + file);
    if (!std::cout.flush()) throw std::runtime_error("cannot write the list");
    return all_sound;
}

}  // namespace chess::client
