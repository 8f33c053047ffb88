#include "features/sets/printing/print_dialog.h"

#include "common/banner.h"
#include "common/toned_label.h"
#include "features/sets/printing/sheet_preview.h"
#include "features/sets/set_tab.h"
#include "formats/text_file.h"
#include "shell/file_dialogs.h"
#include "shell/manual_topic.h"
#include "tasks/sets/set_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QUrl>

#ifdef QT_PRINTSUPPORT_LIB
#include <QtPrintSupport/qtprintsupportglobal.h>
#if QT_CONFIG(printdialog)
#define SOKOSCOPE_PRINTS
#include <QPrintDialog>
#include <QPrinter>
#endif
#endif

namespace sokoscope {

PrintDialog::PrintDialog(SetTab& tab, FileDialogs& dialogs)
    : QDialog(&tab), m_tab(tab),
      m_dialogs(dialogs), m_sheets{.title = tab.displayTitle(),
                                   .levels = tab.document().set().levels,
                                   .startZone = tab.surveyor().options().rules.startZone,
                                   .timing = timingText(tab.surveyor().options())},
      m_preview(new SheetPreview(m_sheets)), m_withSolutions(new QCheckBox(tr("Add the solutions"))),
      m_status(new TonedLabel) {
    setWindowTitle(tr("Print or Save PDF"));
    setManualTopic(*this, "sets.md#printing");
    m_withSolutions->setObjectName("print.solutions");
    m_withSolutions->setToolTip(tr("One run of each level, on pages of their own"));
    m_status->setObjectName("print.status");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto addOutput = [&](const char* name, const QString& text, void (PrintDialog::*run)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        m_outputButtons << button;
    };
#ifdef SOKOSCOPE_PRINTS
    addOutput("print.print", tr("Print…"), &PrintDialog::print);
#endif
    addOutput("print.pdf", tr("Save PDF…"), &PrintDialog::savePdf);

    auto* foot = new QHBoxLayout;
    foot->setSpacing(12);
    foot->addWidget(m_withSolutions);
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_preview, 1);
    column->addLayout(foot);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_withSolutions, &QCheckBox::toggled, this, &PrintDialog::followSolutionsSwitch);
    connect(&m_job, &JobRunner::runningChanged, this, &PrintDialog::refresh);
    refresh();
}

void PrintDialog::followSolutionsSwitch() {
    m_job.discard();
    m_sheets.solutions.clear();
    if (m_withSolutions->isChecked())
        m_job.start(
            [levels = m_sheets.levels, options = m_tab.surveyor().options()](const Job& job) {
                QList<PrintedSolution> solutions;
                for (const Level& level : levels)
                    solutions << printedSolution(level, exampleRun(level, options, &job.stopFlag()));
                return solutions;
            },
            [this](const QList<PrintedSolution>& solutions) {
                m_sheets.solutions = solutions;
                refresh();
            });
    refresh();
}

void PrintDialog::refresh() {
    const int pages = m_sheets.pageCount();
    m_status->setTonedText(m_job.isRunning() ? tr("Solving…")
                           : pages == 1      ? tr("1 page")
                                             : tr("%1 pages").arg(pages),
                           TextTone::Muted);
    for (QWidget* button : std::as_const(m_outputButtons))
        button->setEnabled(!m_job.isRunning());
    m_preview->update();
}

void PrintDialog::savePdf() {
    const QString path =
        m_dialogs.askExportPath(tr("Save PDF"), asFileName(m_sheets.title) + ".pdf", tr("PDF files (*.pdf)"));
    if (path.isEmpty())
        return;
    const QByteArray pdf = m_sheets.pdf();
    if (const std::optional<Failure> failure =
            pdf.isEmpty() ? Failure{tr("The PDF could not be made.")} : saveFile(path, pdf))
        return m_status->setTonedText(failure->message, TextTone::Danger);
    m_tab.banners().post(
        {outcomeBannerId,
         Tone::Good,
         tr("Saved %1.").arg(QDir::toNativeSeparators(path)),
         {{tr("Open it"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}}});
    accept();
}

#ifdef SOKOSCOPE_PRINTS
void PrintDialog::print() {
    QPrinter printer(QPrinter::HighResolution);
    // Printing to a file takes this for its name.
    printer.setDocName(asFileName(m_sheets.title));
    printer.setPageLayout(sheetLayout());
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (!m_sheets.paintOn(printer))
        return m_status->setTonedText(tr("The printer did not take the pages."), TextTone::Danger);
    emit m_tab.statusChanged(tr("The pages were sent to the printer."));
    accept();
}
#endif

} // namespace sokoscope
