#pragma once

#include "document/map_session.h"
#include "formats/paths/path_frame.h"

namespace sokoscope {

/// The text that a tab's map was read from, which can be read again in another way. A part of the session.
class MapImport : public QObject {
    Q_OBJECT

public:
    explicit MapImport(MapSession& session) : m_document(session.document()) {}

    /// Null if the map was not read from anywhere.
    const MapSource* source() const { return m_source ? &*m_source : nullptr; }

    const MapReading& reading() const { return m_reading; }

    /// The coordinates of the text as it is written.
    PathFrame fileFrame() const { return PathFrame::ofFile(m_reading); }

    /// The document has just been opened or reloaded from it.
    void setSource(const MapSource& source, const MapReading& reading);

    /// Edits made since the import stay within reach of Undo. It changes nothing if it fails.
    [[nodiscard]] std::optional<Failure> readAgain(const ReadOptions& options);

signals:
    void sourceChanged();
    void readAnotherWay();

private:
    MapDocument& m_document;
    std::optional<MapSource> m_source;
    MapReading m_reading;
};

} // namespace sokoscope
