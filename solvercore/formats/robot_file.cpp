#include "formats/robot_file.h"

#include "formats/json/json_text.h"
#include "formats/text_file.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace sokoscope {

namespace {

struct RobotFile {
    Q_DECLARE_TR_FUNCTIONS(RobotFile)
};

constexpr int robotFormat = 1;
constexpr auto robotFormatKey = "sokoscope_robot";

constexpr std::array<std::pair<const char*, int RobotProfile::*>, 5> robotTimes{
    {{"cell_time", &RobotProfile::cellMs},
     {"leg_time", &RobotProfile::legMs},
     {"turn_time", &RobotProfile::quarterTurnMs},
     {"scan_time", &RobotProfile::scanMs},
     {"blast_time", &RobotProfile::blastMs}}};

bool namesRobotFormat(const QString& text) {
    return text.contains('"' + QString(robotFormatKey) + '"');
}

Expected<RobotProfile> profileInJson(const QJsonValue& json) {
    constexpr std::array kinds{RobotKind::Turning, RobotKind::Mecanum, RobotKind::MecanumGrid};
    if (json["robot"].isUndefined())
        return Failure{RobotFile::tr("It has no “%1”.").arg("robot")};
    const auto kind = std::ranges::find(kinds, json["robot"].toString().trimmed().toLower(),
                                        [](RobotKind each) { return codeOf(each); });
    if (kind == kinds.end())
        return Failure{RobotFile::tr("Its “robot” must be turning, mecanum or mecanum-grid, not %1.")
                           .arg(excerpt(compactJson(json["robot"])))};
    RobotProfile profile{.kind = *kind};
    // None has a default, so that a misspelt name cannot pass unseen.
    for (const auto& [key, figure] : robotTimes) {
        const QJsonValue value = json[key];
        if (value.isUndefined())
            return Failure{RobotFile::tr("It has no “%1”.").arg(key)};
        const double milliseconds = 1000 * value.toDouble(-1);
        if (milliseconds < 0 || milliseconds > RobotProfile::maxMs)
            return Failure{
                RobotFile::tr("Its “%1” must be a number of seconds from 0 to %2, not %3.")
                    .arg(key, QString::number(RobotProfile::maxMs / 1000), excerpt(compactJson(value)))};
        profile.*figure = static_cast<int>(std::lround(milliseconds));
    }
    return profile;
}

} // namespace

bool isRobotFile(const QByteArray& bytes) {
    const Expected<QString> text = bytes.size() <= maxRobotFileBytes ? decodeText(bytes) : Failure{};
    return text && text->trimmed().startsWith('{') && namesRobotFormat(*text);
}

Expected<NamedRobot> readRobot(const QByteArray& bytes) {
    if (bytes.size() > maxRobotFileBytes)
        return Failure{RobotFile::tr("It is larger than the limit of %1 KiB for a robot file.")
                           .arg(maxRobotFileBytes / 1024)};
    const Expected<QString> text = decodeText(bytes);
    if (!text)
        return text.failure();
    if (!namesRobotFormat(*text))
        return Failure{RobotFile::tr("It is no robot file, which is a JSON object with the member “%1”.")
                           .arg(robotFormatKey)};
    const Expected<QJsonValue> json = parseJson(text->toUtf8());
    if (!json)
        return json.failure();
    const int format = (*json)[robotFormatKey].toInt();
    if (format < 1)
        return Failure{RobotFile::tr("Its “%1” must be a format number, such as 1.").arg(robotFormatKey)};
    if (format > robotFormat)
        return Failure{
            RobotFile::tr("It has format %1, and needs a newer release of Sokoscope.").arg(format)};
    const Expected<RobotProfile> profile = profileInJson(*json);
    if (!profile)
        return profile.failure();
    return NamedRobot{(*json)["name"].toString().simplified().left(maxRobotNameLength), *profile};
}

Expected<NamedRobot> readRobotFile(const QString& fileName) {
    const Expected<QByteArray> bytes = readFileBytes(fileName);
    if (!bytes)
        return bytes.failure();
    const Expected<NamedRobot> robot = readRobot(*bytes);
    return robot ? robot : inFile(fileName, robot.error());
}

QByteArray robotFileBytes(const NamedRobot& robot) {
    // QJsonObject would sort the members, and people read this file.
    QStringList members;
    const auto add = [&members](const char* key, const QJsonValue& value) {
        members << QString("  \"%1\": %2").arg(key, compactJson(value));
    };
    add(robotFormatKey, robotFormat);
    add("name", robot.name);
    add("robot", codeOf(robot.profile.kind));
    for (const auto& [key, figure] : robotTimes)
        add(key, robot.profile.*figure / 1000.0);
    return ("{\n" + members.join(",\n") + "\n}\n").toUtf8();
}

} // namespace sokoscope
