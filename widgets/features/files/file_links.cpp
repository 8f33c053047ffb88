#include "features/files/file_links.h"

#include "shell/documents.h"

namespace sokoscope {

FileLinks::FileLinks(Documents& documents, QObject* parent) : QObject(parent) {
    connect(&documents, &Documents::tabAdded, this, [this](Tab* tab) {
        auto* link = new FileLink(*tab);
        m_links.insert(tab, link);
        connect(link, &FileLink::saveAsRequested, this, [this, tab] { emit saveAsRequested(tab); });
    });
    connect(&documents, &Documents::tabRemoved, this, [this](Tab* tab) { m_links.remove(tab); });
}

} // namespace sokoscope
