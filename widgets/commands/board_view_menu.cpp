#include "canvas/board_layers.h"
#include "canvas/marks.h"
#include "canvas/tools/editor.h"
#include "commands/commands.h"
#include "io/messages.h"
#include "shell/shell.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>

namespace sokoscope {

namespace {

/// The numbers by which messages and tables name boxes, exits and bombs.
class NumbersOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(NumbersOverlay)

public:
    explicit NumbersOverlay(const MapSession& session) : m_session(session) {}

    void paint(QPainter& painter, const Theme& theme) const override {
        const std::optional<Board> board = m_session.shownBoard();
        if (!board)
            return;
        const auto paintNumbers = [&](const auto& things, QPointF corner) {
            for (int number = 0; number < things.size(); ++number)
                if (things[number].present)
                    paintBadge(painter, cellCentre(things[number].cell) + corner, QString::number(number),
                               theme.ink, 20);
        };
        paintNumbers(board->exits, {22, 22});
        paintNumbers(board->boxes, {-22, 22});
        paintNumbers(board->bombs, {-22, 22});
    }

    std::vector<LegendEntry> legend(const Theme& theme) const override {
        if (!m_session.document().board())
            return {};
        return {{LegendEntry::Swatch::Dot, theme.ink, tr("Number, in reading order")}};
    }

private:
    const MapSession& m_session;
};

class BoardViewMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BoardViewMenu)

public:
    explicit BoardViewMenu(Shell& shell) : QObject(&shell), m_shell(shell), m_cell(new QLabel) {
        constexpr double zoomStep = 1.25;
        QAction* zoomIn =
            shell.addAction(MenuPlace::ViewZoom,
                            {"zoomIn", tr("Zoom &In"), tr("Zoom in. The wheel zooms at the pointer"),
                             "zoom_in", Qt::CTRL | Qt::Key_Plus, Needs::Map},
                            [this] { canvas().zoomBy(zoomStep); });
        zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
        shell.addAction(
            MenuPlace::ViewZoom,
            {"zoomOut", tr("Zoom &Out"), tr("Zoom out"), "zoom_out", Qt::CTRL | Qt::Key_Minus, Needs::Map},
            [this] { canvas().zoomBy(1 / zoomStep); });
        shell.addAction(MenuPlace::ViewZoom,
                        {"zoomFit", tr("&Fit Board"), tr("Fit the board to the window"), "fit",
                         Qt::CTRL | Qt::Key_0, Needs::Map},
                        [this] { canvas().fit(); });
        shell.addOverlay({pathOverlayId, tr("Path"), tr("The whole path, in the colours of its phases")});
        shell.addOverlay({"numbers", tr("Numbers"),
                          tr("The numbers by which messages name boxes, exits and bombs"),
                          OverlayDepth::OverPieces, true,
                          [](MapSession& session) { return std::make_unique<NumbersOverlay>(session); }});

        m_cell->setObjectName("cellStatus");
        m_cell->setTextFormat(Qt::PlainText);
        m_cell->setForegroundRole(QPalette::PlaceholderText);
        m_cell->setContentsMargins(8, 0, 8, 0);
        shell.window().statusBar()->addPermanentWidget(m_cell);
        shell.followMap(this, [this](MapSession* session, QObject* scope) {
            m_cell->clear();
            if (!session)
                return;
            const auto refresh = [this, session] { showCell(*session); };
            connect(&session->view(), &ViewState::hoveredCellChanged, scope, refresh);
            connect(&session->view(), &ViewState::modeChanged, scope, refresh);
            connect(&canvas().editor(), &Editor::changed, scope, refresh);
        });
    }

private:
    MapCanvas& canvas() { return m_shell.currentMapTab()->canvas(); }

    void showCell(const MapSession& session) {
        const ViewState& view = session.view();
        const Cell cell = view.hoveredCell().value_or(canvas().editor().cursor());
        const std::optional<Board> board = session.shownBoard();
        const Selection thing = board ? Selection::at(*board, cell) : Selection{};
        QString name = nameOf((board ? toGrid(*board) : session.document().grid()).tile(cell));
        if (thing.kind == Selection::Kind::Box)
            name = tr("Box %1").arg(thing.number);
        if (thing.kind == Selection::Kind::Exit)
            name = tr("Exit %1").arg(thing.number);
        if (thing.kind == Selection::Kind::Bomb)
            name = tr("Bomb %1").arg(thing.number);
        m_cell->setText(view.hoveredCell() || view.mode() == Mode::Edit
                            ? QStringLiteral("%1  %2").arg(name, cellText(cell))
                            : QString());
    }

    Shell& m_shell;
    QLabel* m_cell;
};

} // namespace

void installBoardView(Shell& shell) {
    new BoardViewMenu(shell);
}

} // namespace sokoscope
