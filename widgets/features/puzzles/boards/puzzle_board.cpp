#include "features/puzzles/boards/puzzle_board.h"

#include "text/puzzles/puzzle_messages.h"

#include <QKeyEvent>
#include <QPainter>

namespace sokoscope::puzzles {

namespace {

std::unique_ptr<PuzzleTool> makePuzzleTool(PuzzleSession& session, bool editing) {
    constexpr std::array makers{makeFifteenTool, makeKlotskiTool, makeRotationTool};
    return makers[static_cast<std::size_t>(session.kind())](session, editing);
}

PuzzleKey puzzleKeyOf(const QKeyEvent& event) {
    const int arrow = event.key() - Qt::Key_Left;
    return {.key = event.key(),
            .typed = event.key() < 128 ? static_cast<char>(event.key()) : '\0',
            .slide = arrow >= 0 && arrow < 4 ? "LURD"[arrow] : '\0'};
}

} // namespace

PuzzleBoard::PuzzleBoard(PuzzleSession& session, QWidget* parent)
    : PuzzleView(
          session.kind(), [this] { return scene(); }, parent),
      m_session(session), m_editor(makePuzzleTool(session, true)), m_player(makePuzzleTool(session, false)) {
    setAccessibleName(nameOf(session.kind()));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    const auto abandon = [this] {
        m_editor->abandon();
        m_player->abandon();
        update();
    };
    connect(&session, &PuzzleSession::viewChanged, this, abandon);
    connect(&session.playhead(), &Playhead::positionChanged, this, abandon);
    connect(&session.playhead(), &Playhead::animated, this, qOverload<>(&QWidget::update));
}

QString PuzzleBoard::help() const {
    if (m_session.mode() == PuzzleMode::Replay)
        return tr("Space plays, and the arrow keys step. Make a move with the mouse to take over from here.");
    return tool().help();
}

PuzzleTool& PuzzleBoard::tool() const {
    return m_session.mode() == PuzzleMode::Edit ? *m_editor : *m_player;
}

Scene PuzzleBoard::scene() const {
    Scene scene{m_session.line().momentAt(m_session.playhead().animatedPosition())};
    if (scene.moment.move.empty() && m_session.mode() == PuzzleMode::Play)
        scene.hint = m_session.hint();
    tool().adjust(scene);
    return scene;
}

void PuzzleBoard::paintEvent(QPaintEvent* event) {
    PuzzleView::paintEvent(event);
    if (m_session.mode() == PuzzleMode::Replay)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(boardTransform());
    tool().paint(painter, Theme::current());
}

QPointF PuzzleBoard::boardPoint(const QMouseEvent& event) const {
    return boardTransform().inverted().map(event.position());
}

void PuzzleBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        tool().press(boardPoint(*event), event->button());
    update();
}

void PuzzleBoard::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        setCursor(tool().respondsAt(boardPoint(*event)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    tool().drag(boardPoint(*event));
    update();
}

void PuzzleBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        tool().release(boardPoint(*event));
    update();
}

void PuzzleBoard::keyPressEvent(QKeyEvent* event) {
    const bool plain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    event->setAccepted(plain && m_session.mode() != PuzzleMode::Replay && tool().type(puzzleKeyOf(*event)));
    update();
}

} // namespace sokoscope::puzzles
