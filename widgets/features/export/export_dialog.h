#pragma once

#include "document/played_path.h"
#include "formats/paths/path_export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPlainTextEdit;

namespace sokoscope {

class Shell;

/// Shows a path in each text form, with its waypoints on the board, to be copied or saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Shell& shell, PlayedPath played, QString baseName);

private:
    PathFormatInfo format() const;
    std::optional<double> carWidth() const;
    void refresh();
    void drawWaypoints();
    void save();

    Shell& m_shell;
    PlayedPath m_played;
    QString m_baseName;
    QComboBox* m_format;
    QCheckBox* m_straighten;
    QDoubleSpinBox* m_width;
    QPlainTextEdit* m_text;
    QLabel* m_picture;
    QLabel* m_note;
};

} // namespace sokoscope
