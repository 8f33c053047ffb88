#include "text/design/generator_text.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct GeneratorText {
    Q_DECLARE_TR_FUNCTIONS(GeneratorText)
};

} // namespace

QString codeOf(LayoutStyle style) {
    constexpr std::array codes{"mixed", "rooms", "corridors", "islands"};
    return codes[static_cast<std::size_t>(style)];
}

QString nameOf(LayoutStyle style) {
    switch (style) {
    case LayoutStyle::Mixed: return GeneratorText::tr("Any style");
    case LayoutStyle::Rooms: return GeneratorText::tr("Rooms");
    case LayoutStyle::Corridors: return GeneratorText::tr("Corridors");
    case LayoutStyle::Islands: break;
    }
    return GeneratorText::tr("Islands");
}

QString describe(GeneratorRefusal refusal) {
    using enum GeneratorRefusal;
    switch (refusal) {
    case BoxesOutOfRange: return GeneratorText::tr("A map has 1 to %1 boxes.").arg(maxBoxes);
    case BombsOutOfRange: return GeneratorText::tr("A map has 0 to %1 bombs.").arg(maxBombs);
    case NoBombsToNeed: return GeneratorText::tr("Bombs cannot be needed on a map that has none.");
    case EmptyTurnRange: return GeneratorText::tr("The fewest turns must not be more than the most.");
    case DrawingHasHole: return GeneratorText::tr("The map to keep has a hole in its border.");
    case DrawingHasSeveralCars: return GeneratorText::tr("The map to keep has more than one car.");
    case DrawingHasMoreTargets:
        return GeneratorText::tr("The map to keep already has more boxes or exits than were asked for.");
    case DrawingHasMoreBombs:
        return GeneratorText::tr("The map to keep already has more bombs than were asked for.");
    case DrawingHasNoRoom: break;
    }
    return GeneratorText::tr("The map to keep has too little floor for what is to be added.");
}

QString describeGeneratorGivingUp() {
    return GeneratorText::tr(
        "No further map with these settings was found. Try a wider range of turns, other "
        "counts of boxes and bombs, or keeping less.");
}

} // namespace sokoscope
