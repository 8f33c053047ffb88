#pragma once

#include "rules/grid.h"
#include "rules/replay.h"

#include <QList>
#include <QString>

#include <string>

namespace sokoscope {

/// Where the car must end. Unlike a ReturnRule, it follows the car when that is moved.
struct ReturnSetting {
    enum class Target : std::uint8_t { Start, None, GivenCell };

    Target target = Target::Start;
    Cell cell; ///< For Target::GivenCell.
    bool open = false;

    ReturnRule ruleFor(Cell start) const {
        if (target == Target::None)
            return {std::nullopt, open};
        return {target == Target::Start ? start : cell, open};
    }

    bool operator==(const ReturnSetting& other) const {
        return target == other.target && open == other.open &&
               (target != Target::GivenCell || cell == other.cell);
    }
};

/// A leg by the steps that stand for it, so that it follows the car when that is moved.
struct SavedLeg {
    int firstStep = 0; ///< The steps driven before it.
    int endStep = 0;

    bool operator==(const SavedLeg&) const = default;
};

struct SavedRead {
    TargetKind kind = TargetKind::Box;
    int number = 0;
    int step = 0;

    bool operator==(const SavedRead&) const = default;
};

/// A named plan that is kept with its map. It need not be legal.
struct SavedPlan {
    QString name;
    std::string path;         ///< The whole path from the start map, in our letters.
    int recognitionSteps = 0; ///< How many of its first steps are the recognition route.
    QList<SavedLeg> legs;     ///< In order, within the path, and none inside another.
    QList<SavedRead> reads;   ///< In order. If there are none, they are worked out.

    bool operator==(const SavedPlan&) const = default;
};

struct KeyValue {
    QString key;
    QString value;

    bool operator==(const KeyValue&) const = default;
};

/// All that is saved of a map.
struct MapFile {
    Grid grid = Grid(); ///< With its labels.
    QString title;
    QString notes; ///< May have several lines.
    ReturnSetting returnSetting;
    QList<SavedPlan> plans;
    QList<KeyValue> otherKeys; ///< Keys that this release does not know, in the file's order.

    bool operator==(const MapFile&) const = default;
};

} // namespace sokoscope
