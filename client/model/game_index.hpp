#pragma once

#include "common/pgn/game_builder.hpp"

namespace chess::client {

/// The games of a PGN file in brief, as far as it has been read, and a search among them.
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
        Place place;

        static Entry of(const pgn::Entry& entry);
    };

    /// More of the file.
    struct Batch {
        std::vector<Entry> entries;
        std::optional<int> percent;  ///< Nothing for a pipe.
        bool is_last = false;
        std::string failure;  ///< Why the rest cannot be read, as a clause.
    };

    explicit GameIndex(std::string file) : file_(std::move(file)) {}

    void take(Batch batch);

    /// Keeps the games that have every word in their players, result, date or event, in any case and without accents.
    void search(const std::string& words);

    const std::string& file() const { return file_; }
    bool is_loading() const { return is_loading_; }
    const std::vector<Entry>& entries() const { return entries_; }
    const std::vector<std::size_t>& matches() const { return matches_; }
    const std::string& failure() const { return failure_; }
    bool is_searching() const { return !words_.empty(); }

    /// Up to the next game, since an entry may be made before a comment after its result has been read.
    Place place_of(std::size_t number) const;

    /// Such as "12 of 347 games; reading, 40%".
    std::string summary() const;

    /// Among the matches.
    std::size_t row() const { return row_; }
    void move_row(std::ptrdiff_t distance);

private:
    void match_from(std::size_t first);

    std::string file_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> matches_;
    std::string words_;
    std::string failure_;
    std::size_t row_ = 0;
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

/// "FILE:LINE: game N: what is wrong".
std::string describe(const pgn::Flaw& flaw, const std::string& file, std::size_t number);

}  // namespace chess::client
