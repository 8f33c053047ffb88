#pragma once

#include "formats/expected.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace sokoscope {

/// An unsaved document, as the autosave keeps it.
struct Draft {
    bool isMap = true;
    QString name;
    QString filePath; ///< Empty if it has no file.
    bool mayOverwriteFile = false;
    QByteArray contents;
    QByteArray fileDigest; ///< Of the file as the user last knew it.
};

/// Drafts on disk, apart from the user's files. Each running window locks a folder of its own, so a folder
/// that nobody holds was left by a crash.
class RecoveryStore {
    Q_DECLARE_TR_FUNCTIONS(RecoveryStore)

public:
    struct Orphan {
        QString file;
        Expected<Draft> draft;
    };

    explicit RecoveryStore(const QString& root);

    /// Drafts that are still kept stay on disk, as after a crash.
    ~RecoveryStore();

    [[nodiscard]] std::optional<Failure> keep(int key, const Draft& draft);
    void drop(int key);

    /// What crashes have left. No other window is offered them while this store lives.
    std::vector<Orphan> claimOrphans();

private:
    struct Folder {
        QDir dir;
        std::unique_ptr<QLockFile> lock;
    };

    bool claim(const QString& name);
    QString fileOf(int key) const;

    QDir m_root;
    QString m_ownName;
    bool m_hasOwnFolder = false;
    std::vector<Folder> m_folders;
};

} // namespace sokoscope
