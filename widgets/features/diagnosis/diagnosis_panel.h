#pragma once

#include "common/toned_label.h"
#include "shell/map_panel.h"

class QCheckBox;
class QLineEdit;
class QToolButton;

namespace sokoscope {

class PathEditor;
class ReadingMenu;
class RemarkList;

/// Takes a path from any solver, and says what is wrong with the path that is shown.
class DiagnosisPanel : public MapPanel {
    Q_OBJECT

public:
    DiagnosisPanel(Documents& documents, QAction* repair, QAction* compare, QAction* keep);

    /// For its first button. That action needs the panel, so it comes later.
    void setOpenAction(QAction* open);

    /// Gives the keyboard to the path, with the cursor at the playhead's step.
    void focusEditor();

protected:
    void bind(MapSession& session, QObject* scope) override;
    bool showState(MapSession& session) override;

private:
    void connectControls();
    void demonstrateChosen();

    PathEditor* m_editor;
    QLineEdit* m_pattern;
    TonedLabel* m_error;
    QToolButton* m_readAs;
    ReadingMenu* m_readingMenu;
    QCheckBox* m_scans;
    QWidget* m_optionsRow;
    TonedLabel* m_subject;
    TonedLabel* m_activity;
    RemarkList* m_remarks;
    QToolButton* m_judge;
    QToolButton* m_demonstrate;
    QWidget* m_compare = nullptr;
    QWidget* m_buttons = nullptr;
};

} // namespace sokoscope
