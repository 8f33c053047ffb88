#pragma once

#include "document/job_runner.h"
#include "features/sets/printing/set_sheets.h"

#include <QDialog>

class QCheckBox;

namespace sokoscope {

class FileDialogs;
class SetTab;
class TonedLabel;

/// Shows a set's pages, and prints them or saves them as a PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(SetTab& tab, FileDialogs& dialogs);

private:
    void followSolutionsSwitch();
    void refresh();
    void savePdf();
    void print();

    SetTab& m_tab;
    FileDialogs& m_dialogs;
    SetSheets m_sheets;
    QWidget* m_preview;
    QCheckBox* m_withSolutions;
    TonedLabel* m_status;
    QList<QWidget*> m_outputButtons;
    JobRunner m_job;
};

} // namespace sokoscope
