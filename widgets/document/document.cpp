#include "document/document.h"

#include <QFileInfo>

namespace sokoscope {

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::changed);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

Document::~Document() {
    // The stack signals as it dies, when the derived document is gone already.
    m_undoStack.disconnect();
}

void Document::setFilePath(const QString& path) {
    m_filePath = path;
    emit titleChanged();
}

void Document::markSaved(const QString& path) {
    setFileProtected(false);
    setFilePath(path);
    m_undoStack.setClean();
}

QString Document::title() const {
    if (!m_filePath.isEmpty())
        return QFileInfo(m_filePath).fileName();
    return m_name.isEmpty() ? tr("Untitled") : m_name;
}

void Document::setName(const QString& name) {
    m_name = name;
    emit titleChanged();
}

} // namespace sokoscope
