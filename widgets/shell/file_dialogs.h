#pragma once

#include <QCoreApplication>
#include <QStringList>

class QWidget;

namespace sokoscope {

class Documents;
class Messages;

/// They start in the folder that was last used. Each gives an empty path if it is cancelled.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(QWidget& window, const Documents& documents, Messages& messages)
        : m_window(window), m_documents(documents), m_messages(messages) {}

    QString askOpenPath(const QString& caption, const QString& filter = {});
    QStringList askOpenPaths(const QString& caption);
    QString askFolder(const QString& caption);
    QString askSavePath(const QString& caption, const QString& suggestedName, const QString& filter);

    /// The same, but it refuses a file that is open in a tab.
    QString askExportPath(const QString& caption, const QString& suggestedName, const QString& filter);

private:
    QWidget& m_window;
    const Documents& m_documents;
    Messages& m_messages;
};

/// "txt" for "Maps (*.txt)".
QString suffixOfFilter(const QString& filter);

/// The text with a dash for each character that Windows allows in no file's name.
QString asFileName(QString text);

} // namespace sokoscope
