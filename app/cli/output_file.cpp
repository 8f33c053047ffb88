#include "cli/output_file.h"

#include "cli/console.h"
#include "formats/text_file.h"

#include <QDir>

namespace sokoscope::cli {

QString outputName(const Arguments& arguments) {
    const QString name = arguments.text("out");
    if (arguments.has("out") && name.isEmpty())
        throw badOption("out", Text::tr("The file name is empty."));
    return name == "-" ? QString() : name;
}

std::optional<Failure> checkNotInput(const Arguments& arguments, const QString& fileName) {
    for (const QString& input : arguments.operands() + arguments.texts("path-file") +
                                    arguments.texts("keep") + arguments.texts("map"))
        if (isSameFile(fileName, input))
            return inFile(fileName, Text::tr("It is being read, and so is never overwritten."));
    return std::nullopt;
}

QString makeOutputFolder(const Arguments& arguments) {
    QString folder = outputName(arguments);
    throwIfFailed(checkNotInput(arguments, folder));
    const QString below = QFileInfo(folder).canonicalFilePath() + '/';
    for (const QString& input : arguments.operands())
        if (QFileInfo::exists(folder) && QFileInfo(input).canonicalFilePath().startsWith(below))
            throw badOption("out",
                            Text::tr("That folder holds %1, which is being read and so is never overwritten.")
                                .arg(displayName(input)));
    if (!folder.isEmpty() && !QDir().mkpath(folder))
        throw badOption("out", Text::tr("The folder “%1” cannot be made.").arg(folder));
    return folder;
}

void writeOutput(const Arguments& arguments, const QString& text) {
    const QString name = outputName(arguments);
    if (name.isEmpty())
        return print(text);
    throwIfFailed(checkNotInput(arguments, name));
    throwIfFailed(saveFile(name, text.toUtf8()));
}

} // namespace sokoscope::cli
