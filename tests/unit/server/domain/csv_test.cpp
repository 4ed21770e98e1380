#include "server/domain/club/csv.hpp"

#include <gtest/gtest.h>

namespace chess::server {
namespace {

TEST(CsvLine, QuotesOnlyWhatNeedsIt) {
    EXPECT_EQ(csv_line({"Seán O'Brien", "", "Schmidt, Anna", "\"Al\"", "a\nb"}),
              "Seán O'Brien,,\"Schmidt, Anna\",\"\"\"Al\"\"\",\"a\nb\"\n");
    EXPECT_EQ(csv_line({"", ""}), ",\n");
}

TEST(CsvLine, DefusesFormulasAndLeavesNumbers) {
    for (const std::string formula : {"=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "＝1"})
        EXPECT_EQ(csv_line({formula}), "'" + formula + "\n");
    EXPECT_EQ(csv_line({"a;=1", "\t=1"}), "\"a;'=1\",\"\t'=1\"\n");
    EXPECT_EQ(csv_line({"-12", "+3.5", "1650", "a=b"}), "-12,+3.5,1650,a=b\n");
}

}  // namespace
}  // namespace chess::server
