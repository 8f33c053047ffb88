#include "features/puzzles/boards/klotski_dragger.h"
#include "puzzles/sliding.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sokoscope::puzzles {

namespace {

class KlotskiPlayer : public KlotskiDragger {
public:
    using KlotskiDragger::KlotskiDragger;

    QString help() const override {
        return PuzzleTool::tr(
            "Drag a piece to slide it, or type its letter and use the arrow keys. Bring Cao Cao to the "
            "exit.");
    }

    bool respondsAt(QPointF point) const override { return pieceOn(cellUnder(point)).has_value(); }

    void press(QPointF point, Qt::MouseButton button) override {
        if (const std::optional<KlotskiPiece> piece = pieceOn(cellUnder(point));
            piece && button == Qt::LeftButton) {
            m_session.playhead().seek(m_session.playhead().position());
            m_chosen = piece->name;
            grab(*piece, point);
        }
    }

    bool type(const PuzzleKey& key) override {
        if (key.slide != 0) {
            m_session.play({{m_chosen, key.slide}});
            return true;
        }
        for (const char name : {key.typed, QChar::fromLatin1(key.typed).toLower().toLatin1()}) {
            if (name != m_chosen && shown<Klotski>().piece(name)) {
                m_chosen = name;
                return true;
            }
        }
        return false;
    }

    void paint(QPainter& painter, const Theme& theme) const override {
        const Playhead& playhead = m_session.playhead();
        const std::optional<KlotskiPiece> chosen = shown<Klotski>().piece(m_chosen);
        if (chosen && !isHolding() && playhead.animatedPosition() == playhead.position())
            paintRing(painter, klotskiPieceRect(*chosen), withAlpha(theme.ink, 0.7));
    }

private:
    bool allows(const KlotskiPiece& piece, int target) const override {
        return shown<Klotski>().route(piece.name, target).has_value();
    }

    void drop(const KlotskiPiece& piece, int target) override {
        m_session.play({piece.name + shown<Klotski>().route(piece.name, target).value_or("")}, false);
    }

    char m_chosen = 0;
};

class KlotskiEditor : public KlotskiDragger {
public:
    using KlotskiDragger::KlotskiDragger;

    QString help() const override {
        return PuzzleTool::tr(
            "Drag a piece to move it, or drag over empty cells to draw one; a right click removes it. "
            "At the cursor, 1 to 4 add a small, tall, wide or big piece, and Delete removes one.");
    }

    bool respondsAt(QPointF point) const override { return cellUnder(point) >= 0; }

    void press(QPointF point, Qt::MouseButton button) override {
        if (!respondsAt(point))
            return;
        m_cursor = cellUnder(point);
        if (button == Qt::RightButton)
            removeAtCursor();
        else if (const std::optional<KlotskiPiece> piece = pieceOn(m_cursor))
            grab(*piece, point);
        else
            m_drawn = KlotskiPiece{.cell = m_cursor};
    }

    void drag(QPointF point) override {
        KlotskiDragger::drag(point);
        if (!m_drawn || !respondsAt(point))
            return;
        constexpr int columns = Klotski::columns;
        const int across = std::clamp(cellUnder(point) % columns - m_cursor % columns, -1, 1);
        const int down = std::clamp(cellUnder(point) / columns - m_cursor / columns, -1, 1);
        const KlotskiPiece piece{0, m_cursor + std::min(across, 0) + std::min(down, 0) * columns,
                                 1 + std::abs(across), 1 + std::abs(down)};
        if (allows(piece, piece.cell))
            m_drawn = piece;
    }

    void release(QPointF point) override {
        KlotskiDragger::release(point);
        if (const std::optional<KlotskiPiece> drawn = std::exchange(m_drawn, std::nullopt))
            add(*drawn);
    }

    bool type(const PuzzleKey& key) override {
        if (key.key == Qt::Key_Delete || key.key == Qt::Key_Backspace)
            removeAtCursor();
        else if (const int shape = key.typed - '1'; shape >= 0 && shape < 4)
            add({0, m_cursor, 1 + shape / 2, 1 + shape % 2});
        else if (key.slide != 0)
            m_cursor = cellBeside(m_cursor, key.slide, Klotski::rows).value_or(m_cursor);
        else
            return false;
        return true;
    }

    void paint(QPainter& painter, const Theme& theme) const override {
        if (!isHolding()) {
            paintRing(painter, klotskiPieceRect(m_drawn.value_or(KlotskiPiece{.cell = m_cursor})),
                      theme.accent, m_drawn ? Qt::SolidLine : Qt::DotLine);
        }
    }

private:
    bool allows(const KlotskiPiece& piece, int target) const override {
        return Klotski(shown<Klotski>()).place({piece.name, target, piece.width, piece.height}) ==
               MoveFault::None;
    }

    void drop(const KlotskiPiece& piece, int target) override {
        m_cursor = target;
        put(PuzzleTool::tr("Move Piece"), {piece.name, target, piece.width, piece.height});
    }

    void add(KlotskiPiece piece) {
        piece.name = piece.isBig() ? 'A' : 'B';
        while (shown<Klotski>().piece(piece.name))
            ++piece.name;
        put(PuzzleTool::tr("Add Piece"), piece);
    }

    void put(const QString& text, const KlotskiPiece& piece) {
        if (Klotski edited = shown<Klotski>(); edited.place(piece) == MoveFault::None)
            m_session.document().edit(text, edited);
        else
            emit m_session.statusChanged(PuzzleTool::tr("There is no room for that piece here."));
    }

    void removeAtCursor() {
        if (const std::optional<KlotskiPiece> piece = pieceOn(m_cursor)) {
            Klotski edited = shown<Klotski>();
            edited.remove(piece->name);
            m_session.document().edit(PuzzleTool::tr("Remove Piece"), edited);
        }
    }

    int m_cursor = 0;
    std::optional<KlotskiPiece> m_drawn;
};

} // namespace

std::unique_ptr<PuzzleTool> makeKlotskiTool(PuzzleSession& session, bool editing) {
    if (editing)
        return std::make_unique<KlotskiEditor>(session);
    return std::make_unique<KlotskiPlayer>(session);
}

} // namespace sokoscope::puzzles
