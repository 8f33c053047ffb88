#include "cli/constraint_options.h"

#include "cli/console.h"
#include "formats/text_file.h"
#include "text/messages.h"

#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

/// Of a repeated option, or one with commas. The numbers are those of boxes or of bombs.
QList<int> objectNumbersFrom(const Arguments& arguments, const QString& name) {
    static_assert(maxBoxes == maxBombs);
    QList<int> numbers;
    for (const QString& list : arguments.texts(name)) {
        for (const QString& word : withAsciiForms(list).split(',')) {
            bool isNumber = false;
            numbers << word.toInt(&isNumber);
            if (!isNumber || numbers.last() < 0 || numbers.last() >= maxBoxes)
                throw badOption(
                    name,
                    Text::tr("“%2” is not a number from 0 to %1.").arg(maxBoxes - 1).arg(excerpt(word)));
        }
    }
    return numbers;
}

} // namespace

Options constraintOptions() {
    return {{"order", "BOX,BOX…", Text::tr("Deliver these boxes first, in this order, by their numbers.")},
            {"blast", "BOMB:X,Y", Text::tr("Push that bomb into that wall. May be repeated.")},
            {"no-blast", "BOMB", Text::tr("Push that bomb into no wall. May be repeated.")}};
}

Constraints constraintsFrom(const Arguments& arguments) {
    Constraints constraints;
    const QList<int> order = objectNumbersFrom(arguments, "order");
    for (const int box : order) {
        if (order.count(box) > 1)
            throw badOption("order", Text::tr("Box %1 is named twice.").arg(box));
        constraints.order.push_back(static_cast<std::uint8_t>(box));
    }
    for (const int bomb : objectNumbersFrom(arguments, "no-blast"))
        constraints.bombs[bomb] = {BombRule::Kind::NoBlast};

    static const QRegularExpression pattern(R"(^\s*([0-9])\s*:\s*([0-9]{1,2})\s*,\s*([0-9]{1,2})\s*$)");
    for (const QString& blast : arguments.texts("blast")) {
        const QRegularExpressionMatch match = pattern.match(withAsciiForms(blast));
        const int bomb = match.captured(1).toInt();
        const int x = match.captured(2).toInt();
        const int y = match.captured(3).toInt();
        if (!match.hasMatch() || x >= maxWidth || y >= maxHeight)
            throw badOption("blast",
                            Text::tr("“%1” is not BOMB:X,Y with a cell of the board.").arg(excerpt(blast)));
        const BombRule rule{BombRule::Kind::Blast, {x, y}};
        if (constraints.bombs[bomb] != BombRule{} && constraints.bombs[bomb] != rule)
            throw badOption("blast", Text::tr("Bomb %1 is given two different rules.").arg(bomb));
        constraints.bombs[bomb] = rule;
    }
    return constraints;
}

Option pinOption() {
    return {"pin", "BOX:EXIT", Text::tr("Send that box to that exit, by their numbers. May be repeated.")};
}

Pairing pinsFrom(const Arguments& arguments, int boxCount) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,2}):(\d{1,2})\s*$)");
    Pairing pins{};
    for (const QString& list : arguments.texts("pin")) {
        for (const QString& pin : withAsciiForms(list).split(',')) {
            const QRegularExpressionMatch match = pattern.match(pin);
            const int box = match.captured(1).toInt();
            const int exit = match.captured(2).toInt();
            if (!match.hasMatch() || box >= boxCount || exit >= boxCount)
                throw badOption("pin", Text::tr("“%2” is not BOX:EXIT with numbers from 0 to %1.")
                                           .arg(boxCount - 1)
                                           .arg(excerpt(pin)));
            if (pins[box] && pins[box] != exit)
                throw badOption("pin", Text::tr("Box %1 is pinned to two exits.").arg(box));
            pins[box] = std::uint8_t(exit);
        }
    }
    return pins;
}

} // namespace sokoscope::cli
