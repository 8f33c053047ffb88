#include "canvas/map_canvas.h"

#include "canvas/board_layers.h"
#include "canvas/edit_tool.h"
#include "canvas/legend.h"
#include "canvas/painter_scope.h"

#include <QKeyEvent>

namespace sokoscope {

MapCanvas::MapCanvas(MapSession& session, QWidget* parent)
    : BoardView(parent), m_session(session), m_layers(new BoardLayers(session, *scene(), this)),
      m_legend(new Legend(this)) {
    setObjectName(QStringLiteral("canvas"));
    setAccessibleName(tr("Board"));
    m_layers->addChrome([this](QPainter& painter, const Theme& theme) {
        if (isEditing())
            m_editTool->paint(painter, theme, hasFocus());
    });

    // Overlays follow the same signals as the canvas, so their legends are asked for once all have heard.
    m_legendRefresh.setSingleShot(true);
    connect(&m_legendRefresh, &QTimer::timeout, this, [this] {
        m_legend->setEntries(legendEntries());
        placeLegend();
    });
    connect(m_layers, &BoardLayers::changed, this, &MapCanvas::followSession);
    connect(&ThemeNotifier::instance(), &ThemeNotifier::changed, this, &MapCanvas::followSession);

    // What a panel points at gets the cursor, so that it can be fixed at once.
    ViewState* view = &session.view();
    connect(view, &ViewState::spotlightChanged, this, [this, view] {
        if (view->spotlight().any())
            reveal(view->spotlight().first());
    });
    connect(view, &ViewState::selectionChanged, this, [this, view] {
        if (view->selection().kind != Selection::Kind::None && isEditing() && !hasFocus()) {
            m_editTool->setCursor(view->selection().cell);
            reveal(m_editTool->cursor());
        }
    });
    connect(&session.playhead(), &Playhead::positionChanged, this, [this] {
        if (const std::optional<Board> board = m_session.shownBoard(); board && m_session.shownPath())
            reveal(board->car);
    });
    followSession();
}

MapCanvas::~MapCanvas() {
    // Losing the focus would make the field edit the map, with the canvas half gone.
    delete m_field;
}

void MapCanvas::setEditTool(EditTool& tool) {
    m_editTool = &tool;
    connect(&tool, &EditTool::changed, this, &MapCanvas::followSession);
    followSession();
}

std::optional<Cell> MapCanvas::pointedCell() const {
    const std::optional<Cell> hovered = m_session.view().hoveredCell();
    return hovered || !isEditing() ? hovered : m_editTool->cursor();
}

void MapCanvas::showField(QWidget* field, Cell cell) {
    m_field = field;
    field->setParent(this);
    field->move(pointOf(cell) - field->rect().center());
    field->show();
    field->setFocus();
}

void MapCanvas::addOverlay(const OverlayKind& kind, bool shown) {
    m_layers->addOverlay(kind, shown);
}

void MapCanvas::setOverlayShown(const QString& id, bool shown) {
    m_layers->setOverlayShown(id, shown);
}

std::vector<LegendEntry> MapCanvas::legendEntries() const {
    return m_layers->legend();
}

void MapCanvas::paintPicture(QPainter& painter, const QRectF& target) const {
    const PainterScope scope(painter);
    painter.setTransform(fitTransform(boardSize(), target), true);
    m_layers->paintPicture(painter);
}

bool MapCanvas::isEditing() const {
    return m_editTool && m_session.view().mode() == Mode::Edit && !m_session.view().sampledBoard();
}

void MapCanvas::followSession() {
    setBoardSize(m_layers->boardSize());
    setRulerCell(pointedCell());
    m_legendRefresh.start();
    emit changed();
}

bool MapCanvas::event(QEvent* event) {
    // The mode decides what the arrows do, and in Manual the plain letters are not the tools' shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const Mode mode = m_session.view().mode();
        const bool moves =
            directionOfKey(key->key()) || key->key() == Qt::Key_Home || key->key() == Qt::Key_End;
        const bool letter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z && !key->modifiers();
        if ((mode == Mode::Edit && moves) ||
            (mode == Mode::Manual && (letter || directionOfKey(key->key())))) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return BoardView::event(event);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    ViewState& view = m_session.view();
    if (view.sampledBoard() && event->key() == Qt::Key_Escape) {
        view.setSampledBoard(std::nullopt);
    } else if (isEditing()) {
        event->setAccepted(m_editTool->keyPressed(*event));
        if (event->isAccepted()) {
            view.setHoveredCell(std::nullopt);
            reveal(m_editTool->cursor());
        }
    } else if (view.mode() == Mode::Manual) {
        event->setAccepted(m_manualKeys && m_manualKeys(*event));
    } else {
        event->setAccepted(replayKey(*event));
    }
}

bool MapCanvas::replayKey(const QKeyEvent& event) {
    if (movePlayheadByKey(m_session.playhead(), event.key()))
        return true;
    if (event.key() == Qt::Key_Escape)
        m_session.view().select({});
    if (event.text().size() == 1 && tileOf(event.text().front().toLatin1()))
        emit refused(tr("This is the replay. Press F2 to edit the map."));
    return false;
}

void MapCanvas::resizeEvent(QResizeEvent* event) {
    BoardView::resizeEvent(event);
    placeLegend();
}

void MapCanvas::placeLegend() {
    const int beside = width() - mapFromScene(boardSize().width() * cellSize, 0).x();
    m_legend->setRoom(std::clamp(beside - 16, leastLegendRoom - 12, legendRoom - 12));
    m_legend->move(width() - m_legend->width() - 10, 22);
}

void MapCanvas::pointerPressed(const Pointer& pointer) {
    if (isEditing()) {
        m_editTool->press(pointer);
    } else if (const std::optional<Board> board = m_session.shownBoard()) {
        m_session.view().select(pointer.onBoard ? Selection::at(*board, pointer.nearest) : Selection{});
    }
}

void MapCanvas::pointerMoved(const Pointer& pointer) {
    m_session.view().setHoveredCell(pointer.onBoard ? std::optional(pointer.nearest) : std::nullopt);
    if (isEditing())
        m_editTool->move(pointer);
}

void MapCanvas::pointerReleased(const Pointer& pointer) {
    if (isEditing())
        m_editTool->release(pointer);
}

void MapCanvas::pointerLeft() {
    m_session.view().setHoveredCell(std::nullopt);
}

} // namespace sokoscope
