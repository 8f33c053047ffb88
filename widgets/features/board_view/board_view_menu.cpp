#include "canvas/board_layers.h"
#include "features/board_view/names_overlay.h"
#include "shell/shell.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
#include <QStatusBar>

namespace sokoscope {

namespace {

class BoardViewMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BoardViewMenu)

public:
    explicit BoardViewMenu(Shell& shell) : QObject(&shell), m_shell(shell), m_cell(new QLabel) {
        constexpr double zoomStep = 1.25;
        QAction* zoomIn =
            shell.actions().add(MenuPlace::ViewZoom,
                                {"zoomIn", tr("Zoom &In"), tr("Zoom in. The wheel zooms at the pointer"),
                                 "zoom_in", Qt::CTRL | Qt::Key_Plus, Needs::Map},
                                [this] { canvas().zoomBy(zoomStep); });
        zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
        shell.actions().add(
            MenuPlace::ViewZoom,
            {"zoomOut", tr("Zoom &Out"), tr("Zoom out"), "zoom_out", Qt::CTRL | Qt::Key_Minus, Needs::Map},
            [this] { canvas().zoomBy(1 / zoomStep); });
        shell.actions().add(MenuPlace::ViewZoom,
                            {"zoomFit", tr("&Fit Board"), tr("Fit the board to the window"), "fit",
                             Qt::CTRL | Qt::Key_0, Needs::Map},
                            [this] { canvas().fit(); });
        shell.overlays().add(
            {pathOverlayId, tr("Current Chapter"), tr("The part of the path that goes on from the playhead")},
            0);
        shell.overlays().add({.id = wholePathOverlayId,
                              .name = tr("Whole Path"),
                              .toolTip = tr("All other chapters too, faintly"),
                              .shownAtFirst = false},
                             1);
        shell.overlays().add(namesOverlay(), 10);

        m_cell->setObjectName("cellStatus");
        m_cell->setTextFormat(Qt::PlainText);
        m_cell->setForegroundRole(QPalette::PlaceholderText);
        m_cell->setContentsMargins(8, 0, 8, 0);
        shell.addStatusWidget(m_cell, 20);
        shell.documents().followMap(this, [this](MapSession* session, QObject* scope) {
            m_cell->clear();
            if (!session)
                return;
            connect(&canvas(), &MapCanvas::changed, scope, [this, session] { showCell(*session); });
        });
    }

private:
    MapCanvas& canvas() { return m_shell.documents().currentMapTab()->canvas(); }

    void showCell(const MapSession& session) {
        const std::optional<Cell> pointed = canvas().pointedCell();
        if (!pointed) {
            m_cell->clear();
            return;
        }
        const Cell cell = *pointed;
        const std::optional<Board> board = session.shownBoard();
        const Selection thing = board ? Selection::at(*board, cell) : Selection{};
        QString name = nameOf((board ? toGrid(*board) : session.document().grid()).tile(cell));
        if (thing.kind == Selection::Kind::Box)
            name = tr("Box %1, number %2 on the command line").arg(boxName(thing.number)).arg(thing.number);
        if (thing.kind == Selection::Kind::Exit)
            name = tr("Exit %1, number %2 on the command line").arg(exitName(thing.number)).arg(thing.number);
        if (thing.kind == Selection::Kind::Bomb)
            name = tr("Bomb %1, number %2 on the command line").arg(bombName(thing.number)).arg(thing.number);
        m_cell->setText(QStringLiteral("%1  %2").arg(name, cellText(cell)));
    }

    Shell& m_shell;
    QLabel* m_cell;
};

} // namespace

void installBoardView(Shell& shell) {
    new BoardViewMenu(shell);
}

} // namespace sokoscope
