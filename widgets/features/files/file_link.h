#pragma once

#include "formats/expected.h"
#include "shell/tab.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sokoscope {

/// Ties a tab to its file: it writes it, and notices when something else does.
class FileLink : public QObject {
    Q_OBJECT

public:
    /// The tab owns it.
    explicit FileLink(Tab& tab);

    /// False, with a banner that says why, if the file is as it was.
    bool save(const QString& path);

    /// The same for bytes that are not the document's own form.
    bool exportCopy(const QString& path, const QByteArray& bytes);

    const QByteArray& knownDigest() const { return m_knownDigest; }

    /// For a restored draft, whose file another program may have changed since it was read.
    void resumeFrom(const QByteArray& knownDigest);

signals:
    /// From a banner's button.
    void saveAsRequested();

private:
    void watch();

    /// Returns whether the file holds something that the user has not been asked about.
    bool compareWithDisk();
    void offerReload(const QByteArray& digest);
    void reload();
    std::optional<Failure> write(const QString& path, const QByteArray& bytes);

    Tab& m_tab;
    QString m_importedFrom;   ///< Never written to, even once the document has another file.
    QByteArray m_knownDigest; ///< Of the file as last read, written or let pass. Empty if it was gone.
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace sokoscope
