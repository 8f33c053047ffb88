#pragma once

#include "formats/expected.h"
#include "formats/maps/dialect.h"
#include "formats/maps/map_file.h"

#include <QStringList>

#include <memory>
#include <string_view>

namespace sokoscope {

/// What is done to the rows of a file to get the map.
enum class Orientation : std::uint8_t { AsWritten, TurnClockwise, TurnAnticlockwise, Transpose };

inline constexpr std::array allOrientations{Orientation::AsWritten, Orientation::TurnClockwise,
                                            Orientation::TurnAnticlockwise, Orientation::Transpose};

/// The kind of file that held the map. Those that other code asks about are named here; a reader may have its
/// own.
struct Container {
    std::string_view name; ///< A literal, to be translated in the context MapReader.

    static const Container Rows, SourceCode, Json, Log, Set;

    bool operator==(const Container&) const = default;
};

inline const Container Container::Rows{QT_TRANSLATE_NOOP("MapReader", "Text grid")};
inline const Container Container::SourceCode{QT_TRANSLATE_NOOP("MapReader", "Source code")};
inline const Container Container::Json{QT_TRANSLATE_NOOP("MapReader", "JSON")};
inline const Container Container::Log{QT_TRANSLATE_NOOP("MapReader", "Serial log")};
inline const Container Container::Set{QT_TRANSLATE_NOOP("MapReader", "Contest set")};

QString codeOf(Orientation orientation);
QString nameOf(Orientation orientation);
QString nameOf(Container container);

/// The user's corrections. What is left empty is worked out from the content.
struct ReadOptions {
    std::optional<Dialect> dialect;
    std::optional<Orientation> orientation;
    std::optional<bool> addBorder;
    int mapIndex = 0; ///< From 0.
    std::optional<Cell> car;

    /// For text that `documentText` wrote: our symbols as they stand, and no car is added.
    bool literal = false;

    bool operator==(const ReadOptions&) const = default;
};

/// Something that keeps the map from being solved as it stands.
struct ReadFault {
    QString code;
    QString message; ///< Without the file and line.
    int line = 0;    ///< From 1; 0 if no one line is at fault.
    Bitboard cells;
    bool inText = true; ///< False if `faultsOf(grid)` reports it too.

    /// The message, after its line if it has one.
    QString text() const;
};

/// A map, and what its file was taken for.
struct MapReading {
    MapFile map; ///< Even with faults: short rows are padded, unknown symbols are floor, excess is cut off.
    Container container = Container::Rows;
    Dialect dialect = Dialect::Standard;
    Orientation orientation = Orientation::AsWritten;
    bool borderAdded = false;
    bool carAdded = false; ///< The file has no car, and it was put on the default cell.
    int mapIndex = 0;
    int mapCount = 1;
    QList<Dialect> alternatives; ///< Other dialects that fit as well; a note or a fault says so too.
    QStringList notes;           ///< Each guess that was made, as a sentence for the user.
    QList<ReadFault> faults;

    /// False if saving in our format over the source would lose something: source code, a log, JSON,
    /// another dialect or orientation, other maps, other text.
    bool mayOverwrite = false;

    /// One line such as "Source code · Letters · Border added".
    QString summary() const;
};

/// Lines of a text, from 1. Both are 0 for what has no lines.
struct LineSpan {
    int first = 0;
    int last = 0;
};

/// A text that is searched once for its maps, which can then be read in any order and on any thread.
class MapSource {
public:
    /// Fails if the text holds nothing like a map.
    static Expected<MapSource> ofText(const QString& text);

    /// The name of their file, if any, only decides whether it may be overwritten.
    static Expected<MapSource> ofBytes(const QByteArray& bytes, const QString& fileName = {});

    /// `-` is standard input. Failures name the file.
    static Expected<MapSource> ofFile(const QString& fileName);

    int count() const;

    /// Its maps are what a camera saw, one after another, and not a collection.
    bool holdsFrames() const;

    /// With plain line ends. Empty for a picture or other bytes that are no text.
    const QString& text() const;

    /// Where the rows of that map stand.
    LineSpan linesOf(int mapIndex) const;

    /// Fails only for options that do not fit: no such map, or a car cell that is taken.
    Expected<MapReading> read(const ReadOptions& options = {}) const;

private:
    struct Content;

    static Expected<MapSource> search(const QByteArray& bytes, const Expected<QString>& text);

    explicit MapSource(std::shared_ptr<const Content> content) : m_content(std::move(content)) {}

    std::shared_ptr<const Content> m_content;
    bool m_foreignName = false;
};

Expected<MapReading> readMapText(const QString& text, const ReadOptions& options = {});
Expected<MapReading> readMapBytes(const QByteArray& bytes, const ReadOptions& options = {});
Expected<MapReading> readMapFile(const QString& fileName, const ReadOptions& options = {});

/// "FILE:LINE: message", one line for each fault.
QString describeFaults(const QString& fileName, const QList<ReadFault>& faults);

} // namespace sokoscope
