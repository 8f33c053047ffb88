#pragma once

#include <QObject>
#include <QUndoStack>

#include <optional>

namespace sokoscope {

/// What a tab saves, of any kind. The shell does the saving, the autosave and the watching of the file.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The file's bytes. The kind's file opener must take them back, even in the middle of an edit.
    virtual QByteArray contents() const = 0;

    /// Takes other bytes of the same kind as one undoable edit. Returns why not, if it cannot.
    virtual std::optional<QString> replaceContents(const QByteArray& bytes) = 0;

    /// Its contents are now those of that file.
    virtual void markSaved(const QString& path);

    /// For the save dialog, such as "Maps (*.txt)".
    virtual QString fileFilter() const = 0;

    QUndoStack& undoStack() { return m_undoStack; }

    /// Where it came from or was last saved. Empty if neither.
    const QString& filePath() const { return m_filePath; }

    void setFilePath(const QString& path);

    /// False for a file that holds more than the document, such as a C source. Saving then asks for a name.
    bool mayOverwriteFile() const { return !m_filePath.isEmpty() && !m_fileProtected; }

    void setFileProtected(bool isProtected) { m_fileProtected = isProtected; }

    /// The file's name, or else the name given here.
    QString title() const;
    void setName(const QString& name);

    bool isModified() const { return !m_partOfAnother && !m_undoStack.isClean(); }

    /// Its edits go into another document at once, so it has nothing of its own to save.
    void setPartOfAnother() { m_partOfAnother = true; }

signals:
    /// After every edit, undo and redo.
    void changed();

    /// The title, or whether it is modified.
    void titleChanged();

private:
    QUndoStack m_undoStack;
    QString m_filePath;
    QString m_name;
    bool m_fileProtected = false;
    bool m_partOfAnother = false;
};

} // namespace sokoscope
