#pragma once

#include "tasks/duel/duel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace sokoscope {

class FileDialogs;

/// The controls of a duel: the command, the maps, and the rest behind a button.
class DuelForm : public QWidget {
    Q_OBJECT

public:
    /// `chooser` goes after the command, and `buttons` at the end of the second row.
    DuelForm(FileDialogs& dialogs, QWidget* chooser, const QList<QWidget*>& buttons);

    /// Fails if the command cannot be split.
    Expected<DuelOptions> options() const;

    /// Empty unless the duel is on a folder.
    QString folder() const;

    /// Fills in a command that runs the program. For the example, the options are suited to it too.
    void useProgram(const QString& file);
    void useExample(const QString& file);

    void focusCommand();

    /// All of it is offered again at the next start, but not run.
    void remember(bool withCommand) const;

signals:
    void runRequested();

private:
    enum Source : std::uint8_t { Generated, Folder, Rotation };

    QWidget* makeMoreOptions();
    QList<QWidget*> rememberedControls() const;
    void recall();
    void showFolder(const QString& folder);
    void chooseFolder();
    void enableControls();

    FileDialogs& m_dialogs;
    QString m_folder;
    QLineEdit* m_command = nullptr;
    QComboBox* m_source = nullptr;
    QSpinBox* m_count = nullptr;
    QSpinBox* m_seed = nullptr;
    QSpinBox* m_boxes = nullptr;
    QSpinBox* m_bombs = nullptr;
    QComboBox* m_format = nullptr;
    QComboBox* m_style = nullptr;
    QComboBox* m_objective = nullptr;
    QDoubleSpinBox* m_timeout = nullptr;
    QCheckBox* m_needBombs = nullptr;
    QCheckBox* m_labels = nullptr;
    QCheckBox* m_scans = nullptr;
    QCheckBox* m_standardInput = nullptr;
    QCheckBox* m_returns = nullptr;
    QCheckBox* m_worse = nullptr;
};

} // namespace sokoscope
