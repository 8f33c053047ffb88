#include "features/files/file_link.h"

#include "formats/text_file.h"
#include "shell/import_banner.h"
#include "shell/map_tab.h"
#include "shell/messages.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sokoscope {

namespace {

constexpr auto diskBannerId = "disk";

constexpr auto saveBannerId = "save";

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

QByteArray digestOfFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};
    const Expected<QByteArray> bytes = readFileBytes(path);
    return digestOf(bytes ? *bytes : QByteArray());
}

} // namespace

FileLink::FileLink(Tab& tab)
    : QObject(&tab), m_tab(tab), m_knownDigest(digestOfFile(tab.document().filePath())) {
    // Other programs write in several steps, so the file is read once it has been quiet for a moment.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_settle.start();
    });
    connect(&m_settle, &QTimer::timeout, this, [this] {
        watch();
        compareWithDisk();
    });
    if (auto* mapTab = qobject_cast<MapTab*>(&tab))
        connect(&mapTab->document(), &MapDocument::reloaded, this,
                [mapTab](const MapSource& source, const MapReading& reading) {
                    announceImport(*mapTab, source, reading);
                });
    watch();
}

void FileLink::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // A file that is replaced or deleted drops out of the watch; its folder tells when it is back.
    const QFileInfo file(m_tab.document().filePath());
    if (file.exists())
        m_watcher.addPath(file.filePath());
    else if (!file.filePath().isEmpty() && QFileInfo::exists(file.absolutePath()))
        m_watcher.addPath(file.absolutePath());
}

bool FileLink::compareWithDisk() {
    Document& document = m_tab.document();
    const QByteArray digest = digestOfFile(document.filePath());
    if (digest == m_knownDigest)
        return false;
    if (digest.isEmpty()) {
        m_knownDigest.clear();
        document.undoStack().resetClean();
        m_tab.banners().post(
            {diskBannerId, Tone::Warning,
             tr("%1 was deleted or moved. It is still open here, and saving writes it again.")
                 .arg(document.title())});
        return false;
    }
    if (!document.isModified())
        reload();
    else
        offerReload(digest);
    return true;
}

void FileLink::resumeFrom(const QByteArray& knownDigest) {
    m_knownDigest = knownDigest;
    compareWithDisk();
}

void FileLink::offerReload(const QByteArray& digest) {
    const auto keepMine = [this, digest] {
        m_knownDigest = digest;
        m_tab.document().undoStack().resetClean();
    };
    m_tab.banners().post({diskBannerId,
                          Tone::Warning,
                          tr("Another program has changed %1.").arg(m_tab.document().title()),
                          {{tr("Reload"), [this] { reload(); }}, {tr("Keep mine"), keepMine}}});
}

void FileLink::reload() {
    Document& document = m_tab.document();
    const Expected<QByteArray> bytes = readFileBytes(document.filePath());
    const std::optional<QString> error = bytes ? document.replaceContents(*bytes) : bytes.error();
    m_knownDigest = bytes ? digestOf(*bytes) : digestOfFile(document.filePath());
    if (error) {
        // Whatever the file holds now is not ours to replace unasked.
        document.setFileProtected(true);
        document.undoStack().resetClean();
        m_tab.banners().post(
            {diskBannerId, Tone::Danger,
             tr("%1 has changed and can no longer be read, so this is still the earlier version. %2")
                 .arg(document.title(), *error)});
        return;
    }
    document.undoStack().setClean();
    if (document.mayOverwriteFile() && isSameFile(document.filePath(), m_importedFrom))
        m_importedFrom.clear();
    m_tab.banners().post({diskBannerId, Tone::Info,
                          tr("%1 changed on disk and was reloaded. Undo brings back the earlier version.")
                              .arg(document.title())});
}

std::optional<Failure> FileLink::write(const QString& path, const QByteArray& bytes) {
    const Document& document = m_tab.document();
    if (!document.filePath().isEmpty() && !document.mayOverwriteFile())
        m_importedFrom = document.filePath();
    if (isSameFile(path, m_importedFrom))
        return Failure{tr("%1 holds more than this map, so it is never overwritten. Choose another name.")
                           .arg(QFileInfo(path).fileName())};
    if (const std::optional<Failure> failure = saveFile(path, bytes))
        return Failure{tr("%1 Your edits are still here.").arg(failure->message)};
    return std::nullopt;
}

bool FileLink::exportCopy(const QString& path, const QByteArray& bytes) {
    const std::optional<Failure> failure = write(path, bytes);
    if (failure)
        m_tab.banners().post({exportBannerId, Tone::Danger, failure->message});
    else
        m_tab.banners().dismiss(exportBannerId);
    return !failure;
}

bool FileLink::save(const QString& path) {
    Document& document = m_tab.document();
    if (document.mayOverwriteFile() && isSameFile(path, document.filePath()) && compareWithDisk()) {
        emit m_tab.statusChanged(tr("Not saved, because the file has changed on disk."));
        return false;
    }
    const QByteArray bytes = document.contents();
    if (const std::optional<Failure> failure = write(path, bytes)) {
        m_tab.banners().post({saveBannerId, Tone::Danger, failure->message, {{tr("Save as…"), [this] {
                                                                                  emit saveAsRequested();
                                                                              }}}});
        return false;
    }
    m_knownDigest = digestOf(bytes);
    document.markSaved(QFileInfo(path).absoluteFilePath());
    for (const char* id : {saveBannerId, diskBannerId, importBannerId})
        m_tab.banners().dismiss(id);
    watch();
    return true;
}

} // namespace sokoscope
