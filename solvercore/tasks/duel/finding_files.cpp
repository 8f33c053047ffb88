#include "tasks/duel/finding_files.h"

#include "formats/text_file.h"
#include "tasks/duel/duel_text.h"
#include "tasks/duel/trials.h"

#include <QDir>

namespace sokoscope {

Expected<FindingFiles> saveFinding(const QString& folder, int trialIndex, const DuelFinding& finding) {
    const QDir dir(folder);
    const QString name = QStringLiteral("%1-%2").arg(codeOf(finding.kind)).arg(trialIndex, 4, 10, QChar('0'));
    FindingFiles files{dir.filePath(name + '.' + finding.input.suffix),
                       dir.filePath("plans/" + name + (finding.map ? ".txt" : ".json"))};
    if (!dir.mkpath("plans") || (finding.original && !dir.mkpath("unshrunk")))
        return inFile(folder, duel::Duel::tr("The folder cannot be made."));
    std::optional<Failure> failure = saveFile(files.input, finding.input.text.toUtf8());
    if (!failure)
        failure =
            saveFile(files.details, finding.map ? documentText(*finding.map).toUtf8() : finding.puzzleFile);
    if (!failure && finding.original) {
        files.original = dir.filePath("unshrunk/" + name + ".txt");
        failure = saveFile(files.original, documentText(*finding.original).toUtf8());
    }
    if (failure)
        return *failure;
    return files;
}

} // namespace sokoscope
