#include "formats/track/pose_fields.h"

#include "formats/text_file.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <numbers>

namespace sokoscope {

namespace {

struct PoseFields {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PoseFields)
};

/// The role of a column that is named so in a header.
FieldRole roleOfHeading(const QString& heading) {
    static const QList<std::pair<QRegularExpression, FieldRole>> headings{
        {QRegularExpression("^(t|time|ts|tick|ms)([^a-z].*)?$"), FieldRole::Seconds},
        {QRegularExpression("^(pos_?)?x([^a-z].*)?$"), FieldRole::X},
        {QRegularExpression("^(pos_?)?y([^a-z].*)?$"), FieldRole::Y},
        {QRegularExpression("^(yaw|theta|angle|heading).*rad"), FieldRole::YawRadians},
        {QRegularExpression("^(yaw|theta|angle|heading)"), FieldRole::Yaw}};
    for (const auto& [pattern, role] : headings)
        if (heading.contains(pattern))
            return role;
    return FieldRole::Ignored;
}

Fields fieldsOfHeader(const Channel& channel, QByteArrayView stream) {
    constexpr qsizetype longestHeader = 512;
    static const QRegularExpression separator("[,;\t]");
    const qsizetype end = channel.places.front().offset;
    const qsizetype size = std::min(end, longestHeader);
    const QString before = withPlainLineEnds(QString::fromUtf8(stream.sliced(end - size, size))).trimmed();
    Fields fields;
    for (const QString& heading : before.section('\n', -1).toLower().remove('"').split(separator)) {
        const FieldRole role = roleOfHeading(heading.trimmed());
        const bool isTaken =
            std::ranges::any_of(fields, [role](FieldRole other) { return areRivals(role, other); });
        fields << (isTaken ? FieldRole::Ignored : role);
    }
    if (fields.size() < channel.fields)
        return {};
    fields.resize(channel.fields);
    return hasPlace(fields) ? fields : Fields();
}

/// The usual rise of that number from one record to the next, if it nearly always rises by much the same.
std::optional<double> steadyRise(const Channel& channel, int field) {
    constexpr int mostRecords = 500;
    std::vector<double> rises;
    for (int index = 1; index < std::min(channel.records(), mostRecords); ++index)
        if (const double rise = channel.record(index)[field] - channel.record(index - 1)[field];
            std::isfinite(rise))
            rises.push_back(rise);
    if (rises.empty())
        return std::nullopt;
    std::ranges::sort(rises);
    const double usual = rises[rises.size() / 2];
    return usual > 0 && rises[rises.size() / 20] > usual / 3 ? std::optional(usual) : std::nullopt;
}

} // namespace

QString codeOf(FieldRole role) {
    constexpr std::array codes{"_", "t", "t_ms", "x", "y", "yaw", "yaw_rad"};
    return codes[static_cast<std::size_t>(role)];
}

QString nameOf(FieldRole role) {
    switch (role) {
    case FieldRole::Ignored: return PoseFields::tr("Not used");
    case FieldRole::Seconds: return PoseFields::tr("Time (s)");
    case FieldRole::Milliseconds: return PoseFields::tr("Time (ms)");
    case FieldRole::Yaw: return PoseFields::tr("Yaw (°)");
    case FieldRole::YawRadians: return PoseFields::tr("Yaw (rad)");
    case FieldRole::X:
    case FieldRole::Y: break;
    }
    return codeOf(role);
}

bool areRivals(FieldRole a, FieldRole b) {
    const auto meaning = [](FieldRole role) {
        return role == FieldRole::Milliseconds ? FieldRole::Seconds
               : role == FieldRole::YawRadians ? FieldRole::Yaw
                                               : role;
    };
    return a != FieldRole::Ignored && meaning(a) == meaning(b);
}

bool hasTime(const Fields& fields) {
    return fields.contains(FieldRole::Seconds) || fields.contains(FieldRole::Milliseconds);
}

bool hasPlace(const Fields& fields) {
    return fields.contains(FieldRole::X) && fields.contains(FieldRole::Y);
}

Expected<Fields> readFields(const QString& text) {
    Fields fields;
    for (const QString& word : withAsciiForms(text).toLower().split(',')) {
        const auto* const role =
            std::ranges::find(allFieldRoles, word.trimmed(), [](FieldRole each) { return codeOf(each); });
        if (role == allFieldRoles.end())
            return Failure{
                PoseFields::tr("“%1” is not one of t, t_ms, x, y, yaw, yaw_rad and _.").arg(excerpt(word))};
        for (const FieldRole other : std::as_const(fields))
            if (areRivals(*role, other))
                return Failure{PoseFields::tr("“%1” repeats “%2”.").arg(codeOf(*role), codeOf(other))};
        if ((fields << *role).size() > maxTrackFields)
            return Failure{PoseFields::tr("There are more than the limit of %1 fields.").arg(maxTrackFields)};
    }
    if (!hasPlace(fields))
        return Failure{PoseFields::tr("Both x and y are needed.")};
    return fields;
}

QString fieldsText(const Fields& fields) {
    QStringList codes;
    for (const FieldRole role : fields)
        codes << codeOf(role);
    return codes.join(',');
}

Fields guessFields(const Channel& channel, QByteArrayView stream) {
    Fields fields = fieldsOfHeader(channel, stream);
    if (fields.isEmpty()) {
        fields.resize(channel.fields, FieldRole::Ignored);
        QList<FieldRole> toPlace{FieldRole::X, FieldRole::Y, FieldRole::Yaw};
        for (int field = 0; field < channel.fields; ++field) {
            if (channel.fields > 2 && !hasTime(fields) && steadyRise(channel, field))
                fields[field] = FieldRole::Seconds;
            else if (!toPlace.isEmpty() && !std::isnan(channel.record(channel.records() / 2)[field]))
                fields[field] = toPlace.takeFirst();
        }
    }
    // No car sends less than a pose a second, or more than a thousand.
    if (const qsizetype time = fields.indexOf(FieldRole::Seconds);
        time >= 0 && steadyRise(channel, static_cast<int>(time)) >= 1.0)
        fields[time] = FieldRole::Milliseconds;
    return fields;
}

SentPoses posesOf(const Channel& channel, const Fields& fields, double rate) {
    constexpr double largest = 1e13; // More than a Unix time in milliseconds.
    SentPoses sent;
    sent.poses.reserve(channel.records());
    sent.records.reserve(channel.records());
    for (int index = 0; index < channel.records(); ++index) {
        Pose pose{index / rate};
        for (int field = 0; field < std::min<qsizetype>(channel.fields, fields.size()); ++field) {
            const double number = channel.record(index)[field];
            switch (fields[field]) {
            case FieldRole::Ignored: break;
            case FieldRole::Seconds: pose.seconds = number; break;
            case FieldRole::Milliseconds: pose.seconds = number / 1000; break;
            case FieldRole::X: pose.at.x = number; break;
            case FieldRole::Y: pose.at.y = number; break;
            case FieldRole::Yaw: pose.yaw = number; break;
            case FieldRole::YawRadians: pose.yaw = number * 180 / std::numbers::pi; break;
            }
        }
        if (std::abs(pose.seconds) + std::abs(pose.at.x) + std::abs(pose.at.y) + std::abs(pose.yaw) <
            largest) {
            sent.poses.push_back(pose);
            sent.records.push_back(index);
        }
    }
    return sent;
}

} // namespace sokoscope
