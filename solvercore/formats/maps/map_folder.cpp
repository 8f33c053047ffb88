#include "formats/maps/map_folder.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace sokoscope {

namespace {

bool mayHoldMaps(const QString& name) {
    return !name.startsWith('.') && !name.endsWith(".md") && name != "CMakeLists.txt";
}

/// QCollator would give each system its own order.
QString withNumbersPadded(const QString& name) {
    static const QRegularExpression runs("[0-9]+|[^0-9]+");
    QString padded;
    for (const QRegularExpressionMatch& run : runs.globalMatch(name))
        padded += run.captured().front().isDigit() ? run.captured().rightJustified(20, '0') : run.captured();
    return padded;
}

} // namespace

QStringList mapFilesBelow(const QString& folder, const std::atomic<bool>* cancelled, int most) {
    std::vector<std::pair<QString, QString>> keyed;
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext() && std::ssize(keyed) < most && !(cancelled && *cancelled);)
        if (const QString file = entry.next(); mayHoldMaps(entry.fileName()))
            keyed.emplace_back(withNumbersPadded(file.mid(folder.size())), file);
    std::sort(keyed.begin(), keyed.end());
    QStringList files;
    for (const auto& [key, file] : keyed)
        files << file;
    return files;
}

} // namespace sokoscope
