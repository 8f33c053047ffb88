#include "features/files/recovery_store.h"

#include "formats/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace sokoscope {

namespace {

constexpr int draftFormat = 1;

Expected<Draft> readDraft(const QString& file) {
    const Expected<QByteArray> bytes = readFileBytes(file);
    if (!bytes)
        return bytes.failure();
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["format"].toInt() != draftFormat || !json["contents"].isString())
        return Failure{RecoveryStore::tr("The autosave %1 is damaged.").arg(QDir::toNativeSeparators(file))};
    return Draft{json["isMap"].toBool(),
                 json["name"].toString(),
                 json["file"].toString(),
                 json["mayOverwrite"].toBool(),
                 json["contents"].toString().toUtf8(),
                 QByteArray::fromHex(json["fileDigest"].toString().toLatin1())};
}

} // namespace

RecoveryStore::RecoveryStore(const QString& root)
    : m_root(root), m_ownName(QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryStore::~RecoveryStore() {
    for (Folder& folder : m_folders) {
        if (folder.dir.entryList({"*.json"}, QDir::Files).isEmpty())
            folder.dir.removeRecursively();
        folder.lock.reset();
    }
}

bool RecoveryStore::claim(const QString& name) {
    auto lock = std::make_unique<QLockFile>(m_root.filePath(name + ".lock"));
    // A lock is stale when its process is gone, and never for its age.
    lock->setStaleLockTime(0);
    if (!lock->tryLock()) {
        // One that names no process is damaged, and would hide the drafts for ever.
        const bool damaged = !lock->getLockInfo(nullptr, nullptr, nullptr) && lock->removeStaleLockFile();
        if (!damaged || !lock->tryLock())
            return false;
    }
    m_folders.push_back({QDir(m_root.filePath(name)), std::move(lock)});
    return true;
}

QString RecoveryStore::fileOf(int key) const {
    return m_root.filePath(QStringLiteral("%1/%2.json").arg(m_ownName).arg(key));
}

std::optional<Failure> RecoveryStore::keep(int key, const Draft& draft) {
    m_hasOwnFolder = m_hasOwnFolder || (m_root.mkpath(".") && claim(m_ownName));
    if (!m_hasOwnFolder || !m_root.mkpath(m_ownName))
        return Failure{
            tr("The folder %1 cannot be written to.").arg(QDir::toNativeSeparators(m_root.path()))};
    const QJsonObject json{{"format", draftFormat},
                           {"isMap", draft.isMap},
                           {"name", draft.name},
                           {"file", draft.filePath},
                           {"mayOverwrite", draft.mayOverwriteFile},
                           {"contents", QString::fromUtf8(draft.contents)},
                           {"fileDigest", QString::fromLatin1(draft.fileDigest.toHex())}};
    return saveFile(fileOf(key), QJsonDocument(json).toJson());
}

void RecoveryStore::drop(int key) {
    QFile::remove(fileOf(key));
}

std::vector<RecoveryStore::Orphan> RecoveryStore::claimOrphans() {
    std::vector<Orphan> orphans;
    for (const QString& name : m_root.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        if (name != m_ownName && claim(name))
            for (const QFileInfo& file :
                 m_folders.back().dir.entryInfoList({"*.json"}, QDir::Files, QDir::Name))
                orphans.push_back({file.filePath(), readDraft(file.filePath())});
    return orphans;
}

} // namespace sokoscope
