#include "formats/maps/reading/letter_pairs.h"

namespace sokoscope::reading {

QString pairedLetters(const QStringList& rows) {
    const QString cells = rows.join(QString());
    QString paired;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const qsizetype boxes = cells.count(QChar(letter));
        const QChar capital = QChar(letter).toUpper();
        if (boxes == 0 && QStringView(u"CXD").contains(capital))
            continue;
        if (boxes != cells.count(capital))
            return {};
        if (boxes > 0)
            paired += letter;
    }
    return paired;
}

} // namespace sokoscope::reading
