#include "formats/text_file.h"
#include "shell/import_banner.h"
#include "shell/shell.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QRegularExpression>
#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto lastFolderKey = "files/lastFolder";

QString chosenPath(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString suffixOfFilter(const QString& filter) {
    return QRegularExpression(R"(\*\.([\w.]+))").match(filter).captured(1);
}

MapTab* Shell::openMap(const MapFile& map, const QString& name) {
    auto* tab = new MapTab(map);
    tab->document().setName(name);
    addTab(tab);
    return tab;
}

Expected<Tab*> Shell::makeTab(const QByteArray& bytes, const QString& fileName) {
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

Expected<Tab*> Shell::openBytes(const QByteArray& bytes, const QString& name) {
    Expected<Tab*> tab = makeTab(bytes);
    if (tab) {
        (*tab)->document().setName(name);
        addTab(*tab);
    }
    return tab;
}

Tab* Shell::tabOfFile(const QString& path) const {
    const QFileInfo file(path);
    for (Tab* tab : tabs())
        if (file.exists() && QFileInfo(tab->document().filePath()) == file)
            return tab;
    return nullptr;
}

Tab* Shell::openFile(const QString& path) {
    if (Tab* tab = tabOfFile(path)) {
        setCurrentTab(tab);
        return tab;
    }
    const QFileInfo file(path);
    const Expected<QByteArray> bytes = readFileBytes(file.absoluteFilePath());
    const Expected<Tab*> tab = bytes ? makeTab(*bytes, path) : Expected<Tab*>(bytes.failure());
    if (!tab) {
        m_banners->post(
            {"open", Tone::Danger,
             bytes ? tr("%1 cannot be opened. %2").arg(file.fileName(), tab.error()) : bytes.error()});
        return nullptr;
    }
    (*tab)->document().setFilePath(file.absoluteFilePath());
    addTab(*tab);
    emit fileUsed(file.absoluteFilePath());
    return *tab;
}

QString Shell::askOpenPath(const QString& caption, const QString& filter) {
    QFileDialog dialog(&m_window, caption, QSettings().value(lastFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString Shell::askFolder(const QString& caption) {
    QFileDialog dialog(&m_window, caption, QSettings().value(lastFolderKey).toString());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenPath(dialog);
}

QString Shell::askSavePath(const QString& caption, const QString& suggestedName, const QString& filter) {
    const QFileInfo suggested(QDir(QSettings().value(lastFolderKey).toString()), suggestedName);
    QFileDialog dialog(&m_window, caption, suggested.absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(suggested.fileName());
    const auto useSuffixOf = [&dialog](const QString& chosenFilter) {
        dialog.setDefaultSuffix(suffixOfFilter(chosenFilter));
    };
    useSuffixOf(filter);
    connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    return chosenPath(dialog);
}

QString Shell::askExportPath(const QString& caption, const QString& suggestedName, const QString& filter) {
    QString path = askSavePath(caption, suggestedName, filter);
    m_banners->dismiss("export");
    if (!tabOfFile(path))
        return path;
    m_banners->post({"export", Tone::Danger,
                     tr("%1 is open in a tab, so an export never overwrites it. Choose another name.")
                         .arg(QFileInfo(path).fileName())});
    return {};
}

} // namespace sokoscope
