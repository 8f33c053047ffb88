#include "cli/track_options.h"

#include "formats/text_file.h"
#include "text/track/track_text.h"

#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

Point originFrom(const Arguments& arguments) {
    const QString text = arguments.text("origin");
    const QStringList parts = withAsciiForms(text).split(',');
    bool hasX = false;
    bool hasY = false;
    const Point origin{parts.value(0).toDouble(&hasX), parts.value(1).toDouble(&hasY)};
    if (parts.size() != 2 || !hasX || !hasY ||
        !(std::abs(origin.x) <= farthestOrigin && std::abs(origin.y) <= farthestOrigin))
        throw badOption(
            "origin",
            Text::tr("“%1” is not a place X,Y in cells, such as 1,6 or -0.5,11.5.").arg(excerpt(text)));
    return origin;
}

std::pair<char, char> frameBytesFrom(const Arguments& arguments) {
    static const QRegularExpression form("^(?:0x)?([0-9a-f]{2}),(?:0x)?([0-9a-f]{2})$");
    const QString text = arguments.text("frame-bytes");
    const QRegularExpressionMatch match = form.match(text.toLower());
    if (!match.hasMatch())
        throw badOption("frame-bytes",
                        Text::tr("“%1” is not two bytes in hex, such as A5,5A.").arg(excerpt(text)));
    const QByteArray bytes = QByteArray::fromHex((match.captured(1) + match.captured(2)).toLatin1());
    return {bytes[0], bytes[1]};
}

} // namespace

Options trackSetupOptions() {
    return {
        {"protocol", "text|justfloat|framed",
         Text::tr(
             "Lines of numbers (the default), VOFA+'s JustFloat, or floats between a head and a tail byte.")},
        {"frame-bytes", "HEAD,TAIL",
         Text::tr("Those two bytes in hex, if they are not found. It needs --fields.")},
        {"name", "NAME", Text::tr("Read the poses from the lines that begin with NAME and a colon.")},
        {"fields", "LIST",
         Text::tr(
             "What each number is: t, t_ms, x, y, yaw, yaw_rad, or _ to ignore it. The default is a guess.")},
        {"rate", "HZ", Text::tr("Poses a second, if they have no time (%1).").arg(TrackSetup().rate)},
        {"unit", "cell|m|cm|mm", Text::tr("The unit of x and y. The default is the one that fits.")},
        {"y-up", {}, Text::tr("The coordinate along the columns grows upwards.")},
        {"x-left", {}, Text::tr("The coordinate along the rows grows to the left.")},
        {"swap-axes", {}, Text::tr("The car's x runs along the columns, and its y along the rows.")},
        {"origin", "X,Y", Text::tr("The cell at the log's (0, 0); the default is the car's start.")},
        {"cell-size", "CM", Text::tr("The side of a cell (%1).").arg(contestCellCentimetres)},
        {"tolerance", "CM",
         Text::tr("How far from its plan the car may be (%1).")
             .arg(FollowOptions().tolerance * contestCellCentimetres)}};
}

TrackSetup trackSetupFrom(const Arguments& arguments) {
    TrackSetup setup;
    setup.protocol = arguments.code("protocol", allProtocols)
                         .value_or(arguments.has("frame-bytes") ? Protocol::Framed : Protocol::Text);
    if (arguments.has("fields")) {
        const Expected<Fields> fields = readFields(arguments.text("fields"));
        if (!fields)
            throw badOption("fields", fields.error());
        setup.fields = *fields;
    }
    if (arguments.has("frame-bytes")) {
        setup.frameBytes = frameBytesFrom(arguments);
        if (setup.protocol != Protocol::Framed || setup.fields.isEmpty())
            throw badOption("frame-bytes", Text::tr("It needs --protocol framed and --fields."));
    }
    if (arguments.has("name"))
        setup.name = arguments.text("name").remove(':').toUtf8();
    setup.rate = arguments.number("rate", setup.rate, TrackSetup::leastRate, TrackSetup::mostRate);
    setup.axes = {
        arguments.code("unit", allLengthUnits).value_or(LengthUnit::Cell),
        arguments.has("swap-axes"),
        arguments.has("x-left"),
        arguments.has("y-up"),
        arguments.has("origin") ? std::optional(originFrom(arguments)) : std::nullopt,
        arguments.number("cell-size", contestCellCentimetres, leastCellCentimetres, mostCellCentimetres)};
    setup.guess = arguments.has("unit") ? TrackSetup::Guess::Nothing : TrackSetup::Guess::Unit;
    return setup;
}

double toleranceFrom(const Arguments& arguments, const Axes& axes) {
    const double cell = axes.cellCentimetres;
    return arguments.number("tolerance", FollowOptions().tolerance * cell,
                            FollowOptions::leastTolerance * cell, FollowOptions::mostTolerance * cell) /
           cell;
}

QString optionsText(const Axes& axes) {
    QString text = "--unit " + codeOf(axes.unit);
    text += axes.swapped ? " --swap-axes" : "";
    text += axes.xLeft ? " --x-left" : "";
    text += axes.yUp ? " --y-up" : "";
    return axes.origin ? text + QStringLiteral(" --origin=%1,%2").arg(axes.origin->x).arg(axes.origin->y)
                       : text;
}

} // namespace sokoscope::cli
