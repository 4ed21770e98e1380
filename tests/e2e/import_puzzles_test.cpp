#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"

namespace chess::test {
namespace {

constexpr std::string_view one_puzzle =
    "abcde,6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1,g8h8 a1a8,700,75,94,62,mateIn1 homeMade,,\n";

void write_packed_puzzle(const std::string& path, int filter) {
    const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
    const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
    archive_write_add_filter(writer.get(), filter);
    archive_write_set_format_raw(writer.get());
    archive_write_open_filename(writer.get(), path.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), one_puzzle.data(), one_puzzle.size());
    ASSERT_EQ(archive_write_close(writer.get()), ARCHIVE_OK);
}

std::string output_of_success(const Arguments& command, const Environment& environment, const std::string& input = "") {
    Program run(command, environment, input);
    EXPECT_EQ(run.process().wait(), 0) << run.output();
    return run.output();
}

std::string solving_it_on(const std::string& server, const Environment& environment) {
    return output_of_success({program("chess-client"), server, "--text"}, environment, "puzzle home made\nRa8\n");
}

TEST(ImportPuzzles, FromAnyCompressedFileIntoAServerThatIsRunning) {
    const TemporaryFolder folder;
    const ServerProgram server({"--data-dir", folder / "data"});
    for (const int filter : {ARCHIVE_FILTER_ZSTD, ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ}) {
        write_packed_puzzle(folder / "packed", filter);
        EXPECT_THAT(
            output_of_success(
                {program("chess-server"), "import-puzzles", folder / "packed", "--data-dir", folder / "data"}, {}),
            testing::HasSubstr("Imported 1 puzzle"));
    }
    EXPECT_THAT(solving_it_on(server.address(), {}),
                testing::AllOf(testing::HasSubstr("Imported puzzle abcde"), testing::HasSubstr("Solved!")));
}

TEST(ImportPuzzles, FromStandardInputForAPlayerWhoHasNeverPlayedOffline) {
    const TemporaryFolder folder;
    const Environment environment{{"XDG_DATA_HOME", folder.path()}};
    output_of_success({program("chess-client"), "import-puzzles", "-"}, environment, std::string(one_puzzle));
    EXPECT_THAT(solving_it_on("--offline", environment), testing::HasSubstr("Solved!"));
}

}  // namespace
}  // namespace chess::test
