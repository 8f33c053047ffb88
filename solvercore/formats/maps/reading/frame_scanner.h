#pragma once

#include "formats/maps/reading/row_scanner.h"

#include <QByteArrayView>

namespace sokoscope::reading {

/// The cells of a map among other bytes.
struct ByteFrame {
    qsizetype offset = 0;
    qsizetype size = 0;
    QList<Row> rows;
    bool startGuessed = false; ///< Bytes next to the cells look like cells too.
};

/// Finds the competition's 192 cells, or the 140 inside its border, whatever head and checksum surround them.
/// A cell is one byte: a symbol, a digit or a number from 0 to 6.
QList<ByteFrame> framesIn(QByteArrayView bytes);

} // namespace sokoscope::reading
