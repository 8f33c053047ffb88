#include "shell/file_dialogs.h"

#include "shell/documents.h"
#include "shell/messages.h"

#include <QFileDialog>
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

QString asFileName(QString text) {
    return text.replace(QRegularExpression(R"([\\/:*?"<>|])"), "-");
}

QString FileDialogs::askOpenPath(const QString& caption, const QString& filter) {
    QFileDialog dialog(&m_window, caption, QSettings().value(lastFolderKey).toString(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QStringList FileDialogs::askOpenPaths(const QString& caption) {
    QFileDialog dialog(&m_window, caption, QSettings().value(lastFolderKey).toString());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenPath(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString FileDialogs::askFolder(const QString& caption) {
    QFileDialog dialog(&m_window, caption, QSettings().value(lastFolderKey).toString());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenPath(dialog);
}

QString FileDialogs::askSavePath(const QString& caption, const QString& suggestedName,
                                 const QString& filter) {
    const QFileInfo suggested(QDir(QSettings().value(lastFolderKey).toString()), suggestedName);
    QFileDialog dialog(&m_window, caption, suggested.absolutePath(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(suggested.fileName());
    const auto useSuffixOf = [&dialog](const QString& chosenFilter) {
        dialog.setDefaultSuffix(suffixOfFilter(chosenFilter));
    };
    useSuffixOf(filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    return chosenPath(dialog);
}

QString FileDialogs::askExportPath(const QString& caption, const QString& suggestedName,
                                   const QString& filter) {
    QString path = askSavePath(caption, suggestedName, filter);
    m_messages.banners().dismiss(exportBannerId);
    if (!m_documents.tabOfFile(path))
        return path;
    m_messages.banners().post(
        {exportBannerId, Tone::Danger,
         tr("%1 is open in a tab, so an export never overwrites it. Choose another name.")
             .arg(QFileInfo(path).fileName())});
    return {};
}

} // namespace sokoscope
