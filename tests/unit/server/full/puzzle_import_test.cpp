#include "server/full/puzzle_import.hpp"

#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "server/storage/sqlite/data_folder.hpp"
#include "server/storage/sqlite/sqlite_database.hpp"
#include "server/storage/sqlite/sqlite_records.hpp"
#include "tests/harness/paths.hpp"

namespace chess::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view mate_fen = "6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1";

std::string puzzle_row(std::string_view id, std::string_view moves = "g8h8 a1a8", std::string_view rating = "1913") {
    return fmt::format("{},{},{},{},75,94,6230,mate mateIn1,https://example.org/a#48,", id, mate_fen, moves, rating);
}

/// What the last of the lines is read as.
PuzzleCsv::Row last_row_of(const std::vector<std::string>& lines) {
    PuzzleCsv csv;
    PuzzleCsv::Row row;
    for (const std::string& line : lines) row = csv.read(line);
    return row;
}

TEST(PuzzleCsv, ReadsTheSamePuzzleHoweverItWasSaved) {
    const Puzzle wanted{"00a", std::string(mate_fen), {"g8h8", "a1a8"}, 1913, {"mate", "mateIn1"}};
    for (const auto& lines : std::initializer_list<std::vector<std::string>>{
             {puzzle_row("00a")},
             {puzzle_row("00a") + ",one more,column"},
             {puzzle_row("00a", "g8h8 a1a8", "\"1,913\"")},
             {puzzle_row("00a", "g8h8\u00A0a1a8", "1\u202F913")},
             {puzzle_row("00a", " g8h8  a1a8 ", "1913.0")},
             {"sep=;", "Puzzle ID;FEN;Moves;Rating;Themes",
              fmt::format("00a;{};g8h8 a1a8;1.913;mate mateIn1", mate_fen)},
             {"themes\t\tmoves\trating\tfen\tid",
              fmt::format("\"mate mateIn1\"\t\tg8h8 a1a8\t1913\t{}\t00a", mate_fen)},
         })
        EXPECT_EQ(std::get<Puzzle>(last_row_of(lines)), wanted) << lines.back();
}

TEST(PuzzleCsv, NamesWhatIsWrongWithARow) {
    for (const auto& [line, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {puzzle_row("a", "g8h8 a1b8"), "\"a1b8\" is not legal"},
             {puzzle_row("a", "g8h8"), "even number"},
             {puzzle_row("a", "g8h8 a1a8", "19.13"), "rating \"19.13\""},
             {puzzle_row("\x1b[2J"), "needs an id"},
             {"a,8/8/8,g8h8 a1a8,1500", "FEN is not valid"},
             {"a,\"never closed,g8h8 a1a8,1500", "too few columns"},
             {"PuzzleId,FEN,Moves", "a header needs"},
         })
        EXPECT_THAT(std::get<PuzzleCsv::Flaw>(last_row_of({line})).phrase, HasSubstr(cause));
}

class PuzzleImportTest : public testing::Test {
protected:
    PuzzleImportTest() { database_.create(); }

    /// All that it says, a failure included.
    std::string import_of(const std::string& content) {
        test::write_file(folder_ / "puzzles.csv", content);
        std::ostringstream said;
        try {
            PuzzleImport(database_, said, false).run(folder_ / "puzzles.csv", said);
        } catch (const std::runtime_error& failure) {
            said << failure.what();
        }
        return said.str();
    }

    test::TemporaryFolder folder_;
    SqliteDatabase database_{folder_ / "data"};
};

TEST_F(PuzzleImportTest, TellsBadRowsByLineKeepsTheRestAndDoublesNothing) {
    const std::string file = "\xEF\xBB\xBFMy puzzles\r\nPuzzleId,FEN,Moves,Rating\r\n" + puzzle_row("a") + "\r\n,,,\r" +
                             puzzle_row("b", "g8h8 a1b8") + "\n" + std::string(100'000, 'x') + "\n" + puzzle_row("c");
    EXPECT_EQ(import_of(file),
              "line 5: its move \"a1b8\" is not legal\nline 6: it is longer than 16 KiB\n"
              "Imported 2 puzzles: 2 new, and 2 in all now. Rows left out: 2.\n");
    EXPECT_THAT(import_of(file), HasSubstr("0 new, and 2 in all"));
}

TEST_F(PuzzleImportTest, AFileOfAnotherKindIsRefusedInAFewLines) {
    std::string file;
    for (int line = 0; line < 30; ++line) file += "1. e4 e5 *\n";
    EXPECT_THAT(import_of(file), AllOf(HasSubstr("line 20: "), HasSubstr("and 10 more"), HasSubstr("holds no puzzle")));
    EXPECT_THAT(import_of(""), HasSubstr("holds no puzzle"));
    EXPECT_THAT(import_of("\x28\xB5\x2F\xFD and no more of zstd"), HasSubstr("cannot be unpacked"));
}

TEST_F(PuzzleImportTest, TransactionsAreSmallOnlyWhileAServerHasTheFolder) {
    const auto opened = database_.open_for_command();
    auto& records = dynamic_cast<SqliteRecords&>(*opened);
    int transactions = 0;
    records.connection().after_commit([&](int /*pages*/) { ++transactions; });
    std::vector<Puzzle> batch(SqliteRecords::most_puzzles_beside_server + 1,
                              std::get<Puzzle>(last_row_of({puzzle_row("a")})));
    int id = 0;
    const auto transactions_of_an_import = [&] {
        for (Puzzle& puzzle : batch) puzzle.id = std::to_string(++id);
        records.import_puzzles(batch);
        return std::exchange(transactions, 0);
    };
    EXPECT_EQ(transactions_of_an_import(), 1);
    const DataFolder of_a_server(folder_ / "data");
    EXPECT_EQ(transactions_of_an_import(), 2);
    EXPECT_EQ(records.records().puzzles.count(), id);
}

TEST_F(PuzzleImportTest, TheJournalDoesNotGrowWithTheBatches) {
    const auto records = database_.open_for_command();
    const auto journal_after = [&](int number) {
        const std::array batch{std::get<Puzzle>(last_row_of({puzzle_row(std::to_string(number))}))};
        records->import_puzzles(batch);
        return std::filesystem::file_size(folder_ / "data/chess.db-wal");
    };
    const auto first = journal_after(0);
    for (int number = 1; number < 4; ++number) EXPECT_EQ(journal_after(number), first);
}

}  // namespace
}  // namespace chess::server
