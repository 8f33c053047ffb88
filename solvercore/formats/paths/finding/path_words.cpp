#include "formats/paths/finding/path_words.h"

#include <QHash>
#include <QSet>

namespace sokoscope::reading {

namespace {

template <class Meaning>
QHash<QString, Meaning> dictionaryOf(std::initializer_list<std::pair<Meaning, const char*>> entries) {
    QHash<QString, Meaning> dictionary;
    for (const auto& [meaning, words] : entries)
        for (const QString& word : QString(words).split(' '))
            dictionary[word] = meaning;
    return dictionary;
}

bool isChinese(QChar character) {
    return character.unicode() > 0x7F && character.script() == QChar::Script_Han;
}

Subject subjectOfWord(const QString& word) {
    static const QHash<QString, Subject> subjects = dictionaryOf<Subject>({
        {Subject::Path,
         "path paths route waypoint waypoints wp wps plan solution sol answer result moves actions "
         "commands directions trajectory traj lurd points 路径 路线 航点 方案 轨迹 结果 指令 解法 答案"},
        {Subject::Phase, "scout scan patrol explore recognition recognise recognize sokoban deliver delivery "
                         "return back phase stage segment seg leg 识别 侦察 巡检 探索 推箱 返回 返航 阶段"},
        {Subject::Motion, "move moving push go goto drive walk free step steps next stop action act cmd "
                          "dir direction 移动 前往 动作 推 步"},
        {Subject::Car, "car robot player agent pos pose position cur current 小车 位置"},
        {Subject::Thing,
         "box boxes crate crates target targets goal goals exit exits dest bomb bombs blast start "
         "home end size map grid shape 箱子 目标 目的地 炸弹 起点 终点 地图"},
        {Subject::Wall, "wall walls obstacle obstacles 墙 障碍"},
    });
    if (!isChinese(word.front()))
        return subjects.value(word);
    // Chinese has no spaces, so look at every short part; of those, the longest and then the last.
    constexpr qsizetype longestWord = 3;
    Subject found = Subject::Unknown;
    for (qsizetype length = 1; length <= longestWord; ++length)
        for (qsizetype from = 0; from + length <= word.size() && found != Subject::Path; ++from)
            found = subjects.value(word.mid(from, length), found);
    return found;
}

} // namespace

QStringList wordsIn(QStringView text) {
    QStringList words;
    qsizetype start = 0;
    for (qsizetype index = 0; index <= text.size(); ++index) {
        const QChar character = index < text.size() ? text[index] : QChar();
        const bool continues = index > start && character.isLetter() &&
                               isChinese(character) == isChinese(text[index - 1]) &&
                               !(character.isUpper() && text[index - 1].isLower());
        if (continues)
            continue;
        if (index > start)
            words << text.sliced(start, index - start).toString().toLower();
        start = character.isLetter() ? index : index + 1;
    }
    return words;
}

Subject subjectOf(const QStringList& words) {
    Subject found = Subject::Unknown;
    for (const QString& word : words) {
        const Subject subject = subjectOfWord(word);
        if (subject == Subject::Path)
            return subject;
        // The "pos" of "box pos" is still the box's.
        const bool placeOfThing = found == Subject::Thing && word.startsWith("pos");
        if (subject != Subject::Unknown && !placeOfThing)
            found = subject;
    }
    return found;
}

std::optional<Direction> directionOfWord(QStringView word) {
    static const QHash<QString, Direction> directions = dictionaryOf<Direction>({
        {Direction::Up, "up north 上 北 ↑ ⬆ ⇧ ⇑ ▲"},
        {Direction::Right, "right east 右 东 → ➡ ⇨ ⇒ ▶"},
        {Direction::Down, "down south 下 南 ↓ ⬇ ⇩ ⇓ ▼"},
        {Direction::Left, "left west 左 西 ← ⬅ ⇦ ⇐ ◀"},
    });
    const auto found = directions.find(word.toString());
    return found == directions.end() ? std::nullopt : std::optional(*found);
}

bool meansPush(QStringView word) {
    return word == u"push" || word == u"推";
}

bool isFillerWord(QStringView word) {
    static const QStringList fillers =
        QString("move go drive walk then and by for step steps cell cells grid grids times x n count num len "
                "length dist distance dir direction action act type cmd 向 往 移 动 走 格 步 次 再")
            .split(' ');
    static const QSet<QString> known(fillers.begin(), fillers.end());
    return known.contains(word.toString());
}

} // namespace sokoscope::reading
