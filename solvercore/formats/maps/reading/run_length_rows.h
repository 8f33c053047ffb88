#pragma once

#include "formats/maps/reading/row_scanner.h"

namespace sokoscope::reading {

/// The rows of classic text with run lengths, such as `7#|#@-$-.#|#2(-#)-#|7#`. None if it is anything else.
QList<Row> runLengthRows(QStringView line);

} // namespace sokoscope::reading
