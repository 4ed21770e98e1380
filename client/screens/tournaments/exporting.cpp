#include "client/screens/tournaments/exporting.hpp"

#include <memory>

#include <fmt/format.h>

#include "client/core/dialogs/choices.hpp"
#include "client/core/online/paging.hpp"
#include "client/core/saving.hpp"
#include "client/core/stack/text_screen.hpp"
#include "client/screens/tournaments/tournament_screen.hpp"

namespace chess::client {
namespace {

/// A visitor's client has little memory, and nobody copies more than this from a terminal.
constexpr std::size_t largest_export_to_show = std::size_t{1} << 20U;

void fetch_export(Context& context, const proto::ExportTournament& request, const std::string& file) {
    const bool can_save = context.features().has_own_machine;
    const std::size_t limit = can_save ? largest_download : largest_export_to_show;
    const auto whole = std::make_shared<std::string>();
    fetch_parts(
        context, request, [=, &context](const proto::ExportPart& part) -> std::optional<proto::ExportTournament> {
            *whole += part.text;
            if (whole->size() > limit) {
                context.warn(fmt::format("That is more than {} MiB, which is too much for this client.", limit >> 20U));
            } else if (part.next) {
                return proto::ExportTournament{request.tournament, request.format, request.round, *part.next};
            } else if (whole->empty()) {
                context.warn("There is nothing to export yet.");
            } else if (can_save) {
                save_text(context, file, *whole);
            } else {
                show_text(context, *whole, "To copy it unbroken, widen the window until each line fits.");
            }
            return std::nullopt;
        });
}

void offer_exports(Context& context) {
    show_choices(context, "Export",
                 context.features().has_own_machine ? "To a file in the current folder" : "As text to copy",
                 {choice_of(context, "Pairings", "the round's boards, to print", "export pairings"),
                  choice_of(context, "Crosstable", "CSV, for a spreadsheet", "export csv"),
                  choice_of(context, "Games", "PGN", "export pgn"),
                  choice_of(context, "Report", "TRF, for rating and pairing programs", "export trf")});
}

void export_tournament(TournamentScreen& screen, const std::string& arguments) {
    Context& context = screen.context();
    if (arguments.empty()) return offer_exports(context);
    const TypedCommand words(arguments);
    const auto format = from_name<proto::ExportFormat>(words.name);
    if (!format) return context.warn("The kinds are trf, csv, pgn and pairings. A file's name may follow.");
    if (context.session().requests().has_any_of<proto::ExportTournament>())
        return context.warn("Wait for the export that is under way.");
    const bool is_sheet = format == proto::ExportFormat::pairings;
    const std::string stem = "tournament-" + screen.code().str();
    const std::string usual = is_sheet ? file_name(fmt::format("{}-round-{}", stem, screen.page().round), ".txt")
                                       : file_name(stem, "." + words.name);
    fetch_export(context, {screen.code(), *format, is_sheet ? screen.followed()->wanted_round() : std::nullopt},
                 words.arguments.empty() ? usual : words.arguments);
}

}  // namespace

void add_tournament_exports(CommandTable& commands) {
    commands.add<TournamentScreen>(
        "at a tournament", {{"export [KIND]", {key('S')}, "Save trf, csv, pgn or pairings [FILE]", export_tournament}});
}

}  // namespace chess::client
