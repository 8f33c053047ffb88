#pragma once

#include "common/toned_label.h"
#include "document/played_path.h"
#include "formats/paths/path_export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace sokoscope {

class FileDialogs;
class Messages;

/// Shows a path in each text form, with its waypoints on the board, to be copied or saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, FileDialogs& dialogs, Messages& messages, PlayedPath played,
                 const RobotProfile& robot, QString baseName);

private:
    PathFormatInfo format() const;
    bool straightens() const;
    void refresh();
    void drawWaypoints();
    void save();

    FileDialogs& m_dialogs;
    Messages& m_messages;
    PlayedPath m_played;
    RobotProfile m_robot;
    QString m_baseName;
    QComboBox* m_format;
    QCheckBox* m_straighten;
    QPlainTextEdit* m_text;
    QLabel* m_picture;
    TonedLabel* m_note;
};

} // namespace sokoscope
