#include "canvas/board_layers.h"

#include "analysis/motion.h"
#include "canvas/board_painter.h"
#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "canvas/sprites.h"
#include "text/story/story_text.h"

#include <QGraphicsScene>

namespace sokoscope {

namespace {

/// Where the selected thing is on that board; empty once it is delivered or spent.
std::optional<Cell> cellOfSelection(const Selection& selection, const Board& board) {
    const auto cellAmong = [&selection](const auto& things) {
        const bool there = selection.number < things.size() && things[selection.number].present;
        return there ? std::optional(things[selection.number].cell) : std::nullopt;
    };
    switch (selection.kind) {
    case Selection::Kind::None: return std::nullopt;
    case Selection::Kind::Box: return cellAmong(board.boxes);
    case Selection::Kind::Exit: return cellAmong(board.exits);
    case Selection::Kind::Bomb: return cellAmong(board.bombs);
    case Selection::Kind::Cell: break;
    }
    return selection.cell;
}

} // namespace

BoardLayers::BoardLayers(MapSession& session, QGraphicsScene& scene, QObject* parent)
    : QObject(parent), m_session(session), m_scene(scene) {
    m_floorLayer = addLayer(
        Depth::Floor,
        [this](QPainter& painter, const Theme& theme) {
            paintFloorAndWalls(painter, theme, m_cells, m_walls);
        },
        PaintLayer::Keep::Yes);
    m_wholePathLayer = addLayer(
        Depth::WholePath,
        [this](QPainter& painter, const Theme& theme) {
            if (const PlayedPath* played = m_session.view().playedPath())
                PathShape(played->frames()).paintWhole(painter, theme, 0.8);
        },
        PaintLayer::Keep::Yes);
    m_pathLayer = addLayer(
        Depth::Path,
        [this](QPainter& painter, const Theme& theme) {
            if (m_chapter)
                m_chapter->paintGround(painter, theme);
        },
        PaintLayer::Keep::Yes);
    addLayer(Depth::Trail, [this](QPainter& painter, const Theme& theme) {
        if (const PlayedPath* played = m_session.shownPath(); played && m_chapter && m_pathLayer->isVisible())
            m_chapter->paintAhead(painter, theme,
                                  stepsDrivenAt(played->frames(), m_session.view().robot(),
                                                m_session.playhead().animatedPosition()));
    });
    addLayer(Depth::Pieces,
             [this](QPainter& painter, const Theme& theme) { paintShownPieces(painter, theme); });
    addLayer(Depth::Marks, [this](QPainter& painter, const Theme& theme) { paintMarks(painter, theme); });

    const ViewState* view = &session.view();
    connect(view, &ViewState::playedPathChanged, this, [this] {
        m_wholePathLayer->invalidate();
        followChapter();
    });
    connect(view, &ViewState::chapterChanged, this, &BoardLayers::followChapter);
    for (const auto signal :
         {&ViewState::solvedChanged, &ViewState::sampledBoardChanged, &ViewState::selectionChanged,
          &ViewState::spotlightChanged, &ViewState::hoveredCellChanged})
        connect(view, signal, this, &BoardLayers::refresh);
    connect(view, &ViewState::modeChanged, this, &BoardLayers::refresh);
    connect(&session.document(), &MapDocument::puzzleChanged, this, &BoardLayers::refresh);
    connect(&session.document(), &MapDocument::plansChanged, this, &BoardLayers::refresh);
    connect(&session.solver(), &SolveController::optionsChanged, this, &BoardLayers::refresh);
    connect(&session.playhead(), &Playhead::positionChanged, this, &BoardLayers::refresh);
    connect(&session.playhead(), &Playhead::animated, this, &BoardLayers::refreshFloor);
    followChapter();
}

void BoardLayers::followChapter() {
    const ViewState& view = m_session.view();
    m_chapter = view.chapter() ? std::optional(ChapterShape(view.playedPath()->frames(), *view.chapter()))
                               : std::nullopt;
    m_pathLayer->invalidate();
    refresh();
}

PaintLayer* BoardLayers::addLayer(Depth depth, PaintLayer::Paint paint, PaintLayer::Keep keep) {
    auto* layer = new PaintLayer(std::move(paint), keep);
    layer->setZValue(static_cast<int>(depth));
    m_scene.addItem(layer);
    return layer;
}

void BoardLayers::addOverlay(const OverlayKind& kind, bool shown) {
    if (kind.create) {
        std::unique_ptr<Overlay> overlay = kind.create(m_session);
        connect(overlay.get(), &Overlay::changed, this, &BoardLayers::refresh);
        PaintLayer* layer =
            addLayer(kind.depth == OverlayDepth::UnderPieces ? Depth::Under : Depth::Over,
                     [this, drawn = overlay.get()](QPainter& painter, const Theme& theme) {
                         const PlayedPath* played = m_session.shownPath();
                         drawn->setCarCell(played ? played->frames()
                                                        .at(std::min(m_session.playhead().position(),
                                                                     played->frames().lastStep()))
                                                        .car
                                                  : std::optional<Cell>());
                         if (!m_session.view().sampledBoard())
                             drawn->paint(painter, theme);
                     });
        m_overlays.push_back({kind.id, std::move(overlay), layer});
    }
    setOverlayShown(kind.id, shown);
}

void BoardLayers::setOverlayShown(const QString& id, bool shown) {
    if (id == QLatin1String(pathOverlayId))
        m_pathShown = shown;
    if (id == QLatin1String(wholePathOverlayId))
        m_wholePathShown = shown;
    for (const OverlayLayer& entry : m_overlays)
        if (entry.id == id)
            entry.layer->setVisible(shown);
    refresh();
}

void BoardLayers::addChrome(PaintLayer::Paint paint) {
    addLayer(Depth::Chrome, std::move(paint));
}

std::vector<LegendEntry> BoardLayers::legend() const {
    const Theme& theme = Theme::current();
    std::vector<LegendEntry> entries;
    const PlayedPath* played = m_session.shownPath();
    if (const Chapter* chapter = m_session.view().chapter(); chapter && m_pathLayer->isVisible())
        entries.push_back({LegendEntry::Swatch::Line,
                           theme.phases[static_cast<std::size_t>(played->frames().phaseOf(chapter->to))],
                           titleOf(*chapter)});
    if (m_wholePathLayer->isVisible())
        entries.push_back({LegendEntry::Swatch::Line, blend(theme.phases[1], theme.floor, 0.6),
                           tr("The rest of the path")});
    for (const OverlayLayer& entry : m_overlays)
        if (entry.layer->isVisible() && !m_session.view().sampledBoard())
            std::ranges::copy(entry.overlay->legend(theme), std::back_inserter(entries));
    return entries;
}

void BoardLayers::paintPicture(QPainter& painter) const {
    for (const QGraphicsItem* item : m_scene.items(Qt::AscendingOrder))
        if (item->isVisible() && item->zValue() < static_cast<int>(Depth::Chrome))
            static_cast<const PaintLayer*>(item)->paintAfresh(painter);
}

void BoardLayers::refresh() {
    // A real run has its track in place of these.
    const PlayedPath* played = m_session.shownPath();
    const bool hasLine = played && !played->run();
    m_pathLayer->setVisible(m_pathShown && hasLine);
    m_wholePathLayer->setVisible(m_wholePathShown && hasLine);
    refreshFloor();
    emit changed();
}

void BoardLayers::refreshFloor() {
    const Grid& grid = m_session.document().grid();
    QSize cells(grid.width(), grid.height());
    Bitboard walls = grid.cellsWith(Tile::Wall);
    if (const std::optional<SampledBoard>& sampledBoard = m_session.view().sampledBoard()) {
        cells = {sampledBoard->board.width, sampledBoard->board.height};
        walls = sampledBoard->board.walls;
    } else if (const PlayedPath* played = m_session.shownPath()) {
        cells = {played->frames().start().width, played->frames().start().height};
        walls = wallsAt(*played, m_session.playhead().animatedPosition());
    }
    if (cells != m_cells || walls != m_walls)
        m_floorLayer->invalidate();
    m_cells = cells;
    m_walls = walls;
    m_scene.update();
}

void BoardLayers::paintShownPieces(QPainter& painter, const Theme& theme) const {
    const MapFile& map = m_session.document().map();
    if (const std::optional<SampledBoard>& sampledBoard = m_session.view().sampledBoard()) {
        paintPieces(painter, theme, sampledBoard->board);
    } else if (const PlayedPath* played = m_session.shownPath()) {
        if (const std::optional<Cell> home = played->frames().returnRule().home)
            paintHomeFlag(painter, theme, cellCentre(*home));
        paintMovingPieces(painter, theme, *played, m_session.view().robot(),
                          m_session.playhead().animatedPosition());
    } else {
        if (map.returnSetting.target == ReturnSetting::Target::GivenCell)
            paintHomeFlag(painter, theme, cellCentre(map.returnSetting.cell));
        paintPieces(painter, theme, map.grid);
    }
}

void BoardLayers::paintMarks(QPainter& painter, const Theme& theme) const {
    const ViewState& view = m_session.view();
    paintRegion(painter, view.spotlight(), theme.danger);
    const std::optional<Board> board = m_session.shownBoard();
    const std::optional<Cell> cell = board ? cellOfSelection(view.selection(), *board) : std::nullopt;
    // In Edit, the cursor marks a bare cell.
    if (!cell || (view.mode() == Mode::Edit && view.selection().kind == Selection::Kind::Cell))
        return;
    painter.setPen(roundPen(theme.accent, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(cellRect(*cell).adjusted(2, 2, -2, -2), 8, 8);
}

} // namespace sokoscope
