#pragma once

#include <QStringList>

namespace sokoscope {

/// One line of CSV with its CRLF. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvLine(const QStringList& fields);

} // namespace sokoscope
