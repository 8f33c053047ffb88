#include "features/sets/organisers_export.h"

#include "features/sets/set_tab.h"
#include "shell/documents.h"
#include "shell/file_dialogs.h"
#include "tasks/sets/level_findings.h"
#include "tasks/sets/organisers_files.h"
#include "text/messages.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace sokoscope {

namespace {

struct OrganisersExport {
    Q_DECLARE_TR_FUNCTIONS(OrganisersExport)
};

QString fileNamesText(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    return QLocale().createSeparatedList(names);
}

bool mayReplace(const QStringList& paths, const QString& folder, QWidget& parent) {
    QMessageBox box(QMessageBox::Question, OrganisersExport::tr("Replace Files"),
                    OrganisersExport::tr("Exporting to %1 would replace %2.")
                        .arg(QDir::toNativeSeparators(folder), fileNamesText(paths)),
                    QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(OrganisersExport::tr("Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

/// Files that are well formed may still hold a level that nobody should be set.
QStringList doubtsAbout(SetTab& tab) {
    QStringList doubts;
    for (int place = 0; place < tab.document().levelCount(); ++place) {
        const LevelSurvey& survey = tab.surveyor().surveys()[place];
        if (!onlyNotes(findingsOf(tab.document().level(place), survey, tab.surveyor().options().rules)))
            doubts << OrganisersExport::tr("Level %1 has problems; see below.").arg(place + 1);
        else if (survey.tried() < survey.planned())
            doubts << OrganisersExport::tr("Level %1 was not fully checked.").arg(place + 1);
    }
    return doubts;
}

} // namespace

void exportOrganisersFiles(SetTab& tab, const Documents& documents, FileDialogs& dialogs) {
    const auto refuse = [&tab](const QString& why) {
        tab.banners().post({outcomeBannerId, Tone::Danger, why});
    };
    tab.banners().dismiss(outcomeBannerId);
    const Expected<OrganisersFiles> files = OrganisersFiles::of(tab.document().set());
    if (!files)
        return refuse(files.error());
    const QString folder = dialogs.askFolder(OrganisersExport::tr("Folder for the Organisers' Files"));
    if (folder.isEmpty())
        return;
    const QStringList conflicts = files->conflictsIn(folder);
    for (const QString& path : conflicts)
        if (documents.tabOfFile(path))
            return refuse(
                OrganisersExport::tr("%1 is open in a tab, so an export never overwrites it. Choose "
                                     "another folder.")
                    .arg(QFileInfo(path).fileName()));
    if (!conflicts.isEmpty() && !mayReplace(conflicts, folder, tab))
        return;
    if (const std::optional<Failure> failure = files->writeTo(folder))
        return refuse(failure->message);

    const QStringList doubts = doubtsAbout(tab);
    const QString done = OrganisersExport::tr("Exported the organisers' files, with no car, to %1: %2.")
                             .arg(QDir::toNativeSeparators(folder), fileNamesText(files->pathsIn(folder)));
    tab.banners().post({outcomeBannerId,
                        doubts.isEmpty() ? Tone::Good : Tone::Warning,
                        paragraph(QStringList{done} + doubts + files->losses()),
                        {{OrganisersExport::tr("Open the folder"),
                          [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}}});
}

} // namespace sokoscope
