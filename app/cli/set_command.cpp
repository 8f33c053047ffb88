#include "cli/command.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/set_report.h"
#include "cli/solve_options.h"
#include "formats/sets/set_file.h"
#include "formats/text_file.h"
#include "tasks/sets/level_findings.h"
#include "tasks/sets/level_generator.h"
#include "tasks/sets/level_sources.h"
#include "tasks/sets/organisers_files.h"
#include "tasks/sets/set_json.h"
#include "tasks/sets/set_text.h"

#include <QDir>
#include <QJsonArray>

namespace sokoscope::cli {

namespace {

/// The robot, the camera and the start zone. The rest of a solve is fixed by the contest.
Options setTimingOptions() {
    Options options = effortOptions() + scanOptions() + rankingOptions() + contestOptions();
    options.removeIf([](const Option& option) {
        return QStringList{"scan", "no-scan", "objective", "effort", "robot", "contest", "box-penalty"}
            .contains(option.name);
    });
    options.prepend(
        {"robot", "mecanum|mecanum-grid",
         Text::tr("How the car moves. The default is mecanum; mecanum-grid drives no slanted legs.")});
    options.prepend({"effort", "quick|normal|deep",
                     Text::tr("The work for each labelling; the default is quick, as there are hundreds.")});
    return options;
}

SolveOptions setOptionsFrom(const Arguments& arguments) {
    const SolveOptions given = solveOptionsFrom(arguments);
    if (!given.ranking.robot.isMecanum() && (arguments.has("robot") || arguments.has("robot-file")))
        warn(turningRobotNote());
    SolveOptions options = optionsForSet(given);
    if (!arguments.has("effort"))
        options.effort = Effort::Quick;
    return options;
}

QStringList commaList(const Arguments& arguments, const QString& name) {
    return withAsciiForms(arguments.text(name)).remove(' ').split(',');
}

QList<int> numberList(const Arguments& arguments, const QString& name, int most) {
    QList<int> numbers;
    for (const QString& word : commaList(arguments, name)) {
        numbers << word.toInt();
        if (numbers.last() < 1 || numbers.last() > most)
            throw badOption(name, Text::tr("“%1” is not a whole number from 1 to %2.")
                                      .arg(excerpt(word), QString::number(most)));
    }
    return numbers;
}

void requireOneForEachLevel(const QString& name, qsizetype given, qsizetype levels) {
    if (given != levels)
        throw badOption(name, Text::tr("Give one value for each level: %1, not %2.").arg(levels).arg(given));
}

/// Empty if they are not given.
QList<LevelKind> kindsFrom(const Arguments& arguments, qsizetype levels) {
    if (!arguments.has("kinds"))
        return {};
    QList<LevelKind> kinds;
    for (const QString& word : commaList(arguments, "kinds")) {
        const auto kind = std::ranges::find(allLevelKinds, word, [](LevelKind each) { return codeOf(each); });
        if (kind == allLevelKinds.end())
            throw badOption("kinds", Text::tr("“%1” is not any, labels or bombs.").arg(excerpt(word)));
        kinds << *kind;
    }
    requireOneForEachLevel("kinds", kinds.size(), levels);
    return kinds;
}

void refuseToReplace(const Arguments& arguments, const QStringList& files) {
    for (const QString& file : files)
        throwIfFailed(checkNotInput(arguments, file));
    if (!files.isEmpty() && !arguments.has("overwrite"))
        throw BadInput{
            Text::tr("Nothing was written, since that would replace %1. Add --overwrite to allow it.")
                .arg(QDir::toNativeSeparators(files.join(", ")))};
}

void checkSetOutput(const Arguments& arguments) {
    if (const QString name = outputName(arguments); QFileInfo::exists(name))
        refuseToReplace(arguments, {name});
}

/// The set goes to `--out`. Without that it is printed, and then the report goes to standard error.
void deliverSet(const Arguments& arguments, const ContestSet& set, QJsonObject json, const QString& report) {
    const bool toFile = !outputName(arguments).isEmpty();
    if (toFile || !arguments.has("json"))
        writeOutput(arguments, setText(set));
    json["text"] = setText(set);
    if (arguments.has("json"))
        printJson(json);
    else if (!report.isEmpty())
        toFile ? printLine(report) : warn(report);
}

ExitStatus makeSet(const Arguments& arguments, const QStringList& files) {
    if (files.isEmpty())
        throw BadInput{Text::tr("MAP is missing: name the maps in the order of their levels.")};
    checkSetOutput(arguments);
    const ReadLevels read = valueOrThrow(levelsInFiles(files, 0));
    ContestSet set{arguments.text("title"), read.levels};
    const QList<LevelKind> kinds = kindsFrom(arguments, set.levels.size());
    for (qsizetype place = 0; place < kinds.size(); ++place)
        set.levels[place].kind = kinds[place];
    for (const QString& note : read.notes)
        warn(note);
    deliverSet(arguments, set, toJson(set), {});
    return ExitStatus::Success;
}

ContestSet onlySet(const QStringList& files) {
    if (files.size() != 1)
        throw BadInput{Text::tr("Name one set, not %1.").arg(files.size())};
    ContestSet set = valueOrThrow(readSetFile(files.first()));
    if (set.levels.isEmpty())
        throw BadInput{inFile(files.first(), Text::tr("The set has no levels.")).message};
    return set;
}

ExitStatus checkSet(const Arguments& arguments, const QStringList& files) {
    const int limit = arguments.integer("labellings", maxLabellings, 1, maxLabellings);
    const ContestSet set = onlySet(files);
    const SolveOptions options = setOptionsFrom(arguments);
    std::vector<LevelSurvey> surveys(set.levels.begin(), set.levels.end());
    int planned = 0;
    for (const LevelSurvey& survey : surveys)
        planned += std::min(limit, survey.planned());
    int done = 0;
    continueSurveys(surveys, limit, options, &interruptFlag(), [&](const LevelSurvey&) {
        showProgress(Text::tr("Labelling %1 of %2").arg(++done).arg(planned));
    });
    showProgress({});
    bool passes = done == planned;
    for (qsizetype place = 0; place < set.levels.size(); ++place)
        passes &= onlyNotes(findingsOf(set.levels[place], surveys[place], options.rules));
    if (arguments.has("json")) {
        QJsonObject json = toJson(set, surveys, options.rules);
        json["ok"] = passes;
        printJson(json);
    } else {
        printLine(setReport(set, surveys, options));
    }
    return passes ? ExitStatus::Success : ExitStatus::No;
}

std::vector<LevelOrder> ordersFrom(const Arguments& arguments) {
    arguments.requiredText("seconds");
    const QList<int> seconds = numberList(arguments, "seconds", maxTargetSeconds);
    if (seconds.size() > maxLevelsInSet)
        throw badOption("seconds", tooManyLevels().message);
    const LevelOrder usual;
    const QList<int> boxes =
        arguments.has("boxes") ? numberList(arguments, "boxes", maxBoxes) : QList<int>{usual.boxes};
    if (boxes.size() > 1)
        requireOneForEachLevel("boxes", boxes.size(), seconds.size());
    const QList<LevelKind> kinds = kindsFrom(arguments, seconds.size());
    const int bombs = arguments.integer("bombs", usual.bombs, 1, maxBombs);
    std::vector<LevelOrder> orders;
    orders.reserve(seconds.size());
    for (int place = 0; place < seconds.size(); ++place)
        orders.push_back({place, kinds.value(place, usualKindAt(place)), seconds[place],
                          boxes.value(place, boxes.first()), bombs});
    return orders;
}

ExitStatus generateSet(const Arguments& arguments, const QStringList& files) {
    if (!files.isEmpty())
        throw BadInput{
            Text::tr("“%1” is not an option. Name the new set with --out.").arg(excerpt(files.first()))};
    const std::vector<LevelOrder> orders = ordersFrom(arguments);
    const SolveOptions options = setOptionsFrom(arguments);
    checkSetOutput(arguments);
    const auto levels =
        generateLevels(orders, arguments.seed(1), options, &interruptFlag(),
                       [&orders](const GenerationProgress& soFar) { showProgress(describe(soFar, orders)); });
    showProgress({});
    const QStringList misses = missesOf(orders, levels);
    for (const QString& miss : misses)
        warn(miss);
    ContestSet set{arguments.text("title")};
    std::vector<LevelSurvey> surveys;
    for (const std::optional<GeneratedLevel>& made : levels) {
        if (made) {
            set.levels << made->level;
            surveys.push_back(made->survey);
        }
    }
    if (surveys.size() < orders.size()) {
        warn(Text::tr("The set is not complete, so nothing was written."));
        if (arguments.has("json"))
            printJson({{"ok", false}, {"levels", QJsonArray()}});
        return ExitStatus::No;
    }
    QJsonObject json = toJson(set, surveys, options.rules);
    json["ok"] = misses.isEmpty();
    deliverSet(arguments, set, json, setReport(set, surveys, options));
    return misses.isEmpty() ? ExitStatus::Success : ExitStatus::No;
}

ExitStatus exportSet(const Arguments& arguments, const QStringList& files) {
    const QString folder = outputName(arguments);
    if (folder.isEmpty())
        throw badOption("out", Text::tr("Name the folder for the organisers' files."));
    const Expected<OrganisersFiles> exported = OrganisersFiles::of(onlySet(files));
    if (exported) {
        refuseToReplace(arguments, exported->conflictsIn(folder));
        throwIfFailed(exported->writeTo(folder));
    }
    const QStringList written = exported ? exported->pathsIn(folder) : QStringList();
    const QStringList notes = exported ? exported->losses() : exported.error().split('\n');
    for (const QString& note : notes)
        warn(note);
    if (arguments.has("json"))
        printJson({{"ok", bool(exported)},
                   {"files", QJsonArray::fromStringList(written)},
                   {"notes", QJsonArray::fromStringList(notes)}});
    else if (exported)
        printLine(QDir::toNativeSeparators(written.join('\n')));
    return exported ? ExitStatus::Success : ExitStatus::No;
}

Options setOwnOptions() {
    return {
        {"out", "FILE|DIR",
         Text::tr("Write the set there, in place of printing it. For export, the folder of the files.")},
        {"overwrite", {}, Text::tr("Allow files that exist to be replaced.")},
        {"title", "TEXT", Text::tr("The title of a new set.")},
        {"kinds", "LIST", Text::tr("The kind of each level of a new set: any, labels or bombs.")},
        {"seconds", "LIST", Text::tr("For generate: the time of each level, such as 40,70,80.")},
        {"boxes", "LIST", Text::tr("For generate: the boxes of all levels, or of each. The default is 4.")},
        {"bombs", "N", Text::tr("For generate: the bombs of a level with bombs. The default is 1.")},
        {"seed", "N", Text::tr("The same seed gives the same maps. The default is 1.")},
        {"labellings", "N", Text::tr("For check: try at most this many for each level. The default is 720.")},
    };
}

ExitStatus runSet(const Arguments& arguments) {
    struct Verb {
        QString name;
        QStringList options;
        ExitStatus (*run)(const Arguments&, const QStringList& files);
    };

    const QStringList writing{"out", "overwrite"};
    const QStringList naming{"title", "kinds"};
    const QStringList timing = namesOf(setTimingOptions());
    const QList<Verb> verbs{{"make", writing + naming, makeSet},
                            {"check", timing + QStringList{"labellings"}, checkSet},
                            {"generate",
                             writing + naming + timing + QStringList{"seconds", "boxes", "bombs", "seed"},
                             generateSet},
                            {"export", writing, exportSet}};
    const QStringList operands = arguments.operands();
    for (const Verb& verb : verbs) {
        if (verb.name != operands.value(0))
            continue;
        QStringList others = namesOf(setOwnOptions()) + timing;
        others.removeIf([&verb](const QString& name) { return verb.options.contains(name); });
        arguments.refuse(others, Text::tr("“set %1” has no such option.").arg(verb.name));
        return verb.run(arguments, operands.mid(1));
    }
    throw BadInput{Text::tr("After “set” comes make, check, generate or export.")};
}

} // namespace

Command setCommand() {
    return {"set",
            "make MAP… | check SET | generate | export SET",
            Text::tr("Make, check, generate or export the levels of a contest."),
            setOwnOptions() + setTimingOptions() + jsonOption(),
            {"set make one.txt two.txt three.txt --title Spring --out spring.sokoset",
             "set generate --seconds 40,70,80 --seed 7 --out spring.sokoset", "set check spring.sokoset",
             "set export spring.sokoset --out spring"},
            runSet};
}

} // namespace sokoscope::cli
