#include "analysis/design/suggestions.h"

#include "analysis/design/probe.h"
#include "planner/planner.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace sokoscope {

namespace {

std::vector<Suggestion> possibleEdits(const Grid& grid, Suggestion::Kind kind) {
    using enum Suggestion::Kind;
    const Bitboard floor = grid.cellsWith(Tile::Floor);
    const Bitboard bombs = grid.cellsWith(Tile::Bomb);
    Bitboard cells;
    switch (kind) {
    case RemoveWall: cells = grid.cellsWith(Tile::Wall) & grid.interior(); break;
    case AddBomb: cells = bombs.count() < maxBombs ? floor : Bitboard{}; break;
    case RemoveBomb: cells = bombs; break;
    // A new wall can only help as something for a bomb to hit.
    case AddWall: cells = bombs.any() ? floor : Bitboard{}; break;
    case MoveBox: cells = grid.cellsWith(Tile::Box); break;
    case MoveExit: cells = grid.cellsWith(Tile::Exit); break;
    }
    std::vector<Suggestion> edits;
    for (const Cell cell : cells)
        for (const Cell to : kind >= MoveBox ? Bitboard{cell}.neighbours() & floor : Bitboard{cell})
            edits.push_back({kind, cell, to});
    return edits;
}

int distanceTo(const Bitboard& cells, Cell from) {
    int nearest = maxWidth + maxHeight;
    for (const Cell cell : cells)
        nearest = std::min(nearest, std::abs(cell.x() - from.x()) + std::abs(cell.y() - from.y()));
    return nearest;
}

/// Brings a labelling that defeats the edit to the front, since it is likely to defeat the next one too.
bool fixesAll(const Suggestion& edit, std::vector<Grid>& labellings, const Host& host) {
    for (Grid& labelling : labellings) {
        const std::optional<Board> board = toBoard(edit.appliedTo(labelling));
        if (!board || stopRequested(host) || probeSolvable(*board, host) != Status::Solved) {
            std::swap(labelling, labellings.front());
            return false;
        }
    }
    return true;
}

/// Where the labels must be read first, the edit must leave a route that reads them, and a plan after it.
bool survivesRecognition(const Suggestion& edit, Request request, const Host& host) {
    if (!request.scan)
        return true;
    const std::optional<Board> board = toBoard(edit.appliedTo(toGrid(request.board)));
    if (!board)
        return true;
    request.board = *board;
    request.budget = {Effort::Quick};
    return solve(request, host).plan.has_value();
}

} // namespace

Grid Suggestion::appliedTo(Grid grid) const {
    switch (kind) {
    case Kind::AddBomb: grid.setTile(cell, Tile::Bomb); break;
    case Kind::AddWall: grid.setTile(cell, Tile::Wall); break;
    case Kind::MoveBox:
    case Kind::MoveExit:
        grid.setTile(to, grid.tile(cell));
        grid.setLabel(to, grid.label(cell));
        [[fallthrough]];
    case Kind::RemoveWall:
    case Kind::RemoveBomb: grid.setTile(cell, Tile::Floor); break;
    }
    return grid;
}

void suggestEdits(std::span<const Trial> trials, const Host& host,
                  const std::function<void(const Suggestion&)>& report) {
    using enum Suggestion::Kind;
    constexpr int mostOfAKind = 3;
    if (FairnessSummary(trials).unsolvable == 0)
        return;
    const Bitboard blamed = blamedCells(trials);
    std::vector<Grid> grids;
    for (const Trial& trial : trials)
        grids.push_back(toGrid(trial.request.board));
    for (const auto kind : {RemoveWall, MoveBox, MoveExit, RemoveBomb, AddBomb, AddWall}) {
        std::vector<Suggestion> edits = possibleEdits(grids.front(), kind);
        std::stable_sort(edits.begin(), edits.end(), [&blamed](const Suggestion& a, const Suggestion& b) {
            return distanceTo(blamed, a.cell) < distanceTo(blamed, b.cell);
        });
        int found = 0;
        for (const Suggestion& edit : edits) {
            if (found < mostOfAKind && fixesAll(edit, grids, host) &&
                survivesRecognition(edit, trials.front().request, host)) {
                report(edit);
                ++found;
            }
        }
    }
}

} // namespace sokoscope
