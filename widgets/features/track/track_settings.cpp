#include "features/track/track_settings.h"

#include "text/track/track_text.h"

#include <QSettings>

namespace sokoscope {

namespace {

template <class Values>
std::optional<typename Values::value_type> valueOfCode(const Values& values, const QVariant& code) {
    const auto found = std::ranges::find(values, code.toString(), [](auto value) { return codeOf(value); });
    return found == values.end() ? std::nullopt : std::optional(*found);
}

double numberWithin(const QVariant& saved, double least, double most, double usual) {
    const double number = saved.toDouble();
    return saved.isValid() && number >= least && number <= most ? number : usual;
}

QString addressKey(LinkKind kind, const char* part) {
    return QStringLiteral("car/link%1/%2").arg(static_cast<int>(kind)).arg(QLatin1String(part));
}

} // namespace

TrackSetup rememberedSetup() {
    QSettings settings;
    settings.beginGroup("car");
    TrackSetup setup{valueOfCode(allProtocols, settings.value("protocol"))};
    if (settings.contains("name"))
        setup.name = settings.value("name").toString().toUtf8();
    if (const Expected<Fields> fields = readFields(settings.value("fields").toString()))
        setup.fields = *fields;
    setup.rate =
        numberWithin(settings.value("rate"), TrackSetup::leastRate, TrackSetup::mostRate, setup.rate);
    setup.axes = {valueOfCode(allLengthUnits, settings.value("unit")).value_or(LengthUnit::Cell),
                  settings.value("swapped").toBool(),
                  settings.value("xLeft").toBool(),
                  settings.value("yUp").toBool(),
                  {},
                  numberWithin(settings.value("cellSize"), leastCellCentimetres, mostCellCentimetres,
                               contestCellCentimetres)};
    if (settings.contains("originX"))
        setup.axes.origin =
            Point{numberWithin(settings.value("originX"), -farthestOrigin, farthestOrigin, 0),
                  numberWithin(settings.value("originY"), -farthestOrigin, farthestOrigin, 0)};
    setup.guess =
        settings.value("fitsAxes", true).toBool() ? TrackSetup::Guess::Axes : TrackSetup::Guess::Nothing;
    return setup;
}

void remember(const TrackSetup& setup) {
    QSettings settings;
    settings.beginGroup("car");
    settings.setValue("protocol", setup.protocol ? codeOf(*setup.protocol) : QString());
    settings.setValue("fields", fieldsText(setup.fields));
    settings.setValue("rate", setup.rate);
    settings.setValue("unit", codeOf(setup.axes.unit));
    settings.setValue("swapped", setup.axes.swapped);
    settings.setValue("xLeft", setup.axes.xLeft);
    settings.setValue("yUp", setup.axes.yUp);
    settings.setValue("cellSize", setup.axes.cellCentimetres);
    settings.setValue("fitsAxes", setup.guess == TrackSetup::Guess::Axes);
    for (const char* key : {"name", "originX", "originY"})
        settings.remove(key);
    if (setup.name)
        settings.setValue("name", QString::fromUtf8(*setup.name));
    if (setup.axes.origin) {
        settings.setValue("originX", setup.axes.origin->x);
        settings.setValue("originY", setup.axes.origin->y);
    }
}

LinkAddress rememberedAddress(LinkKind kind) {
    constexpr int usualPort = 8888;
    const QSettings settings;
    const QString usualHost = kind == LinkKind::Serial ? "" : loopbackHost;
    return {kind, settings.value(addressKey(kind, "host"), usualHost).toString(),
            static_cast<int>(
                numberWithin(settings.value(addressKey(kind, "port")), 1, LinkAddress::mostPort, usualPort)),
            static_cast<int>(numberWithin(settings.value(addressKey(kind, "baud")), 1, LinkAddress::mostBaud,
                                          LinkAddress().baud))};
}

LinkKind rememberedLinkKind() {
    return static_cast<LinkKind>(
        numberWithin(QSettings().value("car/link"), 0, static_cast<int>(LinkKind::Udp), 0));
}

void remember(const LinkAddress& address) {
    QSettings settings;
    settings.setValue("car/link", static_cast<int>(address.kind));
    settings.setValue(addressKey(address.kind, "host"), address.host);
    settings.setValue(addressKey(address.kind, "port"), address.port);
    settings.setValue(addressKey(address.kind, "baud"), address.baud);
}

} // namespace sokoscope
