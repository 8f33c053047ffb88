#include "formats/maps/dialect.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct DialectEntry {
    const char* code;
    const char* name;
    std::string_view symbols;
    std::string_view meanings; ///< Our symbol for each of `symbols`.
};

constexpr std::array<DialectEntry, allDialects.size()> dialectEntries{{
    {"standard", QT_TRANSLATE_NOOP("Dialect", "Standard symbols"), "#-@$.*+C _!", "#-@$.*+@--*"},
    {"letters", QT_TRANSLATE_NOOP("Dialect", "Letters"), "#.CBTXD!+- @", "#-@$.***+--@"},
    {"numbers", QT_TRANSLATE_NOOP("Dialect", "Numbers (2 exit, 3 box)"), "0123456", "-#.$*@+"},
    {"numbers-swapped", QT_TRANSLATE_NOOP("Dialect", "Numbers (2 box, 3 exit)"), "0123456", "-#$.*@+"},
    {"xsb", QT_TRANSLATE_NOOP("Dialect", "Classic Sokoban (XSB)"), "# @$.+*-_", "#-@$.+---"},
}};

const DialectEntry& entryOf(Dialect dialect) {
    return dialectEntries[static_cast<std::size_t>(dialect)];
}

} // namespace

QString codeOf(Dialect dialect) {
    return entryOf(dialect).code;
}

QString nameOf(Dialect dialect) {
    return QCoreApplication::translate("Dialect", entryOf(dialect).name);
}

std::optional<Tile> tileIn(Dialect dialect, QChar symbol) {
    const DialectEntry& entry = entryOf(dialect);
    const std::size_t found = entry.symbols.find(symbol.toLatin1());
    return found == std::string_view::npos ? std::nullopt : tileOf(entry.meanings[found]);
}

std::optional<char> symbolIn(Dialect dialect, Tile tile) {
    const DialectEntry& entry = entryOf(dialect);
    const std::size_t found = entry.meanings.find(symbolOf(tile));
    return found == std::string_view::npos ? std::nullopt : std::optional(entry.symbols[found]);
}

} // namespace sokoscope
