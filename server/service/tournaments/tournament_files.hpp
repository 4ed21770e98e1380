#pragma once

#include "server/domain/tournaments/tournament_view.hpp"
#include "server/service/core/session.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server::tournaments {

/// Answers the call with a part of the file. Games are replayed off the loop.
void export_file(const TournamentView& view, const proto::ExportTournament& request, const Ports& ports,
                 const Call<proto::ExportPart>& call);

}  // namespace chess::server::tournaments
