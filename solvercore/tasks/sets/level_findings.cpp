#include "tasks/sets/level_findings.h"

#include "formats/maps/map_values.h"
#include "tasks/sets/set_text.h"
#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

class LevelCheck {
    Q_DECLARE_TR_FUNCTIONS(LevelCheck)

public:
    explicit LevelCheck(const Level& level) : m_level(level), m_played(playedGrid(level)) {}

    void checkFile() {
        if (m_played.width() != maxWidth || m_played.height() != maxHeight)
            add(Severity::Error, "wrong_size",
                tr("The map is %1×%2, but the organisers' maps are %3×%4.")
                    .arg(m_played.width())
                    .arg(m_played.height())
                    .arg(maxWidth)
                    .arg(maxHeight));
        for (const GridFault& fault : faultsOf(m_played)) {
            if (fault.code == GridFaultCode::NoCar)
                add(Severity::Error, "no_start", tr("Column 1 has no free cell for the car to start on."));
            else
                add(Severity::Error, codeOf(fault.code), describe(fault, m_played), fault.cells);
        }
        if (m_played.cellsWith(Tile::Box).none())
            add(Severity::Error, "no_boxes", tr("The map has no boxes."));
    }

    void checkStart(const ContestRules& rules) {
        const Bitboard taken =
            (rules.startZone & m_played.area()) - withoutCar(m_played).cellsWith(Tile::Floor);
        if (taken.any())
            add(Severity::Warning, "start_zone_taken",
                tr("The start zone must be empty floor, but is not at %1.").arg(cellsText(taken)), taken);
        const Bitboard drawn = m_level.map.grid.carCells();
        const Bitboard start = m_played.carCells();
        if (drawn.any() && start.any() && drawn != start)
            add(Severity::Warning, "car_moves",
                tr("The car is drawn at %1, but the organisers' file has no car, so it starts at %2. The "
                   "figures are from there.")
                    .arg(cellsText(drawn), cellsText(start)),
                drawn | start);
    }

    void checkKind(const LevelSurvey& survey) {
        const Bitboard bombs = m_played.cellsWith(Tile::Bomb);
        if (m_level.kind != LevelKind::Bombs && bombs.any())
            add(Severity::Warning, "bombs_not_allowed",
                tr("It has bombs, but a level of this kind has none."), bombs);
        else if (m_level.kind == LevelKind::Bombs && bombs.none())
            add(Severity::Warning, "bombs_missing", tr("It has no bomb, but a level of this kind has one."));
        else if (bombs.any() && survey.bombsNeeded && survey.bombsNeeded->atMost == 0)
            add(Severity::Note, "bombs_not_needed", tr("It can be solved without a bomb."), bombs);
        if (const std::optional<Board> drawn = toBoard(m_level.map.grid);
            m_level.kind == LevelKind::Any && drawn && drawn->hasLabels())
            add(Severity::Note, "labels_ignored", tr("Its labels do not count in a level of this kind."));
        if (const int boxes = m_played.cellsWith(Tile::Box).count();
            boxes > 0 && ((boxes != 4 && boxes != 6) || bombs.count() > 1))
            add(Severity::Note, "not_regional", tr("Regional maps have 4 or 6 boxes, and at most one bomb."));
    }

    /// Returns whether the map is lost under any labels.
    bool checkMap(const Board& board) {
        const Grid grid = toGrid(board);
        const std::vector<Problem> problems = problemsOf(grid);
        for (const Problem& problem : problems)
            add(problem.severity, codeOf(problem), describe(problem, grid), problem.cells());
        return countOf(Severity::Error, problems) > 0;
    }

    void checkFailure(const LevelSurvey& survey, const Trial& failure) {
        const bool stranded = failure.result.plan.has_value();
        const bool proved = failure.result.status == Status::Unsolvable;
        const QString why =
            stranded ? tr("The car does not get home.") : reasonText(failure.request, failure.result);
        const Board& board = failure.request.board;
        add(proved ? Severity::Error : Severity::Warning,
            stranded ? "no_way_home"
            : proved ? "unsolvable"
                     : "no_plan",
            !survey.labelled ? why
                             : tr("With the boxes labelled %1 and the exits %2: %3")
                                   .arg(labelsOf(board, TargetKind::Box).join(','),
                                        labelsOf(board, TargetKind::Exit).join(','), why),
            failure.result.reason ? failure.result.reason->cells : Bitboard{});
    }

    void checkTarget(const LevelSurvey& survey) {
        if (m_level.targetSeconds > 0 && survey.seconds() && !meetsTarget(survey, m_level.targetSeconds))
            add(Severity::Warning, "target_missed", targetMissText(survey, m_level.targetSeconds));
    }

    QList<LevelFinding> findings() {
        std::ranges::stable_sort(m_findings, {}, &LevelFinding::severity);
        return m_findings;
    }

private:
    void add(Severity severity, const QString& code, const QString& message, Bitboard cells = {}) {
        m_findings << LevelFinding{severity, code, message, cells};
    }

    const Level& m_level;
    Grid m_played;
    QList<LevelFinding> m_findings;
};

} // namespace

QList<LevelFinding> fileFaultsOf(const Level& level) {
    LevelCheck check(level);
    check.checkFile();
    return check.findings();
}

QList<LevelFinding> findingsOf(const Level& level, const LevelSurvey& survey, const ContestRules& rules) {
    LevelCheck check(level);
    check.checkFile();
    check.checkStart(rules);
    check.checkKind(survey);
    const bool lost = survey.board && check.checkMap(*survey.board);
    if (survey.failure && !lost)
        check.checkFailure(survey, *survey.failure);
    check.checkTarget(survey);
    return check.findings();
}

bool onlyNotes(const QList<LevelFinding>& findings) {
    return std::ranges::all_of(findings,
                               [](const LevelFinding& each) { return each.severity == Severity::Note; });
}

} // namespace sokoscope
