#pragma once

#include "analysis/given_path.h"
#include "formats/paths/path_frame.h"
#include "text/diagnosis/style_text.h"

#include <string>
#include <vector>

namespace sokoscope {

namespace reading {
struct FoundPath;
} // namespace reading

enum class PathForm : std::uint8_t { Letters, Waypoints, Frames };

QString codeOf(PathForm form);

/// A stretch of a text that has plain line ends.
struct TextPlace {
    int offset = 0;
    int length = 0;
    int line = 0; ///< From 1.
};

/// A waypoint that could not be read. The path ends before it.
struct PathCut {
    TextPlace place;
    QString message;

    /// The message, and what follows from it.
    QString text() const;
};

/// The user's corrections. What is left empty is worked out from the text and the board.
struct PathOptions {
    PathFrame fileFrame; ///< Of the map's file, which is the plainest.
    std::optional<PathStyle> style;
    std::optional<PathFrame> frame;
    std::optional<int> runIndex; ///< From 0; the last by default.
};

struct PathReading {
    /// In our letters, one for each step. A stray character among steps stays in its place (as `?` if it is
    /// not ASCII), so that the replay reports it.
    std::string path;
    std::vector<Leg> legs;   ///< One to each waypoint; but of a list that names every cell, only the slanted.
    std::vector<Stop> reads; ///< If the text says what is read where.
    std::vector<TextPlace> places; ///< For each letter, the move or waypoint that it comes from.
    std::optional<PathCut> cut;

    PathStyle style = PathStyle::LowerPush;
    PathForm form = PathForm::Letters;
    PathFrame frame;
    int runIndex = 0;
    int runCount = 1;
    int firstLine = 0; ///< Of the run.
    QStringList notes; ///< Each guess that was made, as a sentence for the user.

    GivenPath given() const { return {path, reads.empty() ? 0 : reads.back().step, legs, reads}; }

    /// Steps count from 1. Empty for a step that the path does not have.
    std::optional<TextPlace> placeOfStep(int step) const;
};

/// Why that is no pattern for `PathLog::ofText`, if it is none.
std::optional<Failure> faultOfPattern(const QString& pattern);

/// A text that is searched once for its moves or cells, which can then be read on any board and thread.
class PathLog {
public:
    /// `pattern` is a regular expression with the groups x and y, or row and col, that picks the waypoints.
    /// Fails if the text holds nothing like a path; an empty text is a path of no steps.
    static Expected<PathLog> ofText(const QString& text, const QString& pattern = {});

    /// Whether to offer it unasked, where the text was opened for its map: it is called a path, or is long.
    bool isPlainlyPath() const;

    /// There is at least one. Where the text leaves it open, the board decides whether a new one begins.
    QList<LineSpan> runs(const Board& start, const ReturnRule& returnRule = {},
                         const PathOptions& options = {}) const;

    /// An illegal path is no failure. One over `maxPathSteps` is, and so is one that is broken from its
    /// start.
    Expected<PathReading> read(const Board& start, const ReturnRule& returnRule = {},
                               const PathOptions& options = {}) const;

private:
    explicit PathLog(std::shared_ptr<const reading::FoundPath> found) : m_found(std::move(found)) {}

    std::shared_ptr<const reading::FoundPath> m_found;
};

Expected<PathReading> readPath(const QString& text, const Board& start, const ReturnRule& returnRule = {},
                               const PathOptions& options = {});

} // namespace sokoscope
