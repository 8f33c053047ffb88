#include "formats/maps/reading/frame_differences.h"

#include "formats/maps/reading/cell_rows.h"
#include "rules/geometry.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// The frames that show one map.
struct FrameScene {
    QString cells; ///< Of its first frame, row after row.
    qsizetype width = 0;
    QString title;
    qsizetype mostDifferences = 0;
    QList<QPoint> unsteady;
    qsizetype frames = 1;
};

/// Source code, our own files and collections hold maps that someone meant to differ.
bool mayBeFrame(const FoundMap& map) {
    return !map.ours && !map.dialect && map.container != Container::SourceCode && map.rows.size() <= maxWidth;
}

/// Frames of one scene share most of what stands on the floor. Unrelated maps share only floor and border.
qsizetype mostDifferencesFrom(const QStringList& rows, bool inLog) {
    QString inner;
    for (qsizetype y = 1; y + 1 < rows.size(); ++y)
        inner += rows[y].mid(1, rows[y].size() - 2);
    qsizetype floor = 0;
    for (const QChar symbol : QStringView(u"-. _0"))
        floor = std::max(floor, inner.count(symbol));
    constexpr qsizetype carMoved = 2;
    return std::max((inner.size() - floor) / 2, inLog ? carMoved : 0);
}

/// Adds the frame's differences to the scene, unless there are too many.
bool joinScene(FrameScene& scene, const QString& cells) {
    QList<QPoint> differences;
    for (qsizetype i = 0; i < cells.size(); ++i)
        if (cells[i] != scene.cells.at(i))
            differences << QPoint(int(i % scene.width), int(i / scene.width));
    if (differences.size() > scene.mostDifferences)
        return false;
    for (const QPoint cell : std::as_const(differences))
        if (!scene.unsteady.contains(cell))
            scene.unsteady << cell;
    ++scene.frames;
    return true;
}

} // namespace

void markUnsteadyCells(QList<FoundMap>& maps) {
    // A frame is compared with the last few scenes only, which lets a scene go on after a bad frame.
    constexpr qsizetype scenesCompared = 4;
    if (maps.size() < 2)
        return;
    QList<FrameScene> scenes;
    QList<qsizetype> sceneOf(maps.size(), -1);
    for (qsizetype index = 0; index < maps.size(); ++index) {
        const FoundMap& map = maps.at(index);
        const QStringList rows = mayBeFrame(map) ? cellRows(map.rows) : QStringList();
        const qsizetype width = rows.isEmpty() ? 0 : rows.first().size();
        const auto isOdd = [&](const QString& row) { return row.size() != width; };
        if (width == 0 || width > maxWidth || std::any_of(rows.begin(), rows.end(), isOdd))
            continue;
        const QString cells = rows.join(QString());
        // `frame 1` and `frame 2` head one scene, and `Easy` and `Hard` do not.
        QString title = map.title;
        title.removeIf([](QChar character) { return !character.isLetter(); });
        const qsizetype oldest = std::max<qsizetype>(scenes.size() - scenesCompared, 0);
        for (qsizetype i = scenes.size() - 1; i >= oldest && sceneOf[index] < 0; --i) {
            FrameScene& scene = scenes[i];
            const bool titlesDiffer = !title.isEmpty() && !scene.title.isEmpty() && title != scene.title;
            if (scene.width == width && scene.cells.size() == cells.size() && !titlesDiffer &&
                joinScene(scene, cells))
                sceneOf[index] = i;
        }
        if (sceneOf[index] < 0) {
            sceneOf[index] = scenes.size();
            scenes << FrameScene{cells, width, title,
                                 mostDifferencesFrom(rows, map.container == Container::Log)};
        }
    }
    // A log repeats itself. Where most maps stand alone, it is a collection with a few that are alike.
    const auto alone = std::count_if(scenes.cbegin(), scenes.cend(),
                                     [](const FrameScene& scene) { return scene.frames == 1; });
    if (2 * alone > maps.size() && maps.first().container != Container::Log)
        return;
    for (qsizetype index = 0; index < maps.size(); ++index)
        if (sceneOf[index] >= 0)
            maps[index].unsteadyCells = scenes[sceneOf[index]].unsteady;
}

} // namespace sokoscope::reading
