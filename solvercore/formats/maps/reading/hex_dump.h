#pragma once

#include <QByteArray>
#include <QList>
#include <QStringView>

namespace sokoscope::reading {

/// Bytes, and the lines of a text that they stand on.
struct LinedBytes {
    struct LineStart {
        qsizetype offset = 0;
        int line = 0;
    };

    QByteArray bytes;
    QList<LineStart> starts; ///< In order, and the first at 0.

    /// The bytes of a file, with the lines that they make as text.
    static LinedBytes of(const QByteArray& bytes);

    int lineAt(qsizetype offset) const;
};

/// The bytes that the text spells in hex, joined over its lines, without the time stamps, offsets and text
/// columns around them.
LinedBytes bytesInHexDump(QStringView text);

} // namespace sokoscope::reading
