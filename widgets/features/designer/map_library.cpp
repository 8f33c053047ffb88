#include "features/designer/map_library.h"

#include "analysis/design/problems.h"
#include "formats/maps/map_caption.h"
#include "formats/maps/map_folder.h"
#include "formats/maps/map_reader.h"
#include "tasks/solve_options.h"
#include "text/cost_text.h"
#include "text/messages.h"

#include <QFileInfo>
#include <algorithm>

namespace sokoscope {

namespace {

/// The cards of one file: none if it holds no map.
std::vector<MapCard> cardsOfFile(const QString& file, int room) {
    std::vector<MapCard> cards;
    const Expected<MapSource> source = MapSource::ofFile(file);
    for (int index = 0; source && index < std::min(source->count(), room); ++index) {
        const Expected<MapReading> reading = source->read({.mapIndex = index});
        if (!reading)
            continue;
        MapCard card{.map = inLanguage(reading->map), .file = file, .mapIndex = index};
        card.remark = card.map.notes;
        const QString name = QFileInfo(file).completeBaseName();
        card.title = !card.map.title.isEmpty() ? card.map.title
                     : source->count() > 1     ? QString("%1 #%2").arg(name).arg(index + 1)
                                               : name;
        if (!reading->faults.isEmpty()) {
            card.verdict = MapLibrary::tr("Has faults");
            card.grade = MapCard::Grade::Bad;
        }
        cards.push_back(card);
    }
    return cards;
}

void addVerdict(MapCard& card, SolveRunner& runner) {
    const std::optional<Board> board = toBoard(card.map.grid);
    if (!board || card.grade != MapCard::Grade::Pending)
        return;
    const Result result =
        runner.solve(SolveOptions().requestFor(*board, card.map.returnSetting.ruleFor(board->car)));
    card.verdict = result.plan ? turnsAndBlastsText(result.cost()) : nameOf(result.status);
    card.grade = result.plan                           ? MapCard::Grade::Good
                 : result.status == Status::Unsolvable ? MapCard::Grade::Bad
                                                       : MapCard::Grade::Doubtful;
}

} // namespace

MapLibrary::MapLibrary(QObject* parent) : QObject(parent) {
    connect(&m_job, &JobRunner::runningChanged, this, &MapLibrary::changed);
    connect(&m_gallery, &MapGallery::rowsInserted, this, &MapLibrary::changed);
}

QList<Shelf> MapLibrary::bundledShelves() {
    return {{tr("Level 1: no labels"), ":/maps/level-1"},
            {tr("Level 2: labels"), ":/maps/level-2"},
            {tr("Level 3: labels and bombs"), ":/maps/level-3"},
            {tr("Bomb techniques"), ":/maps/techniques"},
            {tr("Deadlock rules"), ":/maps/deadlocks"},
            {tr("Failed plans"), ":/maps/failed-plans"},
            {tr("All bundled maps"), ":/maps"}};
}

void MapLibrary::show(const QString& folder) {
    m_gallery.clear();
    m_job.start(
        [this, folder](const Job& job) {
            fill(folder, job);
            return true;
        },
        [this](bool) { emit changed(); });
    emit changed();
}

// Runs on the worker, and so touches the gallery only in what it posts.
void MapLibrary::fill(const QString& folder, const Job& job) {
    std::vector<MapCard> cards;
    for (const QString& file : mapFilesBelow(folder, &job.stopFlag(), 10 * mostMaps)) {
        if (job.stopRequested() || std::ssize(cards) == mostMaps)
            break;
        for (const MapCard& card : cardsOfFile(file, mostMaps - static_cast<int>(cards.size()))) {
            cards.push_back(card);
            job.post([this, card] { m_gallery.append(card); });
        }
    }
    SolveRunner runner({.threads = 1, .cancelled = &job.stopFlag()});
    for (int row = 0; row < std::ssize(cards) && !job.stopRequested(); ++row) {
        addVerdict(cards[row], runner);
        job.post([this, row, card = cards[row]] { m_gallery.replace(row, card); });
    }
}

} // namespace sokoscope
