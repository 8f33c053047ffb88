#pragma once

#include "analysis/diagnosis/diagnosis.h"

#include <QList>
#include <QString>

namespace sokoscope {

enum class PathRemarkKind : std::uint8_t { Success, Failure, Lost, Cause, Warning, Waste, Note };

/// Another path, or another board, that shows what a remark means.
struct Demonstration {
    QString name;
    Board start;
    GivenPath path;
    int step = 0; ///< Where to look.
};

/// One finding of a diagnosis, in plain translated sentences.
struct PathRemark {
    PathRemarkKind kind = PathRemarkKind::Note;
    QString text;
    std::optional<int> step;
    Bitboard cells;
    std::optional<Demonstration> demonstration;
};

/// The verdict, then the findings in the order in which a person would want them.
/// `startZone` is empty unless the contest's rules hold.
QList<PathRemark> remarksOn(const Frames& frames, const Diagnosis& diagnosis, const RobotProfile& robot = {},
                            const Bitboard& startZone = {});

/// A warning for each label that is read from there.
QList<PathRemark> startZoneRemarks(const Frames& frames, const Bitboard& startZone);

/// "2 turns", or for a mecanum car "1.6 s".
QString lossText(const Waste& waste, const RobotProfile& robot);

QString describe(const FirstLostStep& firstLost, const Frames& frames);
QString describe(const Cause& cause);
QString describe(const Completion& repaired, const RobotProfile& robot = {});
QString codeOf(CauseCode code);

} // namespace sokoscope
