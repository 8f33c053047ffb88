#pragma once

#include "document/document.h"
#include "formats/maps/map_reader.h"

#include <functional>

namespace sokoscope {

/// Edits that carry the same gesture, one after another, are one undo step.
enum class Gesture : int { None = 0 };

/// A change to something outside the map, which is undone and redone with an edit.
struct LinkedChange {
    std::function<void()> undo;
    std::function<void()> redo;
};

/// A map with its undo stack. Every change goes through `edit`.
class MapDocument : public Document {
    Q_OBJECT

public:
    explicit MapDocument(MapFile map, QObject* parent = nullptr);

    const MapFile& map() const { return m_map; }

    const Grid& grid() const { return m_map.grid; }

    /// Empty while the grid has faults.
    const std::optional<Board>& board() const { return m_board; }

    /// With no home while the grid has faults.
    ReturnRule returnRule() const;

    /// One undo step named `text`, or nothing if the map stays the same.
    void edit(const QString& text, const MapFile& map, Gesture gesture = Gesture::None);
    void editGrid(const QString& text, const Grid& grid, Gesture gesture = Gesture::None);

    /// An undo step even if the grid stays the same. It calls `linked.redo` at once.
    void editGrid(const QString& text, const Grid& grid, Gesture gesture, LinkedChange linked);

    /// Takes only the grid and the return of `map`.
    void editPuzzle(const QString& text, const MapFile& map, Gesture gesture);
    void editPlans(const QString& text, const QList<SavedPlan>& plans);

    Gesture newGesture() { return Gesture{++m_gestures}; }

    /// Another map with no history, as when the file is read another way.
    void reset(const MapFile& map);

    /// The user's corrections to how the file is read, which hold for a reload too.
    const ReadOptions& readOptions() const { return m_readOptions; }

    void setReadOptions(const ReadOptions& options) { m_readOptions = options; }

    QByteArray contents() const override;
    std::optional<QString> replaceContents(const QByteArray& bytes) override;
    void markSaved(const QString& path) override;
    QString fileFilter() const override;

signals:
    /// The grid, its labels or the return changed, so whatever was worked out from them is stale.
    void puzzleChanged();

    void plansChanged();
    void reloaded(const sokoscope::MapSource& source, const sokoscope::MapReading& reading);

private:
    class Edit;

    void assign(const MapFile& map);

    MapFile m_map;
    std::optional<Board> m_board;
    ReadOptions m_readOptions;
    int m_gestures = 0;
};

} // namespace sokoscope
