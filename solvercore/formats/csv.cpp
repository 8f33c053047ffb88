#include "formats/csv.h"

namespace sokoscope {

QString csvLine(const QStringList& fields) {
    QStringList written;
    for (QString field : fields) {
        bool isNumber = false;
        field.toDouble(&isNumber);
        if (!isNumber && !field.isEmpty() && QStringView(u"=+-@\t\r").contains(field[0]))
            field.prepend('\'');
        if (std::any_of(field.cbegin(), field.cend(),
                        [](QChar character) { return QStringView(u",;\"\r\n").contains(character); }))
            field = '"' + field.replace('"', "\"\"") + '"';
        written << field;
    }
    return written.join(',') + "\r\n";
}

} // namespace sokoscope
