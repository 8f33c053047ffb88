#include "formats/text_file.h"

namespace sokoscope {

QString withPlainLineEnds(QString text) {
    if (!text.contains('\r'))
        return text;
    QChar* const characters = text.data();
    qsizetype kept = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (characters[i] != '\r')
            characters[kept++] = characters[i];
        else if (i + 1 == text.size() || characters[i + 1] != '\n')
            characters[kept++] = '\n';
    }
    text.truncate(kept);
    return text;
}

QString withAsciiForms(QString text) {
    static constexpr QStringView typed = u"￥¥。、—–−‐‑“”‘’【】《》";
    static constexpr QStringView meant = u"$$.,-----\"\"''[]<>";
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code < 0x80)
            continue;
        if (code >= 0xFF01 && code <= 0xFF5E)
            character = QChar(code - 0xFF01 + '!');
        else if (character.isSpace())
            character = ' ';
        else if (const qsizetype found = typed.indexOf(character); found >= 0)
            character = meant[found];
    }
    return text;
}

} // namespace sokoscope
