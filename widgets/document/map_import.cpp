#include "document/map_import.h"

namespace sokoscope {

void MapImport::setSource(const MapSource& source, const MapReading& reading) {
    m_source = source;
    m_reading = reading;
    emit sourceChanged();
}

std::optional<Failure> MapImport::readAgain(const ReadOptions& options) {
    const Expected<MapReading> reading = m_source ? m_source->read(options) : Failure{};
    if (!reading)
        return reading.failure();
    m_reading = *reading;
    m_document.setReadOptions(options);
    if (m_document.undoStack().count() == 0 && !m_document.isModified())
        m_document.reset(reading->map);
    else
        m_document.edit(tr("Read another way"), reading->map);
    if (!reading->mayOverwrite)
        m_document.setFileProtected(true);
    emit readAnotherWay();
    return std::nullopt;
}

} // namespace sokoscope
