#pragma once

#include "analysis/diagnosis/diagnosis.h"
#include "rules/contest.h"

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
QList<PathRemark> remarksOn(const Frames& frames, const Diagnosis& diagnosis, const RobotProfile& robot = {},
                            const std::optional<ContestRules>& contest = {});

/// "2 turns", or for a mecanum car "1.6 s".
QString lossText(const Waste& waste, const RobotProfile& robot);

QString describe(const FirstLostStep& firstLost, const Frames& frames);
QString describe(const Cause& cause);
QString describe(const Completion& repaired, const RobotProfile& robot = {});

/// Of a path on a map with that many boxes; see `completeForBestScore`.
QString bestScoreText(const Completion& best, int boxes, const RobotProfile& robot,
                      const ContestRules& rules);

QString codeOf(CauseCode code);

} // namespace sokoscope
