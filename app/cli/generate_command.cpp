#include "cli/command.h"
#include "cli/console.h"
#include "cli/draft_map.h"
#include "cli/output_file.h"
#include "cli/solve_options.h"
#include "formats/maps/map_values.h"
#include "formats/maps/map_writer.h"
#include "formats/text_file.h"
#include "tasks/design/design_runs.h"
#include "text/design/generator_text.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

constexpr int mostGeneratedMaps = 100'000;

TurnRange turnRangeFrom(const Arguments& arguments) {
    TurnRange range;
    if (!arguments.has("turns"))
        return range;
    static const QRegularExpression pattern(R"(^([0-9]{1,4})?\.\.([0-9]{1,4})?$)");
    const QRegularExpressionMatch match = pattern.match(arguments.text("turns"));
    if (!match.hasMatch())
        throw badOption(
            "turns", Text::tr("“%1” is not a range such as 25..45.").arg(excerpt(arguments.text("turns"))));
    range.min = match.captured(1).toInt();
    if (!match.captured(2).isEmpty())
        range.max = match.captured(2).toInt();
    return range;
}

GeneratorOptions generatorOptionsFrom(const Arguments& arguments) {
    GeneratorOptions options;
    options.boxes = arguments.integer("boxes", options.boxes, 1, maxBoxes);
    options.bombs = arguments.integer("bombs", options.bombs, 0, maxBombs);
    options.needBombs = arguments.has("need-bombs");
    options.turns = turnRangeFrom(arguments);
    options.fair = arguments.has("fair");
    options.labelled = arguments.has("labels");
    options.style = arguments.code("style", allLayoutStyles).value_or(options.style);
    options.seed = arguments.seed(options.seed);
    if (arguments.has("keep"))
        options.drawn = loadDraft(arguments, arguments.text("keep")).grid;
    else
        arguments.refuse(namesOf(readingOptions()),
                         Text::tr("It is for reading the map of --keep, but none was given."));
    // Whoever opens a file without a car starts it on the default cell, so that is where it is judged from.
    if (arguments.has("no-car"))
        options.drawn = withoutCar(options.drawn);
    options.addWalls = !arguments.has("no-new-walls");
    if (const std::optional<GeneratorRefusal> refusal = refusalOf(options))
        throw BadInput{describe(*refusal)};
    return options;
}

/// Writes each map to the folder, or to standard output if there is none.
class GeneratedMapWriter {
public:
    GeneratedMapWriter(const Arguments& arguments, int count)
        : m_arguments(arguments), m_folder(makeOutputFolder(arguments)), m_json(arguments.has("json")),
          m_withCar(!arguments.has("no-car")),
          m_digits(std::max(3, static_cast<int>(QString::number(count).size()))) {}

    bool write(int index, const GeneratedMap& map) {
        const Grid grid = m_withCar ? map.grid : withoutCar(map.grid);
        const QString text = documentText({.grid = grid});
        QJsonObject entry{{"map", QJsonArray::fromStringList(gridRows(grid))},
                          {"turns", map.cost.turns},
                          {"steps", map.cost.steps},
                          {"detonated", map.cost.blasts},
                          {"text", text}};
        QString line = text;
        if (!m_folder.isEmpty()) {
            const QString file =
                QDir(m_folder).filePath(QString("map-%1.txt").arg(index + 1, m_digits, 10, QChar('0')));
            m_failure = checkNotInput(m_arguments, file);
            if (!m_failure)
                m_failure = saveFile(file, text.toUtf8());
            if (m_failure)
                return false;
            entry["file"] = file;
            line = Text::tr("%1: turns %2, steps %3, blasts %4")
                       .arg(QDir::toNativeSeparators(file), QString::number(map.cost.turns),
                            QString::number(map.cost.steps), QString::number(map.cost.blasts));
        }
        if (m_json)
            m_entries << entry;
        else
            printLine(line);
        return true;
    }

    void finish() const {
        throwIfFailed(m_failure);
        if (m_json)
            printJson({{"maps", m_entries}});
    }

private:
    const Arguments& m_arguments;
    QString m_folder;
    bool m_json;
    bool m_withCar;
    int m_digits;
    QJsonArray m_entries;
    std::optional<Failure> m_failure;
};

ExitStatus runGenerate(const Arguments& arguments) {
    arguments.requireNoOperands();
    const GeneratorOptions options = generatorOptionsFrom(arguments);
    const int count = arguments.integer("count", 1, 1, mostGeneratedMaps);
    effortFrom(arguments); // Checked, but a seed must give the same maps at any effort.
    const RunnerOptions runner = runnerOptionsFrom(arguments);
    GeneratedMapWriter writer(arguments, count);
    const int made = generateMaps(options, count, runner, [&](int index, const GeneratedMap& map) {
        showProgress({});
        const bool written = writer.write(index, map);
        showProgress(Text::tr("Map %1 of %2").arg(index + 1).arg(count));
        return written;
    });
    showProgress({});
    writer.finish();
    if (made < count && !interruptFlag())
        warn(describeGeneratorGivingUp());
    return made == count ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command generateCommand() {
    const Options own{
        {"boxes", "N", Text::tr("Boxes, and as many exits: 1 to 10. The default is 3.")},
        {"bombs", "N", Text::tr("Bombs: 0 to 10. The default is 0.")},
        {"need-bombs", {}, Text::tr("Only maps that are proved unsolvable with the bombs taken away.")},
        {"turns", "MIN..MAX", Text::tr("Turns of the best plan with any box to any exit, returning.")},
        {"fair", {}, Text::tr("Only maps that can be solved under every labelling.")},
        {"labels", {}, Text::tr("Deal labels, and write them below the grid.")},
        {"style", "NAME", Text::tr("The walls: mixed (the default), rooms, corridors or islands.")},
        {"keep", "MAP", Text::tr("Keep what is drawn in this map, and fill in the rest.")},
        {"no-new-walls", {}, Text::tr("Add boxes, exits and bombs, but no walls.")},
        {"count", "N", Text::tr("How many maps. The default is 1.")},
        {"seed", "N", Text::tr("The same seed gives the same maps. The default is 1.")},
        {"out", "DIR", Text::tr("Write map-001.txt and so on there, in place of printing the maps.")},
        {"no-car", {}, Text::tr("Leave the car out, as the organisers' files do.")},
    };
    return {"generate",
            {},
            Text::tr("Make solvable maps with rooms and corridors."),
            own + readingOptions() + effortOptions() + jsonOption(),
            {"generate --boxes 3 --bombs 2 --need-bombs --turns 25..45 --count 10 --seed 7 --out new-maps",
             "generate --keep sketch.txt --boxes 4 --fair --labels"},
            runGenerate};
}

} // namespace sokoscope::cli
