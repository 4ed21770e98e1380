#include <regex>
#include <string>

#include <gmock/gmock.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {

namespace {

/// Runs in the folder, and requires success.
std::string shell(const TemporaryFolder& folder, const std::string& script) {
    Program bash({"/usr/bin/env", "bash", "-ec", "cd \"$0\"; " + script, folder.path()},
                 {{"PATH", environment("PATH").value_or("")}});
    EXPECT_EQ(bash.process().wait(), 0) << bash.output();
    return bash.output();
}

TEST(Install, GivesAServiceThatStartsAndKeepsTheOperatorsConfiguration) {
    const TemporaryFolder prefix;
    const std::string install = "cmake --install " + text::for_shell(program("..")) + " --prefix \"$PWD\"";
    shell(prefix, install + "; echo 'log-format = \"json\"' >>etc/terminal-chess/server.toml; " + install);

    std::smatch start;
    const std::string unit = read_file(prefix / "lib/systemd/system/chess-server.service");
    ASSERT_TRUE(std::regex_search(unit, start, std::regex("ExecStart=(\\S+) (\\S+) (\\S+)")));
    Program server({start[1], start[2], start[3], "--bind", "127.0.0.1", "--port", "0", "--data-dir", prefix / "data"});
    EXPECT_EQ(Pair(server.announced_port()).play("e4")["ply"], 1);
    EXPECT_THAT(server.output(), testing::StartsWith("{\"time\""));

    EXPECT_THAT(read_file(prefix / "share/man/man1/chess-client.1"), testing::HasSubstr("\\-\\-list"));
    EXPECT_EQ(
        shell(prefix,
              "source share/bash-completion/completions/chess-server;"
              "offer() { COMP_WORDS=(chess-server \"$@\") COMP_CWORD=$#;"
              "  _chess-server chess-server \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo \"${COMPREPLY[*]}\"; };"
              "offer --metrics; offer --port 1 res; offer --log-level w; offer --data-dir b; offer --port 1 restore b"),
        "--metrics-bind --metrics-port\nrestore reset-password\nwarning\n\n\n");
}

TEST(SampleConfiguration, AndTheManualHaveEveryOption) {
    Program help({program("chess-server"), "--help"});
    help.process().wait();
    const std::string options = help.output();
    const std::string sample = read_file(source_file("packaging/server.toml"));
    const std::string manual = read_file(source_file("docs/server.md"));
    const std::regex option("\n  --(?!version|config|generate|offline)([a-z-]+)(.*  With [a-z-]+: )?");
    int count = 0;
    for (std::sregex_iterator found(options.begin(), options.end(), option), end; found != end; ++found, ++count) {
        if ((*found)[2].matched) {  // It belongs to one command, and is no setting.
            EXPECT_THAT(manual, testing::HasSubstr("--" + found->str(1)));
            continue;
        }
        EXPECT_THAT(sample, testing::HasSubstr(found->str(1) + " = "));
        EXPECT_THAT(manual, testing::HasSubstr("`" + found->str(1) + "`"));
    }
    EXPECT_GT(count, 20);
}

TEST(SampleConfiguration, IsAcceptedWithEveryLineInUse) {
    const TemporaryFolder folder;
    write_file(folder / "all.toml", std::regex_replace(read_file(source_file("packaging/server.toml")),
                                                       std::regex("\n#(?!tls-)(\\w)"), "\n$1"));
    const ServerProgram server({"--config", folder / "all.toml", "--data-dir", folder / "data", "--metrics-port", "0"});
    EXPECT_EQ(WireClient(server.port(), "a").greeting()["registration"], "club_code");
}

}  // namespace

}  // namespace chess::test
