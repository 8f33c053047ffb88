#pragma once

#include "formats/expected.h"
#include "formats/maps/map_file.h"

namespace sokoscope {

// The small values that files, the command line and the window all write the same way.

/// A short word without spaces or commas. Empty text is the blank label.
Expected<Label> parseLabel(const QString& text);

/// Fails, and changes nothing, unless there is one label for each box or exit.
[[nodiscard]] std::optional<Failure> setLabelList(Grid& grid, TargetKind kind, const QString& list);

/// `X,Y`, within the largest board.
Expected<Cell> parseCell(const QString& text);

/// `start`, `none` or `X,Y`; `open` is not part of it.
Expected<ReturnSetting> parseReturn(const QString& text);
QString returnText(const ReturnSetting& setting);

/// The grid as the organisers keep it.
Grid withoutCar(Grid grid);

/// Moves the car there, or fails if the cell is a wall, a box, a bomb or off the board.
[[nodiscard]] std::optional<Failure> placeCar(Grid& grid, Cell cell);

} // namespace sokoscope
