#pragma once

#include "formats/paths/finding/found_path.h"

#include <QRegularExpression>

namespace sokoscope::reading {

/// A text with spaces in place of all that is never part of a path: time stamps, colour codes, comments and
/// the rows of maps. Every character keeps its place. Lines count from 1.
class LogText {
public:
    explicit LogText(const QString& original);

    const QString& text() const { return m_text; }

    int lineCount() const { return static_cast<int>(m_lineStarts.size()) - 1; }

    int startOf(int line) const { return m_lineStarts[line - 1]; }

    /// Without its line end.
    QStringView line(int number) const;

    TextPlace placeOf(qsizetype from, qsizetype to) const;

    /// From the first to the last character of the line that is no space.
    TextPlace placeOfLine(int number) const;

    /// Hides a part from the finders that come later.
    void blank(qsizetype from, qsizetype to);

    /// What stands between two items of a path: a restart, a clock that went back, a new list.
    RunBreak breakBetween(const TextPlace& last, const TextPlace& next) const;

    /// The number that comes first on the item's line, before the item: often its index.
    std::optional<int> counterBefore(const TextPlace& item) const;

private:
    void blankTimeStamps();
    void blankComments();

    /// All of each match but its group, if it has one.
    void blankMatches(const QRegularExpression& pattern);

    QString m_text;
    std::vector<int> m_lineStarts;
    std::vector<double> m_seconds; ///< Of each line's time stamp; negative without one.
};

} // namespace sokoscope::reading
