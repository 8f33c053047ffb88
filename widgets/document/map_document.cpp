#include "document/map_document.h"

#include "formats/maps/map_writer.h"

namespace sokoscope {

/// A map is a few kibibytes, so an edit simply keeps it as it was before and after.
class MapDocument::Edit : public QUndoCommand {
public:
    Edit(MapDocument& document, const QString& text, MapFile after, Gesture gesture, LinkedChange linked = {})
        : QUndoCommand(text), m_document(document), m_before(document.map()), m_after(std::move(after)),
          m_gesture(gesture), m_linked(std::move(linked)) {}

    void undo() override {
        m_document.assign(m_before);
        if (m_linked.undo)
            m_linked.undo();
    }

    void redo() override {
        m_document.assign(m_after);
        if (m_linked.redo)
            m_linked.redo();
    }

    int id() const override { return m_gesture == Gesture::None ? -1 : static_cast<int>(m_gesture); }

    bool mergeWith(const QUndoCommand* later) override {
        const auto* edit = static_cast<const Edit*>(later);
        m_after = edit->m_after;
        m_linked.redo = edit->m_linked.redo;
        setObsolete(m_after == m_before && !m_linked.redo);
        return true;
    }

private:
    MapDocument& m_document;
    MapFile m_before;
    MapFile m_after;
    Gesture m_gesture;
    LinkedChange m_linked;
};

MapDocument::MapDocument(MapFile map, QObject* parent)
    : Document(parent), m_map(std::move(map)), m_board(toBoard(m_map.grid)) {}

ReturnRule MapDocument::returnRule() const {
    return m_board ? m_map.returnSetting.ruleFor(m_board->car) : ReturnRule{};
}

void MapDocument::edit(const QString& text, const MapFile& map, Gesture gesture) {
    if (map != m_map)
        undoStack().push(new Edit(*this, text, map, gesture));
}

void MapDocument::editGrid(const QString& text, const Grid& grid, Gesture gesture) {
    MapFile map = m_map;
    map.grid = grid;
    edit(text, map, gesture);
}

void MapDocument::editGrid(const QString& text, const Grid& grid, Gesture gesture, LinkedChange linked) {
    MapFile map = m_map;
    map.grid = grid;
    undoStack().push(new Edit(*this, text, map, gesture, std::move(linked)));
}

void MapDocument::editPuzzle(const QString& text, const MapFile& map, Gesture gesture) {
    MapFile edited = m_map;
    edited.grid = map.grid;
    edited.returnSetting = map.returnSetting;
    edit(text, edited, gesture);
}

void MapDocument::editPlans(const QString& text, const QList<SavedPlan>& plans) {
    MapFile map = m_map;
    map.plans = plans;
    edit(text, map);
}

void MapDocument::reset(const MapFile& map) {
    assign(map);
    undoStack().clear();
}

void MapDocument::assign(const MapFile& map) {
    const bool samePuzzle = map.grid == m_map.grid && map.returnSetting == m_map.returnSetting;
    const bool samePlans = map.plans == m_map.plans;
    m_map = map;
    m_board = toBoard(m_map.grid);
    if (!samePuzzle)
        emit puzzleChanged();
    if (!samePlans)
        emit plansChanged();
}

QByteArray MapDocument::contents() const {
    return documentText(m_map).toUtf8();
}

std::optional<QString> MapDocument::replaceContents(const QByteArray& bytes) {
    const Expected<MapSource> source = MapSource::ofBytes(bytes, filePath());
    const Expected<MapReading> reading = source ? source->read(m_readOptions) : source.failure();
    if (!reading)
        return reading.error();
    edit(tr("Reload"), reading->map);
    setFileProtected(!reading->mayOverwrite);
    emit reloaded(*source, *reading);
    return std::nullopt;
}

void MapDocument::markSaved(const QString& path) {
    m_readOptions = {};
    Document::markSaved(path);
}

QString MapDocument::fileFilter() const {
    return tr("Maps (*.txt)");
}

} // namespace sokoscope
