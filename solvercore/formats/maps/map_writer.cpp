#include "formats/maps/map_writer.h"

#include <QCoreApplication>

namespace sokoscope {

namespace writing {

MapWriting bareGrid, turnedGrid, borderlessGrid, spacedGrid, gridWithCarAsC, lettersWithX, lettersWithD,
    lettersWithBang, cStrings, cNumbers, cNumbersSwapped, pythonList, mapJson, serialFrame, classicText;

} // namespace writing

namespace {

struct MapWriter {
    Q_DECLARE_TR_FUNCTIONS(MapWriter)
};

Expected<QString> ourDocument(const MapFile& map) {
    return documentText(map);
}

} // namespace

QList<MapFormatInfo> mapFormats() {
    return {
        {MapFormat::Document, "sokoscope", MapWriter::tr("Sokoscope map, with labels and notes"), "txt",
         ourDocument},
        {MapFormat::BareGrid, "grid", MapWriter::tr("Bare grid"), "txt", writing::bareGrid},
        {MapFormat::Turned, "turned", MapWriter::tr("Turned grid (12×16)"), "txt", writing::turnedGrid},
        {MapFormat::Borderless, "borderless", MapWriter::tr("Grid without its border (14×10)"), "txt",
         writing::borderlessGrid},
        {MapFormat::Spaced, "spaced", MapWriter::tr("Grid with spaces between cells"), "txt",
         writing::spacedGrid},
        {MapFormat::CarAsC, "car-c", MapWriter::tr("Grid with C for the car"), "txt",
         writing::gridWithCarAsC},
        {MapFormat::Letters, "letters", MapWriter::tr("Letters, X for a bomb"), "txt", writing::lettersWithX},
        {MapFormat::LettersD, "letters-d", MapWriter::tr("Letters, D for a bomb"), "txt",
         writing::lettersWithD},
        {MapFormat::LettersBang, "letters-bang", MapWriter::tr("Letters, ! for a bomb"), "txt",
         writing::lettersWithBang},
        {MapFormat::CStrings, "c-strings", MapWriter::tr("C strings"), "c", writing::cStrings},
        {MapFormat::CArray, "numbers", MapWriter::tr("C array (2 exit, 3 box)"), "c", writing::cNumbers},
        {MapFormat::NumbersSwapped, "numbers-swapped", MapWriter::tr("C array (2 box, 3 exit)"), "c",
         writing::cNumbersSwapped},
        {MapFormat::Python, "python", MapWriter::tr("Python list"), "py", writing::pythonList},
        {MapFormat::Json, "json", MapWriter::tr("JSON, with labels and notes"), "json", writing::mapJson},
        {MapFormat::Log, "log", MapWriter::tr("Serial frame"), "log", writing::serialFrame},
        {MapFormat::Xsb, "xsb", MapWriter::tr("Classic Sokoban (XSB)"), "xsb", writing::classicText},
    };
}

Expected<QString> exportMap(const MapFile& map, MapFormat format) {
    return mapFormats().at(static_cast<int>(format)).write(map);
}

} // namespace sokoscope
