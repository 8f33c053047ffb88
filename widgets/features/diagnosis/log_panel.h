#pragma once

#include "shell/map_panel.h"

class QComboBox;
class QPlainTextEdit;

namespace sokoscope {

class LogModel;
class TonedTableView;

/// The lines of the pasted text beside the steps that they give, and a choice of its runs and its maps.
class LogPanel : public MapPanel {
    Q_OBJECT

public:
    explicit LogPanel(Documents& documents);

protected:
    void bind(MapSession& session, QObject* scope) override;
    bool showState(MapSession& session) override;

private:
    void listRuns(MapSession& session);
    void listFrames(MapSession& session);
    void chooseFrame(int entry);
    void chooseLine(int line);
    void showLineOfStep(MapSession& session);

    QComboBox* m_runs;
    QComboBox* m_frames;
    QPlainTextEdit* m_errors;
    LogModel* m_model;
    TonedTableView* m_table;
    bool m_choosingLine = false;
};

} // namespace sokoscope
