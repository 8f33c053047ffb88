#include "common/banner.h"
#include "formats/text_file.h"
#include "shell/documents.h"
#include "shell/import_banner.h"
#include "shell/messages.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace sokoscope {

MapTab* Documents::openMap(const MapFile& map, const QString& name) {
    auto* tab = new MapTab(map);
    tab->document().setName(name);
    addTab(tab);
    return tab;
}

Expected<Tab*> Documents::makeTab(const QByteArray& bytes, const QString& fileName) {
    for (const FileOpener& opener : m_openers)
        if (opener.accepts(bytes))
            return opener.open(bytes);
    const Expected<MapSource> source = MapSource::ofBytes(bytes, fileName);
    if (!source)
        return source.failure();
    const Expected<MapReading> reading = source->read();
    if (!reading)
        return reading.failure();
    auto* tab = new MapTab(reading->map);
    tab->document().setFileProtected(!reading->mayOverwrite);
    announceImport(*tab, *source, *reading);
    return tab;
}

Expected<Tab*> Documents::openBytes(const QByteArray& bytes, const QString& name) {
    Expected<Tab*> tab = makeTab(bytes);
    if (tab) {
        (*tab)->document().setName(name);
        addTab(*tab);
    }
    return tab;
}

Tab* Documents::openFiles(const QStringList& paths) {
    constexpr int mostAtOnce = 50;
    if (paths.size() > mostAtOnce)
        m_messages.banners().post({"tooMany", Tone::Warning,
                                   tr("Only the first %1 of %2 files were opened. The Library and Batch "
                                      "panels take whole folders.")
                                       .arg(mostAtOnce)
                                       .arg(paths.size())});

    Tab* last = nullptr;
    QStringList opened;
    for (const QString& path : paths.mid(0, mostAtOnce)) {
        if (Tab* open = tabOfFile(path)) {
            last = open;
        } else if (Tab* added = addFileBehind(path, last)) {
            last = added;
            opened << added->document().filePath();
        }
    }
    if (last)
        setCurrentTab(last);
    if (!opened.isEmpty())
        emit filesUsed(opened);
    return last;
}

void Documents::openMimeData(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    if (!files.isEmpty()) {
        openFiles(files);
        return;
    }
    if (m_openSettings && m_openSettings(data.text().toUtf8(), {}))
        return;
    // A spreadsheet copies its cells both as text and as a picture, so text comes first.
    const Expected<Tab*> tab = openBytes(data.text().toUtf8(), tr("Pasted"));
    if (tab || openOtherFile(data.text().toUtf8(), {}))
        m_messages.banners().dismiss(openBannerId);
    else if (data.hasImage())
        openImage(data.imageData().value<QImage>());
    else
        m_messages.banners().post(
            {openBannerId, Tone::Warning, tr("That text cannot be opened. %1").arg(tab.error())});
}

bool Documents::openOtherFile(const QByteArray& bytes, const QString& path) {
    return std::ranges::any_of(m_otherOpeners,
                               [&](const auto& opener) { return opener.second(bytes, path); });
}

void Documents::openImage(const QImage& image) {
    // Openers take a file's bytes, and BMP is the quickest to write.
    QBuffer file;
    const Expected<Tab*> tab = image.save(&file, "BMP")
                                   ? openBytes(file.data(), tr("Pasted"))
                                   : Failure{tr("The other program did not hand it over.")};
    if (tab)
        m_messages.banners().dismiss(openBannerId);
    else
        m_messages.banners().post({openBannerId, Tone::Warning,
                                   tr("That picture cannot be opened. %1").arg(tab.error()),
                                   offersFor(file.data(), {})});
}

std::vector<BannerButton> Documents::offersFor(const QByteArray& bytes, const QString& path) {
    std::vector<BannerButton> buttons;
    for (const FileOpener& opener : m_openers) {
        const std::optional<OpeningOffer> offer =
            opener.offer && opener.accepts(bytes) ? opener.offer(bytes) : std::nullopt;
        if (!offer)
            continue;
        buttons.push_back({offer->buttonText, [this, open = offer->open, path] {
                               const Expected<Tab*> tab = open();
                               if (!tab) {
                                   m_messages.banners().post({openBannerId, Tone::Danger, tab.error()});
                                   return;
                               }
                               if (path.isEmpty())
                                   (*tab)->document().setName(tr("Pasted"));
                               else
                                   (*tab)->document().setFilePath(path);
                               addTab(*tab);
                           }});
    }
    return buttons;
}

Tab* Documents::addFileBehind(const QString& path, Tab* openedBefore) {
    const QFileInfo file(path);
    const Expected<QByteArray> bytes = readFileBytes(file.absoluteFilePath());
    if (bytes && m_openSettings && m_openSettings(*bytes, path))
        return nullptr;
    const Expected<Tab*> tab = bytes ? makeTab(*bytes, path) : Expected<Tab*>(bytes.failure());
    if (!tab) {
        // A path that comes with a map belongs to that map.
        if (openedBefore)
            setCurrentTab(openedBefore);
        if (bytes && openOtherFile(*bytes, path))
            return nullptr;
        m_messages.banners().post(
            {openBannerId, Tone::Danger,
             bytes ? tr("%1 cannot be opened. %2").arg(file.fileName(), tab.error()) : bytes.error(),
             offersFor(bytes ? *bytes : QByteArray(), file.absoluteFilePath())});
        return nullptr;
    }
    (*tab)->document().setFilePath(file.absoluteFilePath());
    addTabBehind(*tab);
    return *tab;
}

} // namespace sokoscope
