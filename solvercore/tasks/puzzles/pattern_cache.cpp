#include "tasks/puzzles/pattern_cache.h"

#include "formats/text_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>
#include <QThread>

namespace sokoscope::puzzles {

namespace {

/// The file's first line. Raise the number whenever the tables' layout changes.
QByteArray patternHeaderOf(const PatternDatabases& databases) {
    return "Sokoscope pattern databases, format 1, checksum " +
           QByteArray::number(static_cast<qulonglong>(databases.checksum()), 16) + '\n';
}

} // namespace

PatternCache::PatternCache(QString fileName, PatternDatabases::Partition partition)
    : m_fileName(std::move(fileName)), m_partition(std::move(partition)) {}

PatternCache& PatternCache::shared() {
    static PatternCache cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                              "/sokoscope/fifteen-patterns.bin");
    return cache;
}

PatternCache::Loaded PatternCache::load(const BuildProgress& progress) {
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock()) {
        if (!progress(m_fractionBuilt))
            return {};
        QThread::msleep(20);
    }
    if (m_databases)
        return {&*m_databases};
    PatternDatabases databases(m_partition);
    if (read(databases))
        return {&m_databases.emplace(std::move(databases))};
    if (!databases.build([&](double fraction) { return progress(m_fractionBuilt = fraction); }))
        return {};
    const PatternDatabases& built = m_databases.emplace(std::move(databases));
    return {&built, write(built)};
}

bool PatternCache::read(PatternDatabases& databases) const {
    QFile file(m_fileName);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray header = file.readLine(100);
    for (PatternDatabase& part : databases.parts()) {
        const auto size = static_cast<qint64>(part.words().size_bytes());
        if (file.read(reinterpret_cast<char*>(part.words().data()), size) != size)
            return false;
    }
    return file.atEnd() && header == patternHeaderOf(databases);
}

std::optional<Failure> PatternCache::write(const PatternDatabases& databases) const {
    QByteArray bytes = patternHeaderOf(databases);
    bytes.reserve(bytes.size() + static_cast<qsizetype>(databases.bytes()));
    for (const PatternDatabase& part : databases.parts())
        bytes.append(reinterpret_cast<const char*>(part.words().data()),
                     static_cast<qsizetype>(part.words().size_bytes()));
    QDir().mkpath(QFileInfo(m_fileName).path());
    return saveFile(m_fileName, bytes);
}

} // namespace sokoscope::puzzles
