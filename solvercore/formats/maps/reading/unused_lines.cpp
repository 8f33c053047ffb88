#include "formats/maps/reading/unused_lines.h"

#include <QCoreApplication>

#include <algorithm>

namespace sokoscope::reading {

namespace {

struct UnusedLines {
    Q_DECLARE_TR_FUNCTIONS(UnusedLines)
};

/// Such as "line 3" or "lines 3, 17–20".
QString lineSpansText(QList<LineSpan> spans) {
    constexpr int mostShown = 5;
    std::sort(spans.begin(), spans.end(), [](LineSpan a, LineSpan b) { return a.first < b.first; });
    QList<LineSpan> joined;
    for (const LineSpan span : std::as_const(spans)) {
        if (!joined.isEmpty() && span.first <= joined.last().last + 1)
            joined.last().last = std::max(joined.last().last, span.last);
        else
            joined << span;
    }
    if (joined.size() == 1 && joined.first().first == joined.first().last)
        return UnusedLines::tr("line %1").arg(joined.first().first);
    QStringList parts;
    for (const LineSpan span : joined.mid(0, mostShown))
        parts << (span.first == span.last ? QString::number(span.first)
                                          : QStringLiteral("%1–%2").arg(span.first).arg(span.last));
    if (joined.size() > mostShown)
        parts << QStringLiteral("…");
    return UnusedLines::tr("lines %1").arg(parts.join(", "));
}

} // namespace

QStringList unusedLineNotes(const FoundMaps& found) {
    QStringList notes;
    if (!found.cutFrames.isEmpty())
        notes << UnusedLines::tr("What is only a part of a frame was not used: %1.")
                     .arg(lineSpansText(found.cutFrames));
    if (!found.unusedData.isEmpty())
        notes << UnusedLines::tr("Some text looks like data, but was not used for the map: %1.")
                     .arg(lineSpansText(found.unusedData));
    return notes;
}

} // namespace sokoscope::reading
