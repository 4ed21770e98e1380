#pragma once

#include "client/model/index/main_lines.hpp"
#include "common/pgn/game_builder.hpp"

namespace chess::client {

/// The games of a PGN file in brief, as far as it has been read.
class GameIndex {
public:
    static constexpr std::size_t most_games = 1'000'000;

    /// Where a game's text is.
    struct Place {
        std::int64_t line = 1;
        std::int64_t begin = 0;
        std::int64_t end = 0;
    };

    struct Entry {
        std::string players;
        std::string result;
        std::string occasion;  ///< The date, any variant, and the event.
        bool is_flawed = false;
        std::optional<Color> own_side;  ///< In the player's own history.
        Place place;
        Opening tagged;                    ///< As far as its tags say.
        const Opening* in_book = nullptr;  ///< Its last named position.

        /// The book fills in what the tags lack.
        Opening opening() const;
    };

    /// What is kept of a game that has been read.
    struct Listing {
        Entry entry;
        MainLine line;

        static Listing of(const pgn::Entry& game);
    };

    /// More of the file.
    struct Batch {
        std::vector<Listing> entries;
        std::optional<int> percent;  ///< Nothing for a pipe.
        bool is_last = false;
        std::string failure;  ///< Why the rest cannot be read, as a clause.
    };

    explicit GameIndex(std::string file) : file_(std::move(file)) {}

    /// The book must outlive this.
    void take(Batch batch, const OpeningBook& book);

    /// For a game that has been saved in its place, which it keeps.
    void replace(std::size_t number, Listing listing, const OpeningBook& book);

    const std::string& file() const { return file_; }
    bool is_loading() const { return is_loading_; }
    const std::vector<Entry>& entries() const { return entries_; }
    const MainLines& lines() const { return lines_; }
    const std::string& failure() const { return failure_; }

    /// Up to the next game, since an entry may be made before a comment after its result has been read.
    Place place_of(std::size_t number) const;

    /// To follow a count of its games, such as "; 2 with a mistake, marked !; reading, 40%". Perhaps empty.
    std::string remarks() const;

    /// The last of those alone.
    std::string progress() const;

private:
    std::string file_;
    std::vector<Entry> entries_;
    MainLines lines_;
    std::string failure_;
    std::size_t flawed_ = 0;
    std::optional<int> percent_;
    bool is_loading_ = true;
};

/// The file behind an index. It is read for as long as this lives.
class GameSource {
public:
    virtual ~GameSource() = default;

    /// A game's text. Empty if it cannot be read.
    virtual std::string fetch(const GameIndex::Place& place) const = 0;

    /// Saving an earlier game may have moved it.
    virtual std::int64_t line_of(const GameIndex::Place& place) const { return place.line; }

    virtual PieceLetters letters() const { return {}; }
    virtual bool is_file(const std::string& /*path*/) const { return false; }

    /// Puts a game in the place of the one that was fetched from `begin`, whole or not at all. Every place stays good.
    /// Returns why not, as a clause.
    virtual std::optional<std::string> replace(std::int64_t /*begin*/, const std::string& /*before*/,
                                               const std::string& /*after*/) {
        return "it is not a file";
    }
};

/// Such as "1 game".
std::string games_text(std::size_t count);

/// "FILE:LINE: game N: what is wrong".
std::string describe(const pgn::Flaw& flaw, const std::string& file, std::size_t number);

}  // namespace chess::client
