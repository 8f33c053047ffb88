#pragma once

#include "shell/map_panel.h"

class QCheckBox;
class QComboBox;
class QPlainTextEdit;
class QToolButton;

namespace sokoscope {

class RemarkList;

/// Takes a path from any solver, and says what is wrong with the path that is shown.
class DiagnosisPanel : public MapPanel {
    Q_OBJECT

public:
    /// The shell must have the actions for its buttons.
    explicit DiagnosisPanel(Shell& shell);

    /// Gives the keyboard to the path, with the cursor at the playhead's letter if the text is bare letters.
    void focusEditor();

protected:
    void bind(MapSession& session, QObject* scope) override;
    bool showState(MapSession& session) override;

private:
    void connectControls();
    void lightLetters(MapSession& session);
    void demonstrateChosen();

    QPlainTextEdit* m_editor;
    QComboBox* m_style;
    QCheckBox* m_scans;
    QLabel* m_subject;
    QLabel* m_activity;
    RemarkList* m_remarks;
    QToolButton* m_judge;
    QToolButton* m_demonstrate;
};

} // namespace sokoscope
